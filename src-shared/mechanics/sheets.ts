import { current, isDraft } from 'immer';
import type { z } from 'zod';
import { entryOf } from '../base/maps';
import { checked, type JsonObject } from '../base/schemas';
import { folded } from '../base/words';
import { DEFAULTS, type Form } from '../kernel/form';
import type { Game, Table } from '../kernel/table';
import type { Character } from '../model/character';
import { characterOf } from '../model/people';

/** Reads stored fields by a system's schema, with its defaults filled in. Each stored value is parsed once. */
export function readerOf<T>(schema: z.ZodType<T>): (stored: JsonObject) => T {
  const parsed = new WeakMap<JsonObject, T>();
  return (stored) => {
    const fields = isDraft(stored) ? current(stored) : stored;
    const known = parsed.get(fields);
    if (known !== undefined) return known;
    const value = checked(schema, fields);
    if (Object.isFrozen(fields)) parsed.set(fields, value);
    return value;
  };
}

/** For what follows from a sheet alone, and is asked for often. `read` is a `readerOf`. The answer is shared. */
export function bySheet<Sheet extends object, Fact>(
  read: (character: Character) => Sheet,
  workOut: (sheet: Sheet) => Fact,
): (character: Character) => Fact {
  const known = new WeakMap<Sheet, Fact>();
  return (character) => {
    const sheet = read(character);
    return entryOf(known, sheet, () => workOut(sheet));
  };
}

/** Keeps the numbers that a prompt had to ask for, so that a quick NPC is asked about only once. */
export function rememberOnSheet({ state }: Table, { id }: Pick<Character, 'id'>, fields: JsonObject): void {
  const character = characterOf(state, id);
  character.sheet = { ...character.sheet, ...fields };
}

/** Asks for whatever the stats need that the sheet lacks. Gives the character as they are with it. */
export function askForStats({ system }: Game, form: Form, asked: Character, stats: readonly string[]) {
  let character = asked;
  let learned: JsonObject | undefined;
  for (const stat of stats) {
    const fields = system.askForStat?.(form, character, stat);
    if (!fields) continue;
    learned = { ...learned, ...fields };
    character = { ...character, sheet: { ...character.sheet, ...fields } };
  }
  return { character, learned };
}

export const lacksAny = (game: Game, character: Character, stats: readonly string[]): boolean =>
  askForStats(game, DEFAULTS, character, stats).learned !== undefined;

export function houseRulesReader<T>(schema: z.ZodType<T>): (game: Game) => T {
  const read = readerOf(schema);
  return ({ state }) => read(state.settings.houseRules);
}

/** "Heavy Weapons" is `@heavy_weapons` in a formula. */
export const traitKey = (name: string): string => folded(name).replace(/[^\p{L}]+/gu, '_');

/** For lists in which the GM's own trait may have the name of another. */
export const firstOfEachKey = <T extends { key: string }>(all: readonly T[]): T[] =>
  all.filter(({ key }, at) => all.findIndex((other) => other.key === key) === at);
