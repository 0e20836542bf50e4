// What a campaign file holds, and how to tell whether a file is one.
import { statSync } from 'node:fs';
import type { DatabaseSync } from 'node:sqlite';
import type { Fault } from '@shared/contract/safekeeping';
import { checksumOf, TABLES, type TableName } from './checksum';
import { faultOf } from './file-trouble';
import { FORMAT_VERSION } from './migrations';
import { metaOf, pragma } from './sqlite';

/** "SpWd" */
const APPLICATION_ID = 0x53705764;

export const SCHEMA = `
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

export const formatOf = (sqlite: DatabaseSync): number => Number(pragma(sqlite, 'user_version'));

/** What is wrong with the file, as far as can be told without reading all of it. */
export function faultAtAGlance(sqlite: DatabaseSync, path: string, newestFormat = FORMAT_VERSION): Fault | null {
  const { size } = statSync(path);
  if (pragma(sqlite, 'application_id') !== APPLICATION_ID) return size === 0 ? 'empty' : 'foreign';
  if (formatOf(sqlite) > newestFormat) return 'newer';
  // We make neither, and either would run a stranger's SQL.
  const bringsSql = sqlite.prepare("SELECT 1 FROM sqlite_schema WHERE type IN ('trigger', 'view')").get();
  if (formatOf(sqlite) < 1 || bringsSql) return 'foreign';
  if (!TABLES.every((table) => isLaidOut(sqlite, table))) return 'damaged';
  // SQLite would read the missing part of a last page as zeros.
  return size < Number(pragma(sqlite, 'page_count')) * Number(pragma(sqlite, 'page_size')) ? 'damaged' : null;
}

const isLaidOut = (sqlite: DatabaseSync, table: TableName) =>
  sqlite.prepare("SELECT 1 FROM sqlite_schema WHERE type = 'table' AND name = ? AND instr(?, sql)").get(table, SCHEMA);

/** Format 1 has no checksum. Its migration checks the state and the library against their schemas. */
const GARBLED_ROWS = `
  SELECT 1 FROM meta WHERE NOT json_valid(value) UNION ALL
  SELECT 1 FROM journal WHERE NOT (json_valid(changes) AND json_valid(library_changes)) UNION ALL
  SELECT 1 FROM log WHERE NOT json_valid(entry)`;

/** Reads every page, index and row, as of one moment. */
export function isIntact(sqlite: DatabaseSync): boolean {
  sqlite.exec('SAVEPOINT checking');
  try {
    if (pragma(sqlite, 'integrity_check') !== 'ok') return false;
    const stored = metaOf<number>(sqlite, 'checksum');
    if (stored !== undefined) return stored === checksumOf(sqlite);
    return formatOf(sqlite) === 1 && !sqlite.prepare(GARBLED_ROWS).get();
  } catch (error) {
    if (faultOf(error) === 'locked') throw error;
    return false;
  } finally {
    if (sqlite.isTransaction) sqlite.exec('RELEASE checking');
  }
}
