// What a sheet offers to formulas and to tests.
import type { Json, JsonObject } from '../../base/schemas';
import { capitalized } from '../../base/words';
import type { Form, Option } from '../../kernel/form';
import type { Trait } from '../../kernel/system';
import type { Game } from '../../kernel/table';
import { bySheet, firstOfEachKey, traitKey } from '../../mechanics/sheets';
import type { Character } from '../../model/character';
import type { Modifier } from '../../model/modifier';
import { STRAIN } from './armour';
import { knowledgeRank, trainingOf } from './ranks';
import { SCHOOLS } from './schools';
import { ATTRIBUTES, KNOWLEDGES, sheetOf, SIDES, TALENTS, type Knowledge, type Sheet } from './sheet';

/** A die on a sheet. */
type TraitDie = { key: string; name: string; sides: number };

const dieCalled = (name: string, sides: number): TraitDie => ({ key: traitKey(name), name, sides });

const ifAny = (name: string, sides: number | undefined): TraitDie[] => (sides ? [dieCalled(name, sides)] : []);

/** Stands in for a die that a sheet lacks. */
const USUAL_DIE = 6;

export const DIE_OPTIONS: Option[] = SIDES.map((sides) => ({ value: `${sides}`, label: `d${sides}` }));

const ALL_KNOWLEDGES = Object.keys(KNOWLEDGES) as Knowledge[];

/** A school's is named in full, to tell it from the school's talent. */
const knowledgeDice = ({ knowledges }: Sheet): TraitDie[] =>
  ALL_KNOWLEDGES.flatMap((key) =>
    ifAny(key in TALENTS ? `${KNOWLEDGES[key]} Knowledge` : KNOWLEDGES[key], knowledges[key]),
  );

export function talentDice({ talents, otherTalents }: Sheet): TraitDie[] {
  const magic = (Object.keys(TALENTS) as (keyof typeof TALENTS)[]).flatMap((key) => ifAny(TALENTS[key], talents[key]));
  return firstOfEachKey([...magic, ...otherTalents.map(({ name, die }) => dieCalled(name, die))]);
}

/** Every die that can join Body, Mind or Charm in a test. */
function helpingDice(sheet: Sheet): TraitDie[] {
  const all = [
    ...(sheet.class === 'mage' ? [dieCalled('Magic Training', sheet.magicTraining)] : []),
    ...talentDice(sheet),
    ...knowledgeDice(sheet),
  ];
  return firstOfEachKey(all).filter(({ key }) => !ATTRIBUTES.some((attribute) => attribute === key));
}

/** A die's value is its number of sides, so that a formula can say `d@body`. */
export const traitsOf = bySheet(sheetOf, traitsOn);

function traitsOn(sheet: Sheet): Trait[] {
  const attributes = ATTRIBUTES.map((key) => dieCalled(capitalized(key), sheet[key] ?? USUAL_DIE));
  const dice = [...attributes, ...helpingDice(sheet)];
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

/** `magic` is what Magic Training adds, `keen` the same for each Keen Knowledge, and `awe` what Imposing Spell adds to 10. */
export function statOf(_game: Game, character: Character, key: string): Json | undefined {
  const sheet = sheetOf(character);
  if (key === 'keen') return Object.fromEntries(ALL_KNOWLEDGES.map((one) => [one, knowledgeRank(sheet, one)]));
  const magic = trainingOf(sheet);
  const stats = { magic, spellpower: 10 + magic, strain: STRAIN[sheet.armour], mage: sheet.class === 'mage', awe: 0 };
  return Object.hasOwn(stats, key) ? stats[key as keyof typeof stats] : undefined;
}

export function askForDie(form: Form, character: Character, name: string): JsonObject | undefined {
  const attribute = ATTRIBUTES.find((key) => key === name);
  if (!attribute || sheetOf(character)[attribute] !== undefined) return undefined;
  const spec = { label: `${capitalized(attribute)} die`, options: DIE_OPTIONS };
  return { [attribute]: Number(form.choice(attribute, `${USUAL_DIE}`, spec)) };
}

/** Any talent or Keen Knowledge can be ticked to join a test. Those that plainly apply are ticked already. */
export function helpersOf(character: Character): Partial<Modifier>[] {
  const sheet = sheetOf(character);
  const talents = talentDice(sheet).map(({ key }) => key);
  const always = [
    'magic_training',
    ...sheet.otherTalents.flatMap((one) => (one.helpsCasting ? traitKey(one.name) : [])),
  ];
  return helpingDice(sheet).flatMap(({ key, name, sides }) => {
    const die = { label: name, dice: `d${sides}`, offered: true };
    const school = SCHOOLS.find((one) => key === traitKey(TALENTS[one]));
    const casting = { ...die, on: 'casting', if: always.includes(key) || (!!school && `spell.school = '${school}'`) };
    return [
      { ...die, on: 'test', if: `tested = '${key}'` },
      { ...die, on: 'resistance' },
      ...(always.includes(key) || talents.includes(key) ? [casting] : []),
    ];
  });
}
