import type { z } from 'zod';
import { plural } from '../../base/words';
import { OUR_OWN, type SpellText } from '../../kernel/system';
import { LEVEL_DICE } from './levels';
import { level, ONE_TURN, spell } from './spells';
import { STYLE_KEYS } from './styles';

type Data = z.input<typeof spell>;
type LevelData = z.input<typeof level>;

const fromTheBook = (name: string, description: string, data: Data): SpellText => ({
  name,
  description,
  data,
});

const ourOwn = (name: string, description: string, data: Data): SpellText => ({
  ...fromTheBook(name, description, data),
  source: OUR_OWN,
  tags: ['not in the book'],
});

/** The four levels, from d6 up. */
const atEachLevel = <Row>(rows: [Row, Row, Row, Row], write: (row: Row) => LevelData): LevelData[] =>
  rows.map((row, at) => ({ die: LEVEL_DICE[at], ...write(row) }));

export const SPELLBOOK = [
  fromTheBook('Fireball', 'A thrown knot of flame that bursts among its targets.', {
    styles: ['arcane', 'earth'],
    specialty: 'evoking',
    type: 'fire',
    purpose: 'ranged',
    veil: '3d6',
    levels: [
      { die: 6, text: 'One target.', mostTargets: 1, deals: 'damage' },
      { die: 8, text: 'Up to three targets.', mostTargets: 3, deals: 'damage' },
      {
        die: 10,
        text: 'Up to five targets, who keep burning.',
        mostTargets: 5,
        deals: 'damage',
        outcome: {
          effects: [
            {
              name: 'Burning',
              note: 'Assumed: 1d4 a turn for 3 rounds, or until put out.',
              duration: '3 rounds',
              tick: { amount: '1d4', type: 'fire' },
              actions: { 'Put it out': { do: [{ remove: 'this' }] } },
            },
          ],
        },
      },
      {
        die: 12,
        text: 'Everyone in an arena, which becomes a crater.',
        area: 8,
        mostTargets: null,
        deals: 'damage',
        leaves: [{ name: 'Crater', note: 'About 120 ft across, and as deep.' }],
      },
    ],
  }),

  ourOwn('Animal Form', 'The caster takes a beast’s shape, which is an asset.', {
    styles: ['earth', 'wika'],
    kind: 'fullChange',
    specialty: 'transmuting',
    type: 'animal',
    aim: 'self',
    isHeld: true,
    levels: atEachLevel(
      [
        ['Fox', 6],
        ['Wolf', 8],
        ['Bear', 10],
        ['Mammoth', 12],
      ] as const,
      ([beast, amount]) => ({
        text: `${beast} or smaller: a d${amount} asset.`,
        mostTargets: 1,
        outcome: {
          effects: [{ name: `${beast} form`, duration: ONE_TURN, modifiers: [{ on: 'asset', add: amount }] }],
        },
      }),
    ),
  }),

  ourOwn('Owl’s Eyes', 'The caster’s pupils widen until night looks like dusk.', {
    styles: ['earth', 'wika', 'lesserKabal'],
    kind: 'subtleChange',
    specialty: 'transmuting',
    type: 'animal',
    aim: 'self',
    levels: atEachLevel(['by starlight', 'in a sealed room', 'through smoke', 'through illusion'], (how) => ({
      text: `Sees ${how}.`,
      mostTargets: 1,
      outcome: { effects: [{ name: 'Owl’s eyes', note: `Sees ${how}.`, duration: 'until end of scene' }] },
    })),
  }),

  ourOwn('Ward', 'A pane of hard air that takes the edge off every blow.', {
    styles: STYLE_KEYS,
    specialty: 'warding',
    type: 'ward',
    purpose: 'defensive',
    aim: 'friend',
    isHeld: true,
    levels: atEachLevel([2, 3, 4, 6], (amount) => ({
      text: `Each blow deals ${amount} less.`,
      mostTargets: 1,
      outcome: { effects: [{ name: 'Warded', duration: ONE_TURN, modifiers: [{ on: 'reduction', add: amount }] }] },
    })),
  }),

  ourOwn('Witchlight', 'A cold light that hangs where it is put.', {
    styles: STYLE_KEYS,
    kind: 'simple',
    specialty: 'evoking',
    type: 'light',
    aim: 'nobody',
    levels: atEachLevel(['a candle', 'a torch', 'a bonfire', 'noon'], (light) => ({
      text: `As bright as ${light}.`,
      outcome: { effects: [{ name: 'Witchlight', note: `As bright as ${light}.`, duration: 'until end of scene' }] },
    })),
  }),

  ourOwn('Spectral Ally', 'A pale warrior steps out of nowhere to fight beside the caster.', {
    styles: ['arcane', 'greaterKabal', 'lesserKabal'],
    specialty: 'summoning',
    type: 'spirit',
    aim: 'self',
    isHeld: true,
    levels: atEachLevel([6, 8, 10, 12], (amount) => ({
      text: `A d${amount} asset.`,
      mostTargets: 1,
      outcome: { effects: [{ name: 'Spectral ally', duration: ONE_TURN, modifiers: [{ on: 'asset', add: amount }] }] },
    })),
  }),

  ourOwn('Mend', 'Flesh closes under the caster’s hands.', {
    styles: ['earth', 'wika', 'greaterKabal'],
    specialty: 'healing',
    type: 'healing',
    aim: 'friend',
    levels: atEachLevel([1, 2, 3, 5], (mostTargets) => ({
      text: `Heals up to ${mostTargets}.`,
      mostTargets,
      deals: 'healing',
    })),
  }),

  ourOwn('Thunder Glyph', 'A sign in chalk that waits, and then goes off like a struck bell.', {
    styles: ['arcane', 'wika'],
    kind: 'glyph',
    specialty: 'evoking',
    type: 'thunder',
    levels: atEachLevel([1, 3, 5, 10], (mostTargets) => ({
      text: `Stuns up to ${mostTargets}.`,
      mostTargets,
      deals: 'stun',
    })),
  }),

  ourOwn('Rite of Sanctuary', 'A circle is walked and sung until no fiend can cross it.', {
    styles: STYLE_KEYS,
    kind: 'ritual',
    specialty: 'warding',
    type: 'ward',
    aim: 'nobody',
    castingTime: '10 minutes',
    levels: atEachLevel(['8 hours', '1 day', '1 week', '1 year'], (duration) => ({
      text: `It stands for ${duration}.`,
      area: 2,
      leaves: [{ name: 'Sanctuary', note: 'No fiend can enter.', duration }],
    })),
  }),

  ourOwn('Rime Lance', 'A spear of black ice, which leaves its mark numb and slow to parry.', {
    styles: ['arcane', 'greaterKabal'],
    specialty: 'evoking',
    type: 'frost',
    purpose: 'ranged',
    veil: '3d6',
    levels: atEachLevel([1, 2, 3, 4], (amount) => ({
      text: `One target, who has ${amount} less Defence for a turn.`,
      deals: 'damage',
      outcome: { effects: [{ name: 'Numbed', duration: ONE_TURN, modifiers: [{ on: 'defence', add: -amount }] }] },
    })),
  }),

  ourOwn('Storm Hand', 'Lightning gathers in the caster’s fist, and leaps from body to body.', {
    styles: ['arcane', 'earth', 'lesserKabal'],
    specialty: 'evoking',
    type: 'lightning',
    purpose: 'touch',
    levels: atEachLevel([1, 2, 3, 4], (mostTargets) => ({
      text: `Stuns up to ${mostTargets} within reach.`,
      mostTargets,
      deals: 'stun',
    })),
  }),

  ourOwn('Grave Touch', 'The cold of the barrow passes from palm to skin.', {
    styles: ['greaterKabal', 'lesserKabal'],
    specialty: 'evoking',
    type: 'shadow',
    purpose: 'touch',
    veil: '3d6',
    stun: 2,
    levels: atEachLevel([1, 2, 3, 4], (amount) => ({
      text: `One target, and the caster heals ${amount}.`,
      deals: 'damage',
      outcome: { do: [{ heal: amount, who: 'actor' }] },
    })),
  }),

  ourOwn('Grasping Roots', 'The ground splits, and roots wind about whoever stands there.', {
    styles: ['earth', 'wika'],
    specialty: 'summoning',
    type: 'plant',
    isHeld: true,
    levels: atEachLevel([1, 2, 3, 5], (mostTargets) => ({
      text: `Up to ${mostTargets} cannot move, and have 2 less Defence.`,
      mostTargets,
      outcome: {
        effects: [
          { name: 'Rooted', note: 'Cannot move.', duration: ONE_TURN, modifiers: [{ on: 'defence', add: -2 }] },
        ],
      },
    })),
  }),

  ourOwn('Biting Swarm', 'Hornets pour from the caster’s sleeve and will not leave their victim be.', {
    styles: ['earth', 'wika', 'lesserKabal'],
    specialty: 'summoning',
    type: 'animal',
    isHeld: true,
    levels: atEachLevel(['1d4', '1d6', '1d8', '1d10'], (amount) => ({
      text: `${amount} damage a turn.`,
      outcome: { effects: [{ name: 'Swarmed', duration: ONE_TURN, tick: { amount, type: 'poison' } }] },
    })),
  }),

  ourOwn('Poppet Hex', 'A pin goes into the doll, and its likeness can do nothing right.', {
    styles: ['wika'],
    specialty: 'transmuting',
    type: 'curse',
    isHeld: true,
    levels: atEachLevel([1, 2, 3, 4], (amount) => ({
      text: `Attacks are ${amount} worse, and spells ${amount} harder.`,
      outcome: {
        effects: [
          {
            name: 'Hexed',
            duration: ONE_TURN,
            modifiers: [
              { on: 'attack', add: -amount },
              { on: 'threshold', add: amount },
            ],
          },
        ],
      },
    })),
  }),

  ourOwn('Far Sight', 'Still water shows a place that the caster has once stood in.', {
    styles: ['arcane', 'wika', 'greaterKabal'],
    specialty: 'scrying',
    type: 'vision',
    aim: 'self',
    castingTime: '1 minute',
    levels: atEachLevel(['a bowshot', 'a mile', 'a day’s ride', 'any distance'], (reach) => ({
      text: `Sees across ${reach}.`,
      outcome: { effects: [{ name: 'Far sight', note: `Sees a known place, across ${reach}.` }] },
    })),
  }),

  ourOwn('Glimpse Ahead', 'For a heartbeat, the next moment has already happened.', {
    styles: STYLE_KEYS,
    kind: 'simple',
    specialty: 'scrying',
    type: 'vision',
    aim: 'friend',
    stun: 2,
    levels: atEachLevel([6, 8, 10, 12], (die) => ({
      text: `A second effect die, a d${die}, for one roll in this scene.`,
      outcome: {
        effects: [
          {
            name: 'Forewarned',
            duration: 'until end of scene',
            singleUse: true,
            modifiers: [{ on: 'effectDie', add: die }],
          },
        ],
      },
    })),
  }),

  ourOwn('Quicksilver Draught', 'A thimble of bright metal, stirred until it can be drunk.', {
    styles: ['arcane', 'wika'],
    specialty: 'alchemy',
    type: 'potion',
    aim: 'friend',
    castingTime: '10 minutes',
    levels: atEachLevel([1, 2, 3, 5], (mostTargets) => ({
      text: `Up to ${mostTargets} can each step one die up, once in 8 hours.`,
      mostTargets,
      outcome: {
        effects: [
          { name: 'Quicksilver', note: 'Steps one die up.', duration: '8 hours', singleUse: true, tags: ['stepsUp'] },
        ],
      },
    })),
  }),

  ourOwn('Vitriol', 'A flask of water turns to acid as it flies.', {
    styles: ['arcane', 'wika', 'lesserKabal'],
    specialty: 'alchemy',
    type: 'acid',
    levels: atEachLevel([1, 2, 3, 4], (rounds) => ({
      text: `1d6 damage, and 1d4 a turn for ${rounds} more.`,
      outcome: {
        damage: '1d6',
        effects: [{ name: 'Corroding', duration: plural(rounds, 'round'), tick: { amount: '1d4', type: 'acid' } }],
      },
    })),
  }),

  ourOwn('Clear the Head', 'A cool hand on the brow draws the ringing out.', {
    styles: ['earth', 'wika', 'greaterKabal'],
    specialty: 'healing',
    type: 'healing',
    aim: 'friend',
    levels: atEachLevel([4, 6, 8, 10], (die) => ({
      text: `Takes away a d${die} of stun, and any poison.`,
      outcome: { do: [{ lose: `d${die}`, pool: 'stun', who: 'targets' }, { remove: 'Poisoned' }] },
    })),
  }),

  ourOwn('Word of Silence', 'One syllable of a true name, which stops the tongue of its owner.', {
    styles: ['greaterKabal', 'lesserKabal'],
    specialty: 'warding',
    type: 'word',
    veil: '3d6',
    isHeld: true,
    levels: atEachLevel([1, 2, 3, 5], (mostTargets) => ({
      text: `Up to ${mostTargets} cannot speak or cast.`,
      mostTargets,
      outcome: {
        effects: [{ name: 'Silenced', note: 'Cannot speak or cast.', duration: ONE_TURN, tags: ['cannotCast'] }],
      },
    })),
  }),

  ourOwn('Slumber Glyph', 'A knot of lines that tires the eye which follows it.', {
    styles: ['arcane', 'greaterKabal'],
    kind: 'complexGlyph',
    specialty: 'warding',
    type: 'sleep',
    levels: atEachLevel([1, 2, 3, 5], (mostTargets) => ({
      text: `Up to ${mostTargets} sleep for 1d4 rounds, or until hurt.`,
      mostTargets,
      outcome: {
        effects: [
          {
            name: 'Asleep',
            note: 'Wakes if hurt.',
            duration: '1d4 rounds',
            tags: ['helpless'],
            triggers: [{ on: 'damage taken', do: [{ remove: 'this' }] }],
          },
        ],
      },
    })),
  }),
];
