// What a step stores in the library's rows: what it edited, and a copy of each of the game's entries that it used.
import type { Id } from '@shared/base/schemas';
import type { JournalStep } from '@shared/engine/execute';
import { neededBy } from '@shared/features/imports/pack';
import { isSame, type Change } from '@shared/kernel/changes';
import type { LibraryEntry } from '@shared/kernel/library';
import { contentIdsIn } from '@shared/library/content-ids';
import { deletedRow, type Row } from './library-rows';
import type { LibraryShelf } from './library-shelf';

const keptRow = (entry: LibraryEntry): Row => ({ ...entry, standing: 'kept' });

/** A waiting prompt may list every spell there is, and is cancelled if it can no longer be answered. */
const isLasting = ({ path }: Change) => path[1] !== 'procedures';

/** Call it before the step is applied, and before its game takes over if it brings another. */
export function rowChangesOf(shelf: LibraryShelf, { changes, libraryChanges }: JournalStep): Change[] {
  const { contents, offers } = shelf.overlay;
  const rows = new Map<Id, Row | undefined>();
  const used = new Set(contentIdsIn(changes.filter(isLasting).map(({ path, after }) => [path, after])));
  const noteNeedsOf = (entry: LibraryEntry) => neededBy(shelf, entry).forEach((id) => used.add(id));
  const fresh = new Set<Id>();

  for (const { path, ...change } of libraryChanges) {
    const [[id = ''], before, after] = [path, change.before as Row | undefined, change.after as Row | undefined];
    if (!before && !contents.get(id)) fresh.add(id);
    if (!after) {
      rows.set(id, before && contents.get(id) && deletedRow(before));
      continue;
    }
    // What is as the game writes it follows the game again.
    const written = contents.named(after.kind, after.name);
    const follows = written && isSame(after, { ...contents.copyFor(shelf, written), id });
    rows.set(id, follows ? keptRow(after) : after);
    // Or the game's own would take its place when it is deleted.
    if (follows && written.id !== id && !shelf.rows.get(written.id)) rows.set(written.id, deletedRow(written));
    noteNeedsOf(after);
  }

  // A copy is brought up to date, so that it is the latest version that stays if the game drops the entry.
  for (const id of shelf.outdated()) used.add(id);
  // A set's loop also visits what is added during it.
  for (const id of used) {
    const entry = offers.has(id) && !rows.has(id) && shelf.get(id);
    if (!entry) continue;
    rows.set(id, keptRow(entry));
    noteNeedsOf(entry);
  }

  return [...rows]
    .map(([id, after]) => ({ path: [id], before: fresh.has(id) ? undefined : shelf.rows.get(id), after }))
    .filter(({ before, after }) => !isSame(before, after));
}
