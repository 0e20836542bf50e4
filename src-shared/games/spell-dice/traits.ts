// What a sheet offers to formulas and to one-click tests, and what a quick NPC is asked for.
import type { Json, JsonObject } from '../../base/schemas';
import { capitalized, signed } from '../../base/words';
import { termOf } from '../../dice/evaluate';
import { nameKey } from '../../dice/formula';
import { notationOf } from '../../dice/printing';
import type { Form } from '../../kernel/form';
import type { Trait } from '../../kernel/system';
import { traitKey } from '../../mechanics/sheets';
import type { Character } from '../../model/character';
import design from './game.yaml';
import { LUCK, POWER } from './pools';
import { ABILITIES, HIGHEST_LEVEL, sheetOf, type Sheet } from './sheet';

export const resistanceDie = (level = 1): string =>
  notationOf(termOf(design.checks?.Resistance?.dice ?? 0, () => level));

const coreAbility = (key: string) => ABILITIES.find((ability) => ability === key);

/** Undefined if the sheet does not say. */
function modifierOf(sheet: Sheet, key: string): number | undefined {
  const core = coreAbility(key);
  const isIt = ({ name }: { name: string }) => nameKey(name) === key || nameKey(traitKey(name)) === key;
  return core ? sheet[core] : sheet.otherAbilities.find(isIt)?.modifier;
}

export function traitsOf(character: Character): Trait[] {
  const sheet = sheetOf(character);
  const abilities = [...ABILITIES.map(capitalized), ...sheet.otherAbilities.map((other) => other.name)].map((name) => {
    const value = modifierOf(sheet, nameKey(name)) ?? 0;
    return { key: traitKey(name), name, value, shown: signed(value) };
  });
  const level = sheet.level ?? 1;
  return [...abilities, { key: 'level', name: 'Level', value: level, shown: `${level}`, testable: false }];
}

export function statOf(character: Character, key: string): Json | undefined {
  const sheet = sheetOf(character);
  if (key === 'spellresistance') return sheet.spellResistance ?? 0;
  if (key === 'iscaster') return sheet.isCaster;
  if (key === 'luckdice') return sheet.luckDice;
  return key === 'level' ? sheet.level : modifierOf(sheet, key);
}

/** These are never abilities that the sheet lacks. */
const DERIVED = [POWER, LUCK, 'health', 'defence', 'defeated', 'round', 'iscaster', 'luckdice'];

export function askForStat(form: Form, character: Character, name: string): JsonObject | undefined {
  const [sheet, key] = [sheetOf(character), nameKey(name)];
  if (key === 'spellresistance') {
    const spec = { label: 'SR', help: 'Spell Resistance', min: 0, max: 99 };
    return sheet.spellResistance === undefined ? { spellResistance: form.number('sr', 0, spec) } : undefined;
  }
  if (DERIVED.includes(key) || statOf(character, key) !== undefined) return undefined;
  if (key === 'level') return { level: form.number(key, 1, { label: 'Level', min: 1, max: HIGHEST_LEVEL }) };
  const modifier = form.number(key, 0, { label: capitalized(name), min: -20, max: 20 });
  return coreAbility(key) ? { [key]: modifier } : { otherAbilities: [...sheet.otherAbilities, { name, modifier }] };
}
