// SQLite notices a broken page, but not a changed byte within a sound one. So a campaign stores the sum of its rows'
// CRCs. A sum ignores their order, so a write need only subtract the rows that go and add those that come.
import type { DatabaseSync } from 'node:sqlite';
import { crc32 } from 'node:zlib';

/** Part of the format: stored checksums rest on these names, in this order. */
export const COLUMNS = {
  meta: ['key', 'value'],
  entities: ['key', 'value'],
  journal: ['step', 'thread', 'label', 'changes', 'library_changes'],
  log: ['id', 'step', 'abandoned', 'written_at', 'session', 'kind', 'is_public', 'amends', 'folded_text', 'entry'],
  library: ['id', 'kind', 'folded_name', 'entry'],
  pictures: ['hash', 'type', 'bytes'],
};
export type TableName = keyof typeof COLUMNS;
export const TABLES = Object.keys(COLUMNS) as TableName[];

/** SQL for the bytes of a row. The checksum's own row has none. */
function bytesOf(table: TableName, row: string): string {
  const cells = [`'${table}'`, ...COLUMNS[table].map((column) => `${row}.${column}`)];
  const bytes = `CAST(${cells.join(' || char(31) || ')} AS BLOB)`;
  return table === 'meta' ? `iif(${row}.key = 'checksum', NULL, ${bytes})` : bytes;
}

const plus = (sum: number, sign: number, bytes: unknown) =>
  bytes instanceof Uint8Array ? (sum + sign * crc32(bytes)) >>> 0 : sum;

/** Reads every row. */
export function checksumOf(sqlite: DatabaseSync): number {
  let sum = 0;
  sqlite.function('count_row', (bytes) => (sum = plus(sum, 1, bytes)));
  for (const table of TABLES) sqlite.prepare(`SELECT count(count_row(${bytesOf(table, table)})) FROM ${table}`).get();
  return sum;
}

/** Follows every row that this connection writes, whichever feature writes it. The triggers are not stored. */
export function runningChecksum(sqlite: DatabaseSync): { sum: number } {
  const running = { sum: 0 };
  sqlite.function('tally', (sign, bytes) => (running.sum = plus(running.sum, Number(sign), bytes)));
  // Without this, a row that INSERT OR REPLACE pushes out sets off no trigger.
  sqlite.exec('PRAGMA recursive_triggers = ON');
  for (const table of TABLES) {
    const [goes, comes] = [`tally(-1, ${bytesOf(table, 'old')})`, `tally(1, ${bytesOf(table, 'new')})`];
    for (const [event, calls] of Object.entries({ INSERT: comes, DELETE: goes, UPDATE: `${goes}, ${comes}` }))
      sqlite.exec(`CREATE TEMP TRIGGER ${table}_${event} AFTER ${event} ON main.${table} BEGIN SELECT ${calls}; END`);
  }
  return running;
}
