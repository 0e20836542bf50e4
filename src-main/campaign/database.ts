// A connection to a campaign: its statements, and writes that happen whole and keep the checksum true.
import { randomUUID } from 'node:crypto';
import { existsSync, statSync } from 'node:fs';
import type { DatabaseSync, SQLInputValue, StatementSync } from 'node:sqlite';
import { checksumOf, runningChecksum } from './checksum';
import { faultAtAGlance, formatOf, isIntact, SCHEMA } from './file-layout';
import { asFileTrouble, FileTrouble, fromRow, UNOPENED } from './file-trouble';
import { FORMAT_VERSION } from './migrations';
import { connect, transact } from './sqlite';

/** Reading all of a larger file would hold up the launch. Whoever opens one has it checked in the background. */
const MOST_BYTES_CHECKED_AT_OPENING = 4 * 2 ** 20;

export class Database {
  /** Is given each write's rows, as an SQLite changeset, inside the transaction that wrote them. */
  recorder?: (changeset: Uint8Array, revision: string) => void;
  private readonly statements = new Map<string, StatementSync>();
  private readonly checksum: { sum: number };

  private constructor(
    readonly sqlite: DatabaseSync,
    /** Whether all of it has been found intact. */
    readonly isChecked: boolean,
  ) {
    this.checksum = runningChecksum(sqlite);
  }

  /** Lays out a file that is empty or not yet there, and has `fill` write its first contents. */
  static create(path: string, fill: (database: Database) => void): Database {
    return Database.connect(path, 'The campaign file could not be made', (sqlite) => {
      transact(sqlite, () => sqlite.exec(SCHEMA));
      const database = new Database(sqlite, true);
      database.write(() => {
        database.setMeta('identity', randomUUID());
        fill(database);
      });
      return database;
    });
  }

  static open(path: string, newestFormat = FORMAT_VERSION): Database {
    if (!existsSync(path)) throw new FileTrouble(UNOPENED, 'missing');
    return Database.connect(path, UNOPENED, (sqlite) => {
      const fault = faultAtAGlance(sqlite, path, newestFormat);
      if (fault) throw new FileTrouble(UNOPENED, fault);
      // A migration would give damaged rows a true checksum.
      const isCheckedNow = formatOf(sqlite) < newestFormat || statSync(path).size <= MOST_BYTES_CHECKED_AT_OPENING;
      if (isCheckedNow && !isIntact(sqlite)) throw new FileTrouble(UNOPENED, 'damaged');
      return new Database(sqlite, isCheckedNow);
    });
  }

  private static connect(path: string, failure: string, prepare: (sqlite: DatabaseSync) => Database): Database {
    let sqlite: DatabaseSync | undefined;
    try {
      sqlite = connect(path);
      return prepare(sqlite);
    } catch (error) {
      sqlite?.close();
      throw asFileTrouble(error, failure);
    }
  }

  get format(): number {
    return formatOf(this.sqlite);
  }

  set format(version: number) {
    this.sqlite.exec(`PRAGMA user_version = ${version}`);
  }

  /** All of it is written or none, under a new revision. */
  write<T>(action: () => T): T {
    const session = this.recorder && this.sqlite.createSession();
    try {
      return transact(this.sqlite, () => {
        this.checksum.sum = this.meta<number>('checksum') ?? checksumOf(this.sqlite);
        const result = action();
        const revision = randomUUID();
        this.setMeta('revision', revision);
        this.setMeta('checksum', this.checksum.sum);
        if (session) this.recorder?.(session.changeset(), revision);
        return result;
      });
    } catch (error) {
      throw asFileTrouble(error, 'That could not be saved, and so was not done');
    } finally {
      session?.close();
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
    return row && fromRow<Value>(row.value);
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
