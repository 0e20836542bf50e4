import { z } from 'zod';
import { instant } from '../prompts/procedure';
import { shortText } from '../schemas';
import type { Character } from '../state/character';
import { everyone } from '../table/characters';
import { bringIn, checkRoomFor } from '../table/roster';
import { reveal } from '../table/secrecy';
import { newId, type Table } from '../table/table';
import { folded } from '../words';
import { fight, item, type Item } from './batch';
import { makeOrUpdate, setCounters } from './characters';
import { takeOverFight } from './fight';
import { dataOf, entryOf, isShelved } from './merging';

const batch = z.object({
  /** Spells come before those who know them. */
  items: z.array(item),
  isWhole: z.boolean().default(false),
  fight: fight.nullable().default(null),
});
export type Batch = z.infer<typeof batch>;

/** A whole import, as one step. Whatever already has an item's name is updated, or else left as it is. */
export const importBatch = instant(
  batch.extend({ from: shortText, updates: z.boolean().default(true) }),
  (table, { items, isWhole, fight, from, updates }) => {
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
    return `Import ${from}`;
  },
);

function importCharacters(table: Table, items: readonly Item[], updates: boolean): void {
  const { state, library, system } = table;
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
