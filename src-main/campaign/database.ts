// The connection to a campaign file: its statements, and writes that are durable or do not happen.
import { randomUUID } from 'node:crypto';
import { existsSync, renameSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { DatabaseSync, type SQLInputValue, type StatementSync } from 'node:sqlite';
import type { Fault } from '@shared/safekeeping/calls';
import { faultAtAGlance, formatOf, isEveryPageSound, SCHEMA } from './file-layout';
import { asFileTrouble, FileTrouble } from './file-trouble';
import { FORMAT_VERSION } from './migrations';

// Not WAL: GMs copy the file while it is open, and a copy without its log would lack the latest steps.
const DURABILITY = 'PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON;';

const LOCK_PATIENCE_MS = 1000;

/** Reading every page of a larger file would hold up the launch. It is read a little later, or before the first write. */
const MOST_BYTES_CHECKED_AT_OPENING = 32 * 2 ** 20;
const LATE_CHECK_MS = 3000;

export const UNOPENED = 'The campaign file could not be opened';
const UNSAVED = 'That could not be saved, and so was not done';

export class Database {
  /** Hears of each change that fails for the file's sake, whichever feature made it. */
  onTrouble?: (trouble: FileTrouble) => void;
  /** Why the latest such change failed, until one succeeds. */
  fault: Fault | null = null;
  private readonly statements = new Map<string, StatementSync>();
  private revision: string | undefined;
  private wasReadOnly = false;
  /** Set for as long as the file's pages have not been found sound. */
  private lateCheck: NodeJS.Timeout | undefined;

  private constructor(
    private readonly path: string,
    private sqlite: DatabaseSync,
  ) {}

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
      const fault = faultAtAGlance(database.sqlite, path, newestFormat);
      if (fault) throw new FileTrouble(UNOPENED, fault);
      const isCheckedNow = isThorough || statSync(path).size <= MOST_BYTES_CHECKED_AT_OPENING;
      if (isCheckedNow && !database.isSound()) throw new FileTrouble(UNOPENED, 'damaged');
      database.sqlite.exec(DURABILITY);
      database.revision = database.meta<string>('revision');
      if (!isCheckedNow) database.lateCheck = setTimeout(() => database.checkUnasked(), LATE_CHECK_MS).unref();
    });
  }

  private static connect(path: string, failure: string, prepare: (database: Database) => void): Database {
    let sqlite: DatabaseSync | undefined;
    try {
      sqlite = new DatabaseSync(path, { timeout: LOCK_PATIENCE_MS });
      // A stranger's file could hold indexes and defaults that call functions.
      sqlite.exec('PRAGMA trusted_schema = OFF');
      const database = new Database(path, sqlite);
      prepare(database);
      return database;
    } catch (error) {
      sqlite?.close();
      throw asFileTrouble(error, failure);
    }
  }

  isSound(): boolean {
    const isSound = isEveryPageSound(this.sqlite);
    if (isSound) {
      clearTimeout(this.lateCheck);
      this.lateCheck = undefined;
    }
    return isSound;
  }

  private checkUnasked(): void {
    if (this.isAsWritten() && !this.isSound()) this.report(new FileTrouble('Nothing more can be saved', 'damaged'));
  }

  get format(): number {
    return formatOf(this.sqlite);
  }

  set format(version: number) {
    this.sqlite.exec(`PRAGMA user_version = ${version}`);
  }

  /** All of it is written or none. Refuses if another program has replaced the file's contents since the last write. */
  write<T>(action: () => T): T {
    try {
      if (this.wasReadOnly) this.reconnect();
      this.forgetPages();
      return this.transaction(() => {
        if (this.meta<string>('revision') !== this.revision) throw new FileTrouble(UNSAVED, 'changed');
        if (this.lateCheck && !this.isSound()) throw new FileTrouble(UNSAVED, 'damaged');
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
    if (!(explained instanceof FileTrouble)) return explained;
    // Sync tools put a new file in the old one's place, which SQLite takes for a move.
    const isReplaced = explained.fault === 'moved' && existsSync(this.path);
    return this.report(isReplaced ? new FileTrouble(UNSAVED, 'changed') : explained);
  }

  private report(trouble: FileTrouble): FileTrouble {
    this.fault = trouble.fault;
    this.wasReadOnly ||= trouble.fault === 'readOnly';
    this.onTrouble?.(trouble);
    return trouble;
  }

  /** A connection that found its file read-only stays so, whatever the GM has put right since. */
  private reconnect(): void {
    if (!existsSync(this.path)) throw new FileTrouble(UNSAVED, 'moved');
    const { sqlite } = Database.connect(this.path, UNSAVED, (fresh) => fresh.sqlite.exec(DURABILITY));
    this.close();
    this.statements.clear();
    this.sqlite = sqlite;
    this.wasReadOnly = false;
  }

  /** SQLite trusts its cached pages if the file's change counter is the same, as a diverged copy's can be. */
  private forgetPages(): void {
    this.sqlite.exec('PRAGMA shrink_memory');
  }

  private transaction<T>(action: () => T): T {
    this.sqlite.exec('BEGIN IMMEDIATE');
    try {
      const result = action();
      const revision = randomUUID();
      this.setMeta('revision', revision);
      this.sqlite.exec('COMMIT');
      this.revision = revision;
      this.fault = null;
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
    clearTimeout(this.lateCheck);
    this.sqlite.close();
  }

  private prepared(sql: string): StatementSync {
    const statement = this.statements.get(sql) ?? this.sqlite.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }
}
