import type { z } from 'zod';
import { OUR_OWN, type SpellText } from '../../kernel/system';
import type { Steps } from '../../model/steps';
import type { spell } from './spells';

const written = (name: string, description: string, data: z.input<typeof spell>): SpellText => ({
  name,
  description,
  data: { growsWhenSummed: true, ...data },
});

const PRONE = { name: 'Prone', note: 'Standing takes a move action. Attacks on them are upgraded.', tags: ['prone'] };

const WAKE: Steps = [{ remove: 'this' }];

/** The effect ends first, since a foe at 0 Stamina is also defeated, and must burst only once. */
const BURST: Steps = [
  { remove: 'this' },
  { choose: 'bystanders', people: 'everyone', except: 'actor', label: 'Beside it', title: '{action}: {actor} bursts' },
  { damage: '2d6', who: 'bystanders', credit: 'source' },
];

/** The chapter names these and gives no numbers, so all of theirs are assumed. */
// prettier-ignore
export const NAMED_SPELLS = [
  written('Arcane Bolt', 'A dart of raw mana leaps from the caster’s horn or staff.', {
    school: 'spirit', mana: 2, difficulty: 4, test: 'body',
    full: { damage: '1d6+@magic', damageType: 'spirit' },
    partial: { damage: '@magic', damageType: 'spirit' },
  }),
  written('Heal', 'Wounds close under a warm light. Each point of mana mends 1d6 Stamina.', {
    school: 'creation', mana: 1, mostMana: 3, difficulty: 4, aim: 'friend',
    full: { healing: '@mana d6' },
  }),
  written('Rock Armor', 'The caster’s coat hardens into plates of living stone.', {
    school: 'primal', mana: 3, difficulty: 4, time: 'long', takes: '1 minute', aim: 'self',
    full: { effects: [{ name: 'Rock Armor', note: 'Takes 2 less from every blow.', duration: '1 hour', modifiers: [{ on: 'reduction', add: 2 }] }] },
  }),
  written('Glyph of Paralysis', 'A sign traced on the ground locks the limbs of whoever steps on it.', {
    school: 'creation', mana: 3, difficulty: 4, time: 'long', takes: '1 minute', test: 'body', aim: 'nobody', trap: true,
    full: { effects: [{ name: 'Paralysed', note: 'Cannot move or act.', duration: '@dragon turns', tags: ['helpless'] }] },
  }),
  written('Heroic Offense', 'A friend’s blows fall with borrowed certainty.', {
    school: 'creation', mana: 3, difficulty: 4, aim: 'friend',
    full: { effects: [{ name: 'Heroic Offense', note: '+1 to hit.', duration: '(@dragon+1) rounds', modifiers: [{ on: 'attack', add: 1 }] }] },
  }),
  written('Daze', 'A foe’s thoughts scatter, and its guard drops with them.', {
    school: 'entropy', mana: 2, difficulty: 4, test: 'mind',
    full: { effects: [{ name: 'Dazed', note: 'Loses its turn, and has −1 Defense.', duration: 'until start of caster’s next turn', tags: ['helpless'], modifiers: [{ on: 'defence', add: -1 }] }] },
    partial: { effects: [{ name: 'Distracted', note: '−1 Defense.', duration: 'until start of caster’s next turn', modifiers: [{ on: 'defence', add: -1 }] }] },
  }),
  written('Drain Life', 'A dark thread draws a foe’s vigour into the caster.', {
    school: 'entropy', mana: 4, difficulty: 5, test: 'body', drains: true,
    full: { damage: '1d6+@magic' },
    partial: { damage: '@magic' },
  }),
  written('Weakness', 'A foe’s legs turn heavy and its weapon heavier.', {
    school: 'entropy', mana: 3, difficulty: 4, test: 'mind',
    full: { effects: [{ name: 'Weakened', note: '−1 to hit and −1 Defense.', duration: '(@dragon+1) rounds', modifiers: [{ on: 'attack', add: -1 }, { on: 'defence', add: -1 }] }] },
  }),
  written('Flame Blast', 'A fan of fire washes over everyone in front of the caster.', {
    school: 'primal', mana: 3, difficulty: 5, test: 'body', mostTargets: null,
    full: { damage: '2d6', damageType: 'fire' },
    partial: { damage: '1d6', damageType: 'fire' },
  }),
  written('Winter’s Grasp', 'Frost closes on a foe and keeps biting.', {
    school: 'primal', mana: 3, difficulty: 5, test: 'body',
    full: { damage: '1d6', damageType: 'cold', effects: [{ name: 'Frostbitten', note: 'Takes 1d4 cold as each of its turns starts.', duration: '@magic rounds', tick: { amount: '1d4', type: 'cold' } }] },
    partial: { damage: '1d6', damageType: 'cold' },
  }),
  written('Mind Blast', 'A silent shock throws those nearby off their hooves.', {
    school: 'spirit', mana: 3, difficulty: 5, test: 'body', mostTargets: null,
    full: { effects: [PRONE, { name: 'Reeling', note: 'No major action.', duration: 'until end of their next turn' }] },
    partial: { effects: [PRONE] },
  }),
  written('Spell Shield', 'A shimmer in the air blunts hostile magic.', {
    school: 'spirit', mana: 4, difficulty: 5, aim: 'friend',
    full: { effects: [{ name: 'Spell Shield', note: '+2 on tests against Spellpower.', duration: '10 minutes', modifiers: [{ on: 'resistance', add: 2 }] }] },
  }),
  written('Walking Bomb', 'A foe’s blood turns caustic, and eats at it from within.', {
    school: 'spirit', mana: 4, difficulty: 5, test: 'body',
    full: { damage: '1d6', effects: [{ name: 'Walking Bomb', note: 'Takes 1d6 as each of its turns starts. If it falls, it bursts.', duration: '@magic rounds', tick: { amount: '1d6' },
      triggers: [{ on: 'zero', do: BURST }, { on: 'defeated', do: BURST }] }] },
    partial: { damage: '1d6' },
  }),
  written('Glyph of Warding', 'A bright sign underhoof turns blades and spells aside.', {
    school: 'creation', mana: 5, difficulty: 6, aim: 'friend',
    requires: [{ kind: 'spell', name: 'Glyph of Paralysis' }],
    full: { effects: [{ name: 'Warded', note: '+2 Defense, and +1 on tests against Spellpower.', duration: '(@dragon+2) rounds', modifiers: [{ on: 'defence', add: 2 }, { on: 'resistance', add: 1 }] }] },
  }),
];

