import { z } from 'zod';
import { name, whole } from '../../base/schemas';
import { readerOf } from '../../mechanics/sheets';
import type { Character } from '../../model/character';
import { ARMOUR, STRAIN } from './armour';
import { discount, stuntDesign } from './stunts';

export const SIDES = [4, 6, 8, 10, 12, 20];
export const HIGHEST_LEVEL = 20;

export const ATTRIBUTES = ['body', 'mind', 'charm'] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const TALENTS = {
  creation: 'Creation Magic',
  entropy: 'Entropy Magic',
  primal: 'Primal Magic',
  spirit: 'Spirit Magic',
  spellExpertise: 'Spell Expertise',
};

export const KNOWLEDGES = {
  creation: 'Creation',
  entropy: 'Entropy',
  primal: 'Primal',
  spirit: 'Spirit',
  courage: 'Courage',
  faith: 'Faith',
  selfDiscipline: 'Self-Discipline',
};
export type Knowledge = keyof typeof KNOWLEDGES;

const sides = z.int().refine((count) => SIDES.includes(count), 'A die has 4, 6, 8, 10, 12 or 20 sides.');
const asDie = (title: string) => ({ title, widget: 'die', sides: SIDES });
const die = (title: string) => sides.optional().meta(asDie(title));
const attribute = (title: string) => sides.optional().meta({ ...asDie(title), inGrid: true });
const rank = (title: string) => whole(0, 99).optional().meta({ title, placeholder: 'By its die' });
const forMages = { shownWhen: { class: ['mage'] } };

export const sheet = z.object({
  class: z.enum(['mage', 'rogue', 'warrior']).optional().meta({ title: 'Class', inGrid: true }),
  level: whole(1, HIGHEST_LEVEL).default(1).meta({ title: 'Level', inGrid: true }),
  armour: z
    .enum(Object.keys(STRAIN) as (keyof typeof STRAIN)[])
    .default('none')
    .meta({ title: 'Armour', labels: ARMOUR }),
  // Optional, so that a quick NPC is asked for each when it is first needed.
  body: attribute('Body'),
  mind: attribute('Mind'),
  charm: attribute('Charm'),
  magicTraining: sides.default(6).meta({ ...asDie('Magic Training'), ...forMages }),
  talents: z
    .object({
      creation: die(TALENTS.creation),
      entropy: die(TALENTS.entropy),
      primal: die(TALENTS.primal),
      spirit: die(TALENTS.spirit),
      spellExpertise: die(TALENTS.spellExpertise),
    })
    .prefault({})
    .meta({ title: 'Magic talents', ...forMages }),
  knowledges: z
    .object({
      creation: die(KNOWLEDGES.creation),
      entropy: die(KNOWLEDGES.entropy),
      primal: die(KNOWLEDGES.primal),
      spirit: die(KNOWLEDGES.spirit),
      courage: die(KNOWLEDGES.courage),
      faith: die(KNOWLEDGES.faith),
      selfDiscipline: die(KNOWLEDGES.selfDiscipline),
    })
    .prefault({})
    .meta({ title: 'Keen Knowledges' }),
  otherTalents: z
    .array(
      z.object({
        name: name.meta({ title: 'Talent', placeholder: 'Stout Heart', wide: true }),
        die: sides.default(4).meta(asDie('Die')),
        helpsCasting: z.boolean().default(false).meta({ title: 'Rolled with every spell' }),
      }),
    )
    .max(20, 'A sheet holds at most 20 other talents.')
    .default([])
    .meta({ title: 'Other talents', add: 'Add a talent' }),
  specializations: z
    .array(z.object({ name: name.meta({ title: 'Specialization', placeholder: 'Spirit Healer', wide: true }) }))
    .default([])
    .meta({ title: 'Specializations', add: 'Add a specialization' }),
  ranks: z
    .object({
      magicTraining: rank('Magic Training'),
      creation: rank(KNOWLEDGES.creation),
      entropy: rank(KNOWLEDGES.entropy),
      primal: rank(KNOWLEDGES.primal),
      spirit: rank(KNOWLEDGES.spirit),
    })
    .prefault({})
    .meta({
      title: 'What a die adds to mana and Spellpower',
      description: 'Its rank: 1 for a d4, up to 6 for a d20. Type a number to use that instead.',
      assumed: true,
      ...forMages,
    }),
  manaByLevel: z
    .array(
      z.object({
        training: whole(0, 99).default(2).meta({ title: 'Magic Training then' }),
        roll: whole(1, 6).default(3).meta({ title: 'The d6' }),
      }),
    )
    .default([])
    .meta({ title: 'Mana gained at each level', add: 'Add a level', ...forMages }),
  discounts: z
    .array(discount)
    .default([])
    .meta({ title: 'Stunt discounts', add: 'Add a discount', ...forMages }),
  stunts: z
    .array(stuntDesign)
    .default([])
    .meta({ title: 'Stunts of their own', add: 'Add a stunt', ...forMages }),
});
export type Sheet = z.infer<typeof sheet>;

const readSheet = readerOf(sheet);
export const sheetOf = (character: Character): Sheet => readSheet(character.sheet);

/** Only a mage casts. */
export const isCaster = (character: Character): boolean => sheetOf(character).class === 'mage';
