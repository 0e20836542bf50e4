import { z } from 'zod';
import { libraryEntry, type EntryKind } from '../library/library';
import { instant } from '../prompts/procedure';
import { refuse } from '../refusal';
import { checked, id } from '../schemas';
import { profile } from '../state/character';
import { effectDesign } from '../state/effect';
import { everyone } from '../table/characters';
import { newId, type Table } from '../table/table';

const dataSchema = (table: Table, kind: EntryKind): z.ZodType =>
  ({ spell: table.system.spell, condition: effectDesign, creature: profile })[kind];

export const libraryCommands = {
  /** With no id, it makes a new entry. */
  saveEntry: instant(libraryEntry.extend({ id: id.optional() }), (table, entry) => {
    const namesake = table.library.named(entry.kind, entry.name);
    if (namesake && namesake.id !== entry.id)
      refuse(`The library already has a ${entry.kind} called ${namesake.name}.`);
    if (entry.id && !table.library.get(entry.id)) refuse('That entry is no longer in the library.');
    checked(dataSchema(table, entry.kind), { ...entry.data, name: entry.name });
    table.library.put({ ...entry, id: entry.id ?? newId(table) });
    return `Save ${entry.name}`;
  }),

  deleteEntry: instant(z.object({ id }), (table, { id }) => {
    const { name } = table.library.get(id) ?? refuse('That entry is no longer in the library.');
    table.library.remove(id);
    for (const character of everyone(table.state).filter(({ spells }) => spells.includes(id))) {
      character.spells = character.spells.filter((spell) => spell !== id);
    }
    return `Delete ${name}`;
  }),
};
