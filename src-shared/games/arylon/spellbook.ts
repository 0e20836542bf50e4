import type { z } from 'zod';
import type { SpellText } from '../../kernel/system';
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
  ...fromTheBook(name, `${description} Spellwarden’s own spell, not the book’s.`, data),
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
          effects: [{ name: 'Burning', note: 'Until put out. Assumed: 1d4 a turn.', tick: { amount: '1d4' } }],
        },
      },
      {
        die: 12,
        text: 'Everyone in an arena, which becomes a crater.',
        area: 8,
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
];
