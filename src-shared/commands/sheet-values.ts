import { z } from 'zod';
import { refuse } from '../base/refusal';
import { id, name, shortText } from '../base/schemas';
import { record } from '../kernel/log';
import { instant } from '../kernel/procedure';
import type { Table } from '../kernel/table';
import { changesFor, exactValue, readValue, sheetValuesOf, valueInWords } from '../mechanics/sheet-values';
import type { Character } from '../model/character';
import { creatureOf } from '../model/people';
import { movePoolTo } from './pools';
import { editProfile, namesOf } from './roster';

function setFor(table: Table, character: Character | undefined, stat: string, text: string): string {
  const found =
    exactValue(sheetValuesOf(table, character), stat) ?? refuse(`${character?.name ?? 'The party'} has no “${stat}”.`);
  const { name, spec, at } = found;
  const value = readValue(found, text);
  if (!Array.isArray(at)) movePoolTo(table, at, Number(value));
  else if (character) {
    const [from, to] = [valueInWords(spec, found.value), valueInWords(spec, value)];
    record(table, { type: 'sheet', who: character.id, name, from, to });
    editProfile(table, character.id, changesFor(character, at, value));
  }
  return name;
}

const setting = z.object({
  ids: z.array(id),
  stat: name,
  value: shortText,
  /** The engine adds the stat to the game first, in the same step. */
  isNew: z.boolean().optional(),
});

/** Sets a field of a sheet, a pool, or a defence, by name. With nobody, it is one of the party's pools. */
export const set = instant(setting, (table, input) => {
  const people = input.ids.length > 0 ? input.ids.map((one) => creatureOf(table.state, one)) : [undefined];
  const [called] = people.map((one) => setFor(table, one, input.stat, input.value));
  return `Set ${called}${input.ids.length > 0 ? ` for ${namesOf(table, input.ids)}` : ''}`;
});
