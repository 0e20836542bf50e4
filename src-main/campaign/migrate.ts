// Brings an older file up to date, with its whole history, in one transaction.
import { applyChanges, changesBetween, reversed } from '@shared/journal/changes';
import type { LibraryEntry } from '@shared/library/library';
import type { Campaign } from '@shared/state/campaign';
import type { Database } from './database';
import { readState, readUnchecked, writeState } from './entities';
import { Journal } from './journal';
import { LibraryShelf } from './library-shelf';
import { formatAfter, type Migration } from './migrations';

export function migrate(database: Database, migrations: readonly Migration[]): void {
  const due = migrations.slice(database.format - 1);
  const whole: Required<Migration> = {
    state: (old) => due.reduce((value, { state }) => state(value), old),
    libraryEntry: (old) => due.reduce((value, { libraryEntry }) => libraryEntry?.(value) ?? value, old),
  };
  database.write(() => {
    const present = readUnchecked(database);
    migrateHistory(database, present, whole);
    writeState(database, whole.state(present) as Campaign);
    const shelf = new LibraryShelf(database);
    for (const { entry } of database.all<{ entry: string }>('SELECT entry FROM library'))
      shelf.put(whole.libraryEntry(JSON.parse(entry) as object) as LibraryEntry);
    database.format = formatAfter(migrations);
    // A result that today's rules cannot read is refused, and so never committed.
    readState(database);
  });
}

/** Walks back from the last step that can be redone, migrating each state and taking the differences again. */
function migrateHistory(database: Database, present: object, { state, libraryEntry }: Required<Migration>): void {
  const journal = new Journal(database);
  const steps = database.all<{ step: number }>('SELECT step FROM journal ORDER BY step DESC');
  const migrated = (entry: unknown) => (entry ? libraryEntry(entry) : undefined);

  let old = applyChanges(present, journal.changesOf(journal.cursor + 1, Number.MAX_SAFE_INTEGER).changes);
  let later = state(old);
  for (const { step } of steps) {
    const { changes, libraryChanges } = journal.changesOf(step, step);
    old = applyChanges(old, reversed(changes));
    const earlier = state(old);
    database.run(
      'UPDATE journal SET changes = ?, library_changes = ? WHERE step = ?',
      JSON.stringify(changesBetween(earlier, later)),
      JSON.stringify(
        libraryChanges.map(({ path, before, after }) => ({ path, before: migrated(before), after: migrated(after) })),
      ),
      step,
    );
    later = earlier;
  }
}
