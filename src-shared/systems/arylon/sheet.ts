import { z } from 'zod';
import { addUp, type Breakdown, type Part } from '../../breakdown';
import { readerOf } from '../../casting/sheets';
import type { Trait } from '../../casting/system';
import { id, name, shortText, whole, type Id } from '../../schemas';
import type { Character } from '../../state/character';
import type { Game } from '../../table/table';
import { capitalized, folded } from '../../words';
import { DICE, oneOf, RATINGS, sizeInWords } from './ratings';

export const MANA = 'mana';
export const STUN = 'stun';
export const PLOT_POINTS = 'plot';

export const STYLES = {
  arcane: { name: 'Arcane', castsWith: 'psyche', drawsOnTree: true },
  earth: { name: 'Earth', castsWith: 'psyche', drawsOnTree: true },
  wika: { name: 'Wika', castsWith: 'psyche', drawsOnTree: true },
  greaterKabal: { name: 'Greater Kabal', castsWith: 'presence', drawsOnTree: false },
  lesserKabal: { name: 'Lesser Kabal', castsWith: 'presence', drawsOnTree: false },
} as const;
export type Style = keyof typeof STYLES;
export const STYLE_KEYS = Object.keys(STYLES) as Style[];
export const STYLE_NAMES = Object.fromEntries(STYLE_KEYS.map((style) => [style, STYLES[style].name]));

export const PHYSICAL = ['strength', 'agility'] as const;
export const SPIRIT = ['psyche', 'presence'] as const;
export const SKILLS = ['mysticism', 'fight', 'shoot', 'endurance', 'athletics'] as const;
export const SPECIALTIES = ['evoking', 'summoning', 'transmuting', 'scrying', 'warding', 'alchemy', 'healing'] as const;
const NAMED_TRAITS = [...PHYSICAL, ...SPIRIT, ...SKILLS, ...SPECIALTIES];
export type NamedTrait = (typeof NAMED_TRAITS)[number];

export const SPELL_LEVELS: Record<number, string> = { 6: 'standard', 8: 'expert', 10: 'adept', 12: 'master' };
export const LEVEL_DICE = Object.keys(SPELL_LEVELS).map(Number);
export const levelInWords = (die: number): string => `d${die} ${SPELL_LEVELS[die]}`;

const asDie = { widget: 'die', sides: DICE };
const forCasters = { shownWhen: { style: STYLE_KEYS } };

// Optional, because a quick NPC is asked for a die when it is first needed.
const rating = (title: string, section: string, more = {}) =>
  oneOf(RATINGS)
    .optional()
    .meta({ title, section, ...asDie, ...more });
const specialty = (title: string) => rating(title, 'Specialties', forCasters);

export const sheet = z.object({
  style: z
    .enum(['none', ...STYLE_KEYS])
    .default('none')
    .meta({ title: 'Style of magic', labels: { none: 'None', ...STYLE_NAMES }, inGrid: true }),
  styleDie: oneOf(DICE)
    .default(6)
    .meta({ title: 'Style die', ...asDie, ...forCasters }),
  discipline: shortText.default('').meta({ title: 'Discipline', placeholder: 'Wizard', inGrid: true }),
  disciplineDie: oneOf(DICE)
    .optional()
    .meta({ title: 'Discipline die', ...asDie }),
  healthTalent: oneOf(DICE)
    .optional()
    .meta({ title: 'Health talent', ...asDie }),
  bloodMagic: z
    .boolean()
    .default(false)
    .meta({ title: 'Blood magic', description: 'May pay half a spell’s mana, and as much in stun.', ...forCasters }),

  strength: rating('Strength', 'Attributes'),
  agility: rating('Agility', 'Attributes'),
  psyche: rating('Psyche', 'Attributes'),
  presence: rating('Presence', 'Attributes'),

  mysticism: rating('Mysticism', 'Skills'),
  fight: rating('Fight', 'Skills'),
  shoot: rating('Shoot', 'Skills'),
  endurance: rating('Endurance', 'Skills'),
  athletics: rating('Athletics', 'Skills'),

  evoking: specialty('Evoking'),
  summoning: specialty('Summoning'),
  transmuting: specialty('Transmuting'),
  scrying: specialty('Scrying'),
  warding: specialty('Warding'),
  alchemy: specialty('Alchemy'),
  healing: specialty('Healing'),

  signatures: z
    .array(
      z.object({
        type: name.meta({ title: 'Type of spell', placeholder: 'fire' }),
        die: oneOf(DICE)
          .default(8)
          .meta({ title: 'Die', ...asDie }),
      }),
    )
    .default([])
    .meta({ title: 'Signature spell types', add: 'Add a signature', ...forCasters }),
  assets: z
    .array(
      z.object({
        name: name.meta({ title: 'Asset', placeholder: 'Focus crystal' }),
        die: oneOf(DICE)
          .default(6)
          .meta({ title: 'Die', ...asDie }),
        helpsSpells: z.boolean().default(true).meta({ title: 'In every spell’s pool' }),
      }),
    )
    .default([])
    .meta({ title: 'Assets', add: 'Add an asset' }),
  otherTraits: z
    .array(
      z.object({
        name: name.meta({ title: 'Trait', placeholder: 'Stealth' }),
        kind: z
          .enum(['skill', 'physical', 'spirit', 'attribute'])
          .default('skill')
          .meta({
            title: 'Kind',
            labels: { physical: 'Physical attribute', spirit: 'Spirit attribute', attribute: 'Other attribute' },
          }),
        die: oneOf(RATINGS)
          .default(6)
          .meta({ title: 'Die', ...asDie }),
      }),
    )
    .default([])
    .meta({ title: 'Other attributes and skills', add: 'Add a trait' }),

  /** By spell. One that is known but not here is at d6. */
  spellLevels: z.record(id, oneOf(LEVEL_DICE)).default({}).meta({ title: 'Spell levels', widget: 'none' }),
});
export type Sheet = z.infer<typeof sheet>;

