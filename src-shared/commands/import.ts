import { z } from 'zod';
import { shortText } from '../base/schemas';
import { folded } from '../base/words';
import { record } from '../kernel/log';
import { instant } from '../kernel/procedure';
import { newId, type Table } from '../kernel/table';
import { fight, item, type Item } from '../library/intake/batch';
import { makeOrUpdate, setCounters } from '../library/intake/characters';
import { takeOverFight } from '../library/intake/fight';
import { dataOf, entryOf, isShelved } from '../library/intake/merging';
import { partLabel } from '../library/intake/parts';
import type { Character } from '../model/character';
import { everyone } from '../model/people';
import { bringIn, checkRoomFor } from '../table/roster';
import { reveal } from '../table/secrecy';

const batch = z.object({
  /** Spells come before those who know them. */
  items: z.array(item),
  isWhole: z.boolean().default(false),
  fight: fight.nullable().default(null),
});

const source = z.object({
  from: shortText,
  updates: z.boolean().default(true),
  /** Set if the import takes several steps. */
  part: z.object({ isLast: z.boolean() }).optional(),
  thread: z.int().optional(),
});

/** An import, or a part of one. Whatever already has an item's name is updated, or else left as it is. */
export const importBatch = instant(
  batch.extend(source.shape),
  (table, { items, isWhole, fight, from, updates, part, thread }) => {
    table.thread = thread ?? table.thread;
    const { library, system } = table;
    library.readAhead(items);
    for (const entry of items.filter(isShelved)) {
      const before = library.named(entry.kind, entry.name);
      if (before && !updates) continue;
      const data = dataOf(system, entry, (name) => library.named('spell', name)?.id);
      const content = entryOf(entry, data, isWhole ? undefined : before);
      if (before) library.put({ id: before.id, ...content });
      else library.add({ id: newId(table), ...content });
    }
    const characters = items.filter((one) => !isShelved(one));
    importCharacters(table, characters, updates);
    if (fight) takeOverFight(table, fight);
    if (part && !part.isLast) return partLabel(from);
    // With a line in the log it is a step even if it changes nothing, and so the import is known to be whole.
    if (part) record(table, { type: 'import', of: 'file', name: from });
    return `Import ${from}`;
  },
);

function importCharacters(table: Table, items: readonly Item[], updates: boolean): void {
  const { state, library, system } = table;
  if (items.length === 0) return;
  const namesakes = new Map(everyone(state).map((character) => [folded(character.name), character]));
  const newcomers: Character[] = [];
  for (const item of items) {
    const before = namesakes.get(folded(item.name));
    if (before && !updates) continue;
    const data = dataOf(system, item, (name) => library.named('spell', name)?.id);
    const character = makeOrUpdate(table, before, item, data);
    setCounters(table, character, item.counters);
    if (!before && !item.startsAway) newcomers.push(character);
  }
  reveal(state, newcomers);
  // During a fight they wait to be brought in, since nobody has rolled for them.
  if (state.world.encounter) return;
  checkRoomFor(state, newcomers.length);
  for (const { id } of newcomers) bringIn(table, [id], null);
}
