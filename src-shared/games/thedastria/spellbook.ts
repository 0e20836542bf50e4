// The chapter names these spells and gives no numbers, so all that follows is assumed.
import type { z } from 'zod';
import { capitalized } from '../../base/words';
import { isSame } from '../../kernel/changes';
import type { NamedStep } from '../../kernel/scene';
import type { SpellText } from '../../kernel/system';
import { canGoAstray, isQuick, mostManaFor, spell, spellIn, type SpellData } from './spells';

const written = (name: string, description: string, data: z.input<typeof spell>): SpellText => ({
  name,
  description,
  data: { growsWhenSummed: true, ...data },
});

const PRONE = { name: 'Prone', note: 'Standing takes a move action. Attacks on them are upgraded.', tags: ['prone'] };

// prettier-ignore
export const SPELLBOOK = [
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
    full: { effects: [{ name: 'Dazed', note: 'Loses its turn, and 1 Defense.', duration: 'until start of caster’s next turn', tags: ['helpless'], modifiers: [{ on: 'defence', add: -1 }] }] },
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
    full: { damage: '1d6', damageType: 'cold', effects: [{ name: 'Frostbitten', note: 'Takes 1d4 as each of its turns starts.', duration: '@magic rounds', tick: { amount: '1d4' } }] },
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
    full: { damage: '1d6', effects: [{ name: 'Walking Bomb', note: 'Takes 1d6 as each of its turns starts. If it falls, deal 2d6 to those beside it.', duration: '@magic rounds', tick: { amount: '1d6' } }] },
    partial: { damage: '1d6' },
  }),
  written('Glyph of Warding', 'A bright sign underhoof turns blades and spells aside.', {
    school: 'creation', mana: 5, difficulty: 6, aim: 'friend',
    requires: [{ kind: 'spell', name: 'Glyph of Paralysis' }],
    full: { effects: [{ name: 'Warded', note: '+2 Defense, and +1 on tests against Spellpower.', duration: '(@dragon+2) rounds', modifiers: [{ on: 'defence', add: 2 }, { on: 'resistance', add: 1 }] }] },
  }),
];

export const STARTING_SETS = {
  Balanced: ['Arcane Bolt', 'Heal', 'Rock Armor'],
  Creation: ['Glyph of Paralysis', 'Heal', 'Heroic Offense'],
  Entropy: ['Daze', 'Drain Life', 'Weakness'],
  Primal: ['Flame Blast', 'Rock Armor', 'Winter’s Grasp'],
  Spirit: ['Mind Blast', 'Spell Shield', 'Walking Bomb'],
};

/** Worked out when first needed, since every launch would otherwise wait for it. */
let asShipped: SpellData[] | undefined;

/** A built-in spell that the GM has neither confirmed nor changed. */
function needsChecking(data: SpellData): boolean {
  const rules = spell.parse(data);
  asShipped ??= SPELLBOOK.map((shipped) => spell.parse(shipped.data));
  return asShipped.some((shipped) => isSame(shipped, rules));
}

/** Binds the warning that such a spell's Difficulty and odds carry. */
export const unchecked: NamedStep = (scene) => {
  const cast = spellIn(scene);
  return void scene.bind({ unchecked: needsChecking(cast) ? `${cast.name}’s numbers: check against your book.` : '' });
};

function manaInWords(data: SpellData): string {
  return `${mostManaFor(data) > data.mana ? `${data.mana}–${mostManaFor(data)}` : data.mana} mana`;
}

/** What a player weighs in choosing it: "5 mana, risky". */
export const spellHint = (data: SpellData): string =>
  [manaInWords(data), !isQuick(data) && data.takes, canGoAstray(data) && 'risky'].filter(Boolean).join(', ');

/** "Creation, 1–3 mana, Difficulty 4". A list has room for the Difficulty or the warning, and not for both. */
export function spellSummary(data: SpellData): string {
  const last = needsChecking(data) ? 'check against your book' : `Difficulty ${data.difficulty}`;
  return `${capitalized(data.school)}, ${manaInWords(data)}, ${last}`;
}
