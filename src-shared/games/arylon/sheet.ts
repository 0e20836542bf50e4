import { z } from 'zod';
import { id, name, shortText, type Id } from '../../base/schemas';
import { readerOf } from '../../mechanics/sheets';
import type { Character } from '../../model/character';
import { LEVEL_DICE } from './levels';
import { DICE, oneOf, RATINGS } from './ratings';
import { STYLE_KEYS, STYLE_NAMES, STYLES } from './styles';

export const PHYSICAL = ['strength', 'agility'] as const;
export const SPIRIT = ['psyche', 'presence'] as const;
export const SKILLS = ['mysticism', 'fight', 'shoot', 'endurance', 'athletics'] as const;
export const SPECIALTIES = ['evoking', 'summoning', 'transmuting', 'scrying', 'warding', 'alchemy', 'healing'] as const;
export const NAMED_TRAITS = [...PHYSICAL, ...SPIRIT, ...SKILLS, ...SPECIALTIES];
export type NamedTrait = (typeof NAMED_TRAITS)[number];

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
  spellLevels: z
    .record(id, oneOf(LEVEL_DICE).meta({ widget: 'die' }))
    .default({})
    .meta({ title: 'Spell levels', widget: 'none', bySpell: true }),
});
export type Sheet = z.infer<typeof sheet>;

const readSheet = readerOf(sheet);
export const sheetOf = (character: Pick<Character, 'sheet'>): Sheet => readSheet(character.sheet);

export const styleOf = ({ style }: Sheet) => (style === 'none' ? null : STYLES[style]);

export const levelLearned = (own: Sheet, spell: Id | undefined): number => own.spellLevels[spell ?? ''] ?? 6;

export const isCaster = (character: Character): boolean => sheetOf(character).style !== 'none';