// prettier-ignore
const OUR_SPELLS = [
  written('Clover Poultice', 'Green shoots knit over a wound, and go on mending it.', {
    school: 'creation', mana: 4, difficulty: 5, aim: 'friend', requires: [{ kind: 'spell', name: 'Heal' }],
    full: { effects: [{ name: 'Mending', note: 'Regains 1d4 Stamina as each of its turns starts.', duration: '(@magic+1) turns', tick: { does: 'heal', amount: '1d4' } }] },
  }),
  written('Herdsong', 'A few hummed bars steady up to three friends.', {
    school: 'creation', mana: 4, difficulty: 5, aim: 'friend', mostTargets: 3,
    full: { effects: [{ name: 'Heartened', note: '+1 on the next test.', duration: '10 minutes', singleUse: true, modifiers: [{ on: 'tests', add: 1 }] }] },
  }),
  written('Rust and Rot', 'A foe’s harness ages ten years in a breath.', {
    school: 'entropy', mana: 3, difficulty: 4, test: 'body',
    full: { effects: [{ name: 'Brittle', note: 'Takes 1 more from every blow.', duration: '(@dragon+1) rounds', modifiers: [{ on: 'damage taken', add: 1 }] }] },
  }),
  written('Leaden Lids', 'A foe nods off where it stands, until something hurts it.', {
    school: 'entropy', mana: 5, difficulty: 6, test: 'mind', requires: [{ kind: 'spell', name: 'Daze' }],
    full: { effects: [{ name: 'Asleep', note: 'Any hurt wakes it.', duration: '@magic turns', tags: ['helpless'], triggers: [{ on: 'damage taken', do: WAKE }, { on: 'health lost', do: WAKE }] }] },
  }),
  written('Thunderhoof', 'A stamp sends lightning along the ground to two foes.', {
    school: 'primal', mana: 5, difficulty: 6, test: 'body', mostTargets: 2, requires: [{ kind: 'talent', name: 'Primal Magic' }],
    full: { damage: '2d6', damageType: 'lightning', effects: [PRONE] },
    partial: { damage: '1d6', damageType: 'lightning' },
  }),
  written('Ember Snare', 'A coal is buried where somebody is sure to tread.', {
    school: 'primal', mana: 3, difficulty: 4, time: 'long', takes: '1 minute', test: 'body', aim: 'nobody', trap: true,
    full: { damage: '2d6', damageType: 'fire' },
    partial: { damage: '@magic', damageType: 'fire' },
  }),
  written('Hush the Horn', 'The Fade draws back from a rival mage.', {
    school: 'spirit', mana: 5, difficulty: 6, test: 'mind', requires: [{ kind: 'spell', name: 'Spell Shield' }],
    full: { effects: [{ name: 'Hushed', note: 'Cannot cast.', duration: '2 turns', tags: ['cannotCast'] }] },
    partial: { effects: [{ name: 'Muffled', note: '−1 on casting rolls.', duration: '1 turn', modifiers: [{ on: 'casting', add: -1 }] }] },
  }),
  written('Wisp Lantern', 'A small spirit bobs at the caster’s shoulder, giving light and a little of its strength.', {
    school: 'spirit', mana: 2, difficulty: 4, time: 'minor', aim: 'self',
    full: { effects: [{ name: 'Wisp Lantern', note: '+1 Spellpower, and light to read by.', duration: '10 minutes', modifiers: [{ on: 'spellpower', add: 1 }] }] },
  }),
];

export const SPELLBOOK = [...NAMED_SPELLS, ...OUR_SPELLS.map((one) => ({ ...one, source: OUR_OWN }))];

export const STARTING_SETS = {
  Balanced: ['Arcane Bolt', 'Heal', 'Rock Armor'],
  Creation: ['Glyph of Paralysis', 'Heal', 'Heroic Offense'],
  Entropy: ['Daze', 'Drain Life', 'Weakness'],
  Primal: ['Flame Blast', 'Rock Armor', 'Winter’s Grasp'],
  Spirit: ['Mind Blast', 'Spell Shield', 'Walking Bomb'],
};
