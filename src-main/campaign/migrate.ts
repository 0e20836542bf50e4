// Brings an older file up to date, with its whole history, in one transaction.
import { changesBetween, reversed } from '@shared/kernel/changes';
import { libraryEntry, type LibraryEntry } from '@shared/kernel/library';
import type { Campaign } from '@shared/model/campaign';
import { isAmending, type Entry } from '@shared/model/entry';
import { searchable } from '../chronicle/log-digest';
import type { Database } from './database';
import { readUnchecked, writeState } from './entities';
import { damagedAt, fromRow } from './file-trouble';
import { Journal, travelled } from './journal';
import { LibraryRows } from './library-rows';
import { formatAfter, inTurn, type Migration } from './migrations';
import { restate } from './restate';

export function migrate(database: Database, migrations: readonly Migration[]): void {
  const whole = inTurn(migrations.slice(database.format - 1));
  database.write(() => {
    whole.file(database);
    const present = readUnchecked(database);
    const { system } = (present as Campaign).settings;
    migrateHistory(database, present, whole, system);
    writeState(database, whole.state(present) as Campaign);
    migrateLibrary(database, whole, system);
    migrateLog(database, whole);
    // A frozen view has the old format's shape, and showing the live one instead could give a secret away.
    if (database.meta<{ frozen: unknown }>('curtain')?.frozen)
      database.setMeta('curtain', { isBlank: true, frozen: null });
    database.format = formatAfter(migrations);
    // A result that today's rules cannot read is refused, and so never committed.
    restate(database);
  });
}

function migrateLibrary(database: Database, migration: Required<Migration>, system: string): void {
  const rows = new LibraryRows(database);
  for (const row of database.all<{ id: number; entry: string }>('SELECT id, entry FROM library')) {
    const entry = migration.libraryEntry(fromRow<object>(row.entry), system);
    const fault = libraryEntry.safeParse(entry).error?.issues[0];
    if (fault) damagedAt(`library/${row.id}/${fault.path.join('/')}: ${fault.message}`);
    rows.put(entry as LibraryEntry);
  }
}

/** The columns that searches go by are worked out again, since they repeat parts of the entry. */
function migrateLog(database: Database, { logEntry }: Required<Migration>): void {
  for (const row of database.all<{ id: number; entry: string }>('SELECT id, entry FROM log')) {
    const entry = logEntry(fromRow<object>(row.entry)) as Entry;
    database.run(
      'UPDATE log SET session = ?, kind = ?, is_public = ?, amends = ?, folded_text = ?, entry = ? WHERE id = ?',
      ...[entry.session, entry.kind, Number(entry.public !== undefined), Number(isAmending(entry))],
      ...[searchable(entry), JSON.stringify(entry), row.id],
    );
  }
}

/** Walks back from the last step that can be redone, migrating each state and taking the differences again. */
function migrateHistory(
  database: Database,
  present: object,
  { state, libraryEntry }: Required<Migration>,
  system: string,
): void {
  const journal = new Journal(database);
  const steps = database.all<{ step: number }>('SELECT step FROM journal ORDER BY step DESC');
  const migrated = (entry: unknown) => (entry ? libraryEntry(entry, system) : undefined);

  let old = travelled(present, journal.changesOf(journal.cursor + 1, Number.MAX_SAFE_INTEGER).changes);
  let later = state(old);
  for (const { step } of steps) {
    const { changes, libraryChanges } = journal.changesOf(step, step);
    old = travelled(old, reversed(changes));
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
