// The SQLite file itself: its layout, and writes that are durable or do not happen.
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { DatabaseSync, type SQLInputValue, type StatementSync } from 'node:sqlite';
import { Refusal, refuse } from '@shared/refusal';

export const FORMAT_VERSION = 1;

/** "SpWd" */
const APPLICATION_ID = 0x53705764;

const SCHEMA = `
  CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID;
  CREATE TABLE entities (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
  CREATE TABLE journal (
    step INTEGER PRIMARY KEY, thread INTEGER NOT NULL, label TEXT NOT NULL,
    changes TEXT NOT NULL, library_changes TEXT NOT NULL
  ) STRICT;
  CREATE TABLE log (
    id INTEGER PRIMARY KEY, step INTEGER NOT NULL, abandoned INTEGER NOT NULL, written_at INTEGER NOT NULL,
    session INTEGER NOT NULL, kind TEXT NOT NULL, is_public INTEGER NOT NULL, amends INTEGER NOT NULL,
    folded_text TEXT NOT NULL, entry TEXT NOT NULL
  ) STRICT;
  CREATE INDEX log_by_step ON log (step) WHERE NOT abandoned;
  CREATE INDEX log_amendments ON log (id) WHERE amends;
  CREATE TABLE library (id INTEGER PRIMARY KEY, kind TEXT NOT NULL, folded_name TEXT NOT NULL, entry TEXT NOT NULL) STRICT;
  CREATE INDEX library_by_name ON library (kind, folded_name, entry ->> 'tags');
  CREATE TABLE pictures (hash TEXT PRIMARY KEY, type TEXT NOT NULL, bytes BLOB NOT NULL) STRICT;
  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${FORMAT_VERSION};`;

// Not WAL: GMs copy the file while it is open, and a copy without its log would lack the latest steps.
const DURABILITY = 'PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON;';

const LOCK_PATIENCE_MS = 1000;

export class Database {
  private readonly statements = new Map<string, StatementSync>();
  private revision: string | undefined;

  private constructor(private readonly sqlite: DatabaseSync) {}

  /** Lays out a file that is empty or not yet there, and has `fill` write its first contents in the same transaction. */
  static create(path: string, fill: (database: Database) => void): Database {
    return Database.connect(path, (database) => {
      database.sqlite.exec(DURABILITY);
      database.transaction(() => {
        database.sqlite.exec(SCHEMA);
        fill(database);
      });
    });
  }

  static open(path: string): Database {
    if (!existsSync(path)) refuse('The campaign file is no longer there. It may have been moved or renamed.');
    return Database.connect(path, (database) => {
      const pragma = (name: string) => database.get<Record<string, number>>(`PRAGMA ${name}`)?.[name];
      if (pragma('application_id') !== APPLICATION_ID) refuse('This is not a Spellwarden campaign.');
      if ((pragma('user_version') ?? 0) > FORMAT_VERSION) {
        refuse(
          'This campaign was saved by a newer Spellwarden. Update the app to open it. The file has not been changed.',
        );
      }
      database.sqlite.exec(DURABILITY);
      database.revision = database.meta<string>('revision');
    });
  }

  private static connect(path: string, prepare: (database: Database) => void): Database {
    let sqlite: DatabaseSync | undefined;
    try {
      sqlite = new DatabaseSync(path, { timeout: LOCK_PATIENCE_MS });
      // A stranger's file could hold views and triggers that call functions.
      sqlite.exec('PRAGMA trusted_schema = OFF');
      const database = new Database(sqlite);
      prepare(database);
      return database;
    } catch (error) {
      sqlite?.close();
      throw asRefusal(error, 'The campaign file could not be opened');
    }
  }

  /** All of it is written or none. Refuses if another program has replaced the file's contents since the last write. */
  write<T>(action: () => T): T {
    try {
      // SQLite trusts its cached pages if the file's change counter is the same, as a diverged copy's can be.
      this.sqlite.exec('PRAGMA shrink_memory');
      return this.transaction(() => {
        if (this.meta<string>('revision') !== this.revision)
          refuse('Another program has changed the campaign file, so nothing was saved. Open it again.');
        return action();
      });
    } catch (error) {
      throw asRefusal(error, 'That could not be saved, so nothing has changed');
    }
  }

  private transaction<T>(action: () => T): T {
    this.sqlite.exec('BEGIN IMMEDIATE');
    try {
      const result = action();
      const revision = randomUUID();
      this.setMeta('revision', revision);
      this.sqlite.exec('COMMIT');
      this.revision = revision;
      return result;
    } finally {
      if (this.sqlite.isTransaction) this.sqlite.exec('ROLLBACK');
    }
  }

  get<Row>(sql: string, ...values: SQLInputValue[]): Row | undefined {
    return this.prepared(sql).get(...values) as Row | undefined;
  }

  all<Row>(sql: string, ...values: SQLInputValue[]): Row[] {
    return this.prepared(sql).all(...values) as Row[];
  }

  /** Gives the id of the row that it inserted, if it did. */
  run(sql: string, ...values: SQLInputValue[]): number {
    return Number(this.prepared(sql).run(...values).lastInsertRowid);
  }

  meta<Value>(key: string): Value | undefined {
    const row = this.get<{ value: string }>('SELECT value FROM meta WHERE key = ?', key);
    return row && (JSON.parse(row.value) as Value);
  }

  setMeta(key: string, value: unknown): void {
    this.run('INSERT OR REPLACE INTO meta VALUES (?, ?)', key, JSON.stringify(value));
  }

  close(): void {
    this.sqlite.close();
  }

  private prepared(sql: string): StatementSync {
    const statement = this.statements.get(sql) ?? this.sqlite.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }
}

/** By SQLite's result code, where its own words would mislead a GM. */
const CAUSES: Partial<Record<number, string>> = {
  5: 'another program is using the file',
  26: 'it is not a Spellwarden campaign',
  1032: 'the file has been moved, replaced or deleted since it was opened',
};

function asRefusal(error: unknown, what: string): unknown {
  const isFromSqlite = error instanceof Error && 'errcode' in error;
  return isFromSqlite ? new Refusal(`${what}: ${CAUSES[Number(error.errcode)] ?? error.message}.`) : error;
}
