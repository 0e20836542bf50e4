// How every connection to a campaign is made and used.
import { existsSync } from 'node:fs';
import { DatabaseSync } from 'node:sqlite';
import { FileTrouble, fromRow, UNOPENED } from './file-trouble';

const LOCK_PATIENCE_MS = 1000;

// A stranger's file could hold indexes and defaults that call functions, and what is deleted must not linger in a file
// that may be shared. `fullfsync` is what makes a sync real on macOS.
const SETTINGS = 'PRAGMA trusted_schema = OFF; PRAGMA secure_delete = ON; PRAGMA fullfsync = ON';

export function connect(path: string): DatabaseSync {
  const sqlite = new DatabaseSync(path, { timeout: LOCK_PATIENCE_MS });
  try {
    sqlite.exec(`${SETTINGS}; PRAGMA synchronous = EXTRA`);
    return sqlite;
  } catch (error) {
    sqlite.close();
    throw error;
  }
}

/** Holds the file open no longer than it must. SQLite would make an empty one where there is none. */
export function withFile<T>(path: string, use: (sqlite: DatabaseSync) => T): T {
  if (!existsSync(path)) throw new FileTrouble(UNOPENED, 'missing');
  const sqlite = connect(path);
  try {
    return use(sqlite);
  } finally {
    sqlite.close();
  }
}

/** All of it is written or none. */
export function transact<T>(sqlite: DatabaseSync, action: () => T): T {
  sqlite.exec('BEGIN IMMEDIATE');
  try {
    const result = action();
    sqlite.exec('COMMIT');
    return result;
  } finally {
    if (sqlite.isTransaction) sqlite.exec('ROLLBACK');
  }
}

export const pragma = (sqlite: DatabaseSync, name: string): unknown => sqlite.prepare(`PRAGMA ${name}`).get()?.[name];

export function metaOf<Value>(sqlite: DatabaseSync, key: string): Value | undefined {
  const row = sqlite.prepare('SELECT value FROM meta WHERE key = ?').get(key);
  return row && fromRow<Value>(String(row.value));
}
