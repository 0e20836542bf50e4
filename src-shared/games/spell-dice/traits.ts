// What a sheet offers to formulas and to one-click tests.
import { capitalized, signed } from '../../base/words';
import type { Trait } from '../../kernel/system';
import { traitKey } from '../../mechanics/sheets';
import type { Character } from '../../model/character';
import { ABILITIES, sheetOf, type Sheet } from './sheet';

export const isCoreAbility = (key: string): key is (typeof ABILITIES)[number] =>
  ABILITIES.some((ability) => ability === key);

/** Undefined if the sheet does not say. */
export function modifierOf(sheet: Sheet, ability: string): number | undefined {
  const key = traitKey(ability);
  return isCoreAbility(key) ? sheet[key] : sheet.otherAbilities.find((other) => traitKey(other.name) === key)?.modifier;
}

export function traitsOf(character: Character): Trait[] {
  const sheet = sheetOf(character);
  const abilities = [...ABILITIES.map(capitalized), ...sheet.otherAbilities.map((other) => other.name)].map((name) => {
    const value = modifierOf(sheet, name) ?? 0;
    return { key: traitKey(name), name, value, shown: signed(value) };
  });
  const level = sheet.level ?? 1;
  return [...abilities, { key: 'level', name: 'Level', value: level, shown: `${level}`, testable: false }];
}
