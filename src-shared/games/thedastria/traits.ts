// What a sheet offers to formulas and to one-click tests.
import { capitalized } from '../../base/words';
import type { Trait } from '../../kernel/system';
import { firstOfEachKey, traitKey } from '../../mechanics/sheets';
import type { Character } from '../../model/character';
import { ATTRIBUTES, KNOWLEDGES, sheetOf, TALENTS, type Attribute, type Knowledge, type Sheet } from './sheet';

/** A die on a sheet. */
export type TraitDie = { key: string; name: string; sides: number };

const dieCalled = (name: string, sides: number): TraitDie => ({ key: traitKey(name), name, sides });

const ifAny = (name: string, sides: number | undefined): TraitDie[] => (sides ? [dieCalled(name, sides)] : []);

/** Stands in for a die that a sheet lacks, where nothing can be asked. */
export const USUAL_DIE = 6;

export const attributeDie = (sheet: Sheet, attribute: Attribute, sides = sheet[attribute] ?? USUAL_DIE): TraitDie =>
  dieCalled(capitalized(attribute), sides);

export const trainingDie = (sheet: Sheet): TraitDie => dieCalled('Magic Training', sheet.magicTraining);

/** A school's is named in full, to tell it from the school's talent. */
export const knowledgeDice = ({ knowledges }: Sheet, ...which: Knowledge[]): TraitDie[] =>
  which.flatMap((key) => ifAny(key in TALENTS ? `${KNOWLEDGES[key]} Knowledge` : KNOWLEDGES[key], knowledges[key]));

export function talentDice({ talents, otherTalents }: Sheet): TraitDie[] {
  const magic = (Object.keys(TALENTS) as (keyof typeof TALENTS)[]).flatMap((key) => ifAny(TALENTS[key], talents[key]));
  return firstOfEachKey([...magic, ...otherTalents.map(({ name, die }) => dieCalled(name, die))]);
}

/** Every die that can join Body, Mind or Charm in a test. */
export function helpingDice(sheet: Sheet): TraitDie[] {
  const all = [
    ...(sheet.class === 'mage' ? [trainingDie(sheet)] : []),
    ...talentDice(sheet),
    ...knowledgeDice(sheet, ...(Object.keys(KNOWLEDGES) as Knowledge[])),
  ];
  return firstOfEachKey(all).filter(({ key }) => !ATTRIBUTES.some((attribute) => attribute === key));
}

/** A die's value is its number of sides, so that a formula can say `d@body`. */
export function traitsOf(character: Character): Trait[] {
  const sheet = sheetOf(character);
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
