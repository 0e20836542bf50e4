// The SQLite file itself: its layout, and writes that are durable or do not happen.
import { randomUUID } from 'node:crypto';
import { existsSync, renameSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { DatabaseSync, type SQLInputValue, type StatementSync } from 'node:sqlite';
import { asFileTrouble, FileTrouble } from './file-trouble';
import { FORMAT_VERSION } from './migrations';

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
  CREATE INDEX log_by_session ON log (session);
  CREATE INDEX log_session_marks ON log (id) WHERE kind = 'session';
  CREATE TABLE library (id INTEGER PRIMARY KEY, kind TEXT NOT NULL, folded_name TEXT NOT NULL, entry TEXT NOT NULL) STRICT;
  CREATE INDEX library_by_name ON library (kind, folded_name, entry ->> 'tags');
  CREATE TABLE pictures (hash TEXT PRIMARY KEY, type TEXT NOT NULL, bytes BLOB NOT NULL) STRICT;
  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${FORMAT_VERSION};`;

// Not WAL: GMs copy the file while it is open, and a copy without its log would lack the latest steps.
const DURABILITY = 'PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON;';

const LOCK_PATIENCE_MS = 1000;

/** Reading every page of a larger file would hold up the launch. Its backups check it instead. */
const MOST_BYTES_CHECKED_AT_OPENING = 32 * 2 ** 20;

export const UNOPENED = 'The campaign file could not be opened';
const UNSAVED = 'That could not be saved, and so was not done';

export class Database {
  /** Hears of each change that fails for the file's sake, whichever feature made it. */
  onTrouble?: (trouble: FileTrouble) => void;
  private readonly statements = new Map<string, StatementSync>();
  private revision: string | undefined;

  private constructor(private readonly sqlite: DatabaseSync) {}

  /** Lays out a file that is empty or not yet there, and has `fill` write its first contents in the same transaction. */
  static create(path: string, fill: (database: Database) => void): Database {
    return Database.connect(path, 'The campaign file could not be made', (database) => {
      database.sqlite.exec(DURABILITY);
      database.transaction(() => {
        database.sqlite.exec(SCHEMA);
        database.setMeta('identity', randomUUID());
        fill(database);
      });
    });
  }

  static open(path: string, { newestFormat = FORMAT_VERSION, isThorough = false } = {}): Database {
    if (!existsSync(path)) throw new FileTrouble(UNOPENED, 'missing');
    return Database.connect(path, UNOPENED, (database) => {
      const fault = database.fault(path, newestFormat, isThorough);
      if (fault) throw new FileTrouble(UNOPENED, fault);
      database.sqlite.exec(DURABILITY);
      database.revision = database.meta<string>('revision');
    });
  }

  private static connect(path: string, failure: string, prepare: (database: Database) => void): Database {
    let sqlite: DatabaseSync | undefined;
    try {
      sqlite = new DatabaseSync(path, { timeout: LOCK_PATIENCE_MS });
      // A stranger's file could hold indexes and defaults that call functions.
      sqlite.exec('PRAGMA trusted_schema = OFF');
      const database = new Database(sqlite);
      prepare(database);
      return database;
    } catch (error) {
      sqlite?.close();
      throw asFileTrouble(error, failure);
    }
  }

  private fault(path: string, newestFormat: number, isThorough: boolean) {
    if (this.pragma('application_id') !== APPLICATION_ID) return statSync(path).size === 0 ? 'empty' : 'foreign';
    if (this.format > newestFormat) return 'newer';
    // We make neither, and either would run a stranger's SQL.
    if (this.format < 1 || this.get("SELECT 1 FROM sqlite_schema WHERE type IN ('trigger', 'view')")) return 'foreign';
    const { size } = statSync(path);
    // SQLite would read the missing part of a last page as zeros.
    if (size < Number(this.pragma('page_count')) * Number(this.pragma('page_size'))) return 'damaged';
    const isChecked = isThorough || size <= MOST_BYTES_CHECKED_AT_OPENING;
    return isChecked && !this.isSound() ? 'damaged' : null;
  }

  /** Reads every page. */
  isSound(): boolean {
    try {
      return this.pragma('quick_check') === 'ok';
    } catch {
      return false;
    }
  }

  get format(): number {
    return Number(this.pragma('user_version'));
  }

  set format(version: number) {
    this.sqlite.exec(`PRAGMA user_version = ${version}`);
  }

  /** All of it is written or none. Refuses if another program has replaced the file's contents since the last write. */
  write<T>(action: () => T): T {
    try {
      this.forgetPages();
      return this.transaction(() => {
        if (this.meta<string>('revision') !== this.revision) throw new FileTrouble(UNSAVED, 'changed');
        return action();
      });
    } catch (error) {
      throw this.reported(error);
    }
  }

  /** For the reading that leads up to a write. If it fails because the file is no longer ours, that is the reason given. */
  prepareWrite<T>(action: () => T): T {
    try {
      return action();
    } catch (error) {
      const isExplained = asFileTrouble(error, UNSAVED) instanceof FileTrouble;
      throw this.reported(isExplained || this.isAsWritten() ? error : new FileTrouble(UNSAVED, 'changed'));
    }
  }

  /** Whether the file can be read, and holds just what was last written here. */
  isAsWritten(): boolean {
    try {
      this.forgetPages();
      return this.meta<string>('revision') === this.revision;
    } catch {
      return false;
    }
  }

  /** The copy appears checked and complete, or not at all. `amend` may change it first. */
  copyTo(path: string, amend?: (copy: Database) => void): void {
    const draft = join(dirname(path), `.${randomUUID()}.part`);
    try {
      this.run('VACUUM INTO ?', draft);
      const copy = Database.open(draft, { newestFormat: this.format, isThorough: true });
      try {
        if (amend) copy.write(() => amend(copy));
      } finally {
        copy.close();
      }
      renameSync(draft, path);
    } catch (error) {
      if (existsSync(draft)) rmSync(draft);
      throw asFileTrouble(error, `${basename(path)} could not be saved`);
    }
  }

  private reported(error: unknown): unknown {
    const explained = asFileTrouble(error, UNSAVED);
    if (explained instanceof FileTrouble) this.onTrouble?.(explained);
    return explained;
  }

  /** SQLite trusts its cached pages if the file's change counter is the same, as a diverged copy's can be. */
  private forgetPages(): void {
    this.sqlite.exec('PRAGMA shrink_memory');
  }

  private pragma(name: string): unknown {
    return this.get<Record<string, unknown>>(`PRAGMA ${name}`)?.[name];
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
