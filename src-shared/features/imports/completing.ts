// Lets the game's own reader give rules to what came in as text.
import { attempt } from '../../base/refusal';
import { isFields, type JsonObject } from '../../base/schemas';
import { READERS } from '../../games/readers';
import { isSame } from '../../kernel/changes';
import type { Shelf } from '../../kernel/library';
import type { GameSystem } from '../../kernel/system';
import type { Haul, Item } from '../../library/intake/batch';
import { merged } from '../../library/intake/merging';
import { isAboutAttacks } from './improved-initiative/attacks';

/** With no text, and no figure that the library's entry lacks, there is nothing to read. */
function isOnlyItsSheet({ data: { statBlock, sheet } }: Item, known: JsonObject): boolean {
  return !statBlock && isFields(sheet) && isSame(merged(known, { sheet }), known);
}

export function complete({ id }: GameSystem, library: Shelf, haul: Haul): void {
  const reader = READERS[id];
  if (!reader || haul.isWhole) return;
  const read = (item: Item) => {
    const reading = attempt(() => reader.completed(item));
    return reading.ok ? reading.value : undefined;
  };
  for (const find of haul.finds) {
    if (find.marks) continue;
    // What comes back from an export has been read already.
    const { kind, name, description, source } = find.item;
    const known = kind === 'character' ? undefined : library.named(kind, name);
    if (known && source && source === known.source && (kind !== 'spell' || description === known.description)) continue;
    if (known && isOnlyItsSheet(find.item, known.data)) continue;
    const fuller = read(find.item);
    if (fuller) Object.assign(find, fuller, { remarks: find.remarks?.filter((remark) => !isAboutAttacks(remark)) });
  }
  for (const fighter of haul.fight?.fighters ?? []) {
    const fuller = read({ kind: 'character', name: fighter.name, data: fighter.data });
    if (fuller)
      Object.assign(fighter, {
        data: fuller.item.data,
        remarks: fighter.remarks.filter((remark) => !isAboutAttacks(remark)),
      });
  }
}
