import { z } from 'zod';
import { readerOf } from '../../casting/sheets';
import type { Trait } from '../../casting/system';
import { name, whole } from '../../schemas';
import type { Character } from '../../state/character';
import { capitalized, folded } from '../../words';
import { discount, stuntDesign } from './stunts';

export const SIDES = [4, 6, 8, 10, 12, 20];
export const HIGHEST_LEVEL = 20;

export const ATTRIBUTES = ['body', 'mind', 'charm'] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

/** Stands in for a die that a sheet lacks, where nothing can be asked. */
export const USUAL_DIE = 6;

export const STRAIN = {
  none: 0,
  lightLeather: 1,
  heavyLeather: 2,
  lightMail: 3,
  heavyMail: 4,
  lightPlate: 5,
  heavyPlate: 6,
};

export const ARMOUR: Record<keyof typeof STRAIN, string> = {
  none: 'None',
  lightLeather: 'Light leather',
  heavyLeather: 'Heavy leather',
  lightMail: 'Light mail',
  heavyMail: 'Heavy mail',
  lightPlate: 'Light plate',
  heavyPlate: 'Heavy plate',
};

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
  body: die('Body'),
  mind: die('Mind'),
  charm: die('Charm'),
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

export const isMage = (character: Character): boolean => sheetOf(character).class === 'mage';

/** 0 for no die. */
export const rankOf = (die: number | undefined): number => SIDES.indexOf(die ?? 0) + 1;

export const trainingOf = ({ ranks, magicTraining }: Sheet): number => ranks.magicTraining ?? rankOf(magicTraining);

/** A die on a sheet. */
export type TraitDie = { key: string; name: string; sides: number };

export const traitKey = (name: string): string => folded(name).replace(/[^\p{L}]+/gu, '_');

const dieCalled = (name: string, sides: number): TraitDie => ({ key: traitKey(name), name, sides });

const ifAny = (name: string, sides: number | undefined): TraitDie[] => (sides ? [dieCalled(name, sides)] : []);

export const attributeDie = (sheet: Sheet, attribute: Attribute, sides = sheet[attribute] ?? USUAL_DIE): TraitDie =>
  dieCalled(capitalized(attribute), sides);

export const trainingDie = (sheet: Sheet): TraitDie => dieCalled('Magic Training', sheet.magicTraining);

/** A school's is named in full, to tell it from the school's talent. */
export const knowledgeDice = ({ knowledges }: Sheet, ...which: Knowledge[]): TraitDie[] =>
  which.flatMap((key) => ifAny(key in TALENTS ? `${KNOWLEDGES[key]} Knowledge` : KNOWLEDGES[key], knowledges[key]));

export function talentDice({ talents, otherTalents }: Sheet): TraitDie[] {
  const magic = (Object.keys(TALENTS) as (keyof typeof TALENTS)[]).flatMap((key) => ifAny(TALENTS[key], talents[key]));
  const all = [...magic, ...otherTalents.map(({ name, die }) => dieCalled(name, die))];
  return all.filter(({ key }, at) => all.findIndex((other) => other.key === key) === at);
}

/** Every die that can join Body, Mind or Charm in a test. */
export function helpingDice(sheet: Sheet): TraitDie[] {
  const all = [
    ...(sheet.class === 'mage' ? [trainingDie(sheet)] : []),
    ...talentDice(sheet),
    ...knowledgeDice(sheet, ...(Object.keys(KNOWLEDGES) as Knowledge[])),
  ];
  const keys = [...ATTRIBUTES, ...all.map(({ key }) => key)];
  return all.filter(({ key }, at) => keys.indexOf(key) === ATTRIBUTES.length + at);
}

/** A die's value is its number of sides, so that a formula can say `d@body`. */
export function traitsOf(sheet: Sheet): Trait[] {
  const dice = [...ATTRIBUTES.map((attribute) => attributeDie(sheet, attribute)), ...helpingDice(sheet)];
  const unknown: string[] = ATTRIBUTES.filter((attribute) => sheet[attribute] === undefined);
  return [
    ...dice.map(({ key, name, sides }) => ({
      key,
      name,
      value: sides,
      shown: unknown.includes(key) ? '?' : `d${sides}`,
    })),
    { key: 'level', name: 'Level', value: sheet.level, shown: `${sheet.level}`, testable: false },
  ];
}