const readSheet = readerOf(sheet);
export const sheetOf = (character: Pick<Character, 'sheet'>): Sheet => readSheet(character.sheet);

export const styleOf = ({ style }: Sheet) => (style === 'none' ? null : STYLES[style]);

export const levelLearned = (own: Sheet, spell: Id | undefined): number => own.spellLevels[spell ?? ''] ?? 6;

export const houseRules = z.object({
  botches: z.boolean().default(true).meta({
    title: 'Botches',
    description: 'Three hitches (dice that show 1) fail the roll, whatever its total.',
  }),
  hitchAdds: z
    .enum(['one', 'nothing'])
    .default('one')
    .meta({
      title: 'A hitch in the total',
      description: 'A die that shows 1 may still be placed.',
      labels: { one: 'Adds 1', nothing: 'Adds 0' },
    }),
  mysticismInMana: z.boolean().default(true).meta({
    title: 'Mysticism counts toward mana',
    description: 'The book’s rule adds the highest Mysticism die, but its example leaves it out.',
  }),
  veil: z
    .enum(['sum', 'bestTwo'])
    .default('sum')
    .meta({
      title: 'The Veil’s roll',
      description: 'The book speaks of two dice, and then rolls three for a fireball.',
      labels: { sum: 'The sum of its dice', bestTwo: 'Its best two dice' },
    }),
  thresholdCosts: z
    .enum(['plusOne', 'value'])
    .default('plusOne')
    .meta({
      title: 'Mana for the threshold',
      description: 'One of the book’s examples pays 15 for a threshold of 14, and another 11 for 11.',
      labels: { plusOne: 'Its value plus 1', value: 'Its value' },
    }),
  formidable: whole(1, 99).default(24).meta({
    title: 'A formidable ritual',
    description: 'From this threshold up, a ritual needs more than one caster.',
    assumed: true,
  }),
});
export type HouseRules = z.infer<typeof houseRules>;

const readHouseRules = readerOf(houseRules);
export const houseRulesOf = ({ state }: Game): HouseRules => readHouseRules(state.settings.houseRules);

export interface Rated {
  /** As in a formula's `@key`. */
  key: string;
  name: string;
  size: number;
}

export const traitKey = (trait: string): string => folded(trait).replace(/[^\p{L}]+/gu, '_');

export const isNamedTrait = (key: string): key is NamedTrait => NAMED_TRAITS.some((trait) => trait === key);

/** Those of the traits that the sheet gives a die. */
export const rated = (own: Sheet, keys: readonly NamedTrait[]): Rated[] =>
  keys.flatMap((key) => (own[key] ? { key, name: capitalized(key), size: own[key] } : []));

const others = (own: Sheet, ...kinds: Sheet['otherTraits'][number]['kind'][]): Rated[] =>
  own.otherTraits
    .filter(({ kind }) => kinds.includes(kind))
    .map(({ name, die }) => ({ key: traitKey(name), name, size: die }));

/** Every attribute, skill and specialty that has a die. */
export const allRated = (own: Sheet): Rated[] => [
  ...rated(own, NAMED_TRAITS),
  ...others(own, 'physical', 'spirit', 'attribute', 'skill').filter(({ key }) => !isNamedTrait(key)),
];

export const disciplineOf = ({ discipline, disciplineDie }: Sheet): Rated[] =>
  disciplineDie ? [{ key: 'discipline', name: discipline || 'Discipline', size: disciplineDie }] : [];

export function styleTrait(own: Sheet): Rated[] {
  const style = styleOf(own);
  return style ? [{ key: 'style', name: style.name, size: own.styleDie }] : [];
}

export const talentOf = ({ healthTalent }: Sheet): Rated[] =>
  healthTalent ? [{ key: 'health_talent', name: 'Health talent', size: healthTalent }] : [];

const highest = (traits: Rated[]): Part[] =>
  traits
    .toSorted((a, b) => b.size - a.size)
    .slice(0, 1)
    .map(({ name, size }) => ({ label: name, amount: size }));

// Neither can pass the book's 60, which is d12+d12 twice and a d12.
export const maximumLife = (own: Sheet): Breakdown =>
  addUp('Life', [
    ...highest([...rated(own, PHYSICAL), ...others(own, 'physical')]),
    ...highest(rated(own, ['endurance'])),
    ...highest(talentOf(own)),
  ]);

export const maximumMana = (own: Sheet, rules: HouseRules): Breakdown =>
  addUp('Mana', [
    ...highest([...rated(own, SPIRIT), ...others(own, 'spirit')]),
    ...highest(styleTrait(own)),
    ...highest(rules.mysticismInMana ? rated(own, ['mysticism', ...SPECIALTIES]) : []),
  ]);

export function traitsOf(own: Sheet): Trait[] {
  const asTrait = ({ key, name, size }: Rated): Trait => {
    const shown = sizeInWords(size);
    return { key, name, shown, value: size > 12 ? `(${shown})` : shown };
  };
  // Formulas such as initiative must work for someone with no sheet.
  const everyones = [...PHYSICAL, ...SPIRIT, ...SKILLS].map(
    (key) => rated(own, [key]).map(asTrait)[0] ?? { key, name: capitalized(key), shown: '–', value: 'd4' },
  );
  const particular = [...allRated(own), ...disciplineOf(own), ...styleTrait(own), ...talentOf(own)].map(asTrait);
  return [...everyones, ...particular].filter(({ key }, at, all) => all.findIndex((one) => one.key === key) === at);
}
