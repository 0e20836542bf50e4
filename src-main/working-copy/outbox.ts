// The writes that a working copy owes to the GM's file, and how they get there.
import { statSync } from 'node:fs';
import type { DatabaseSync } from 'node:sqlite';
import type { Fault } from '@shared/contract/safekeeping';
import type { Database } from '../campaign/database';
import { faultAtAGlance, formatOf, isIntact } from '../campaign/file-layout';
import { asFileTrouble, faultOf, FileTrouble } from '../campaign/file-trouble';
import { metaOf, transact, withFile } from '../campaign/sqlite';

/** Drops the tables that only a working copy has. */
export const WITHOUT_OUTBOX = 'DROP TABLE IF EXISTS outbox; DROP TABLE IF EXISTS origin';

// Each row of the outbox leads from the revision in the row before it to its own.
const TABLES = `
  CREATE TABLE outbox (id INTEGER PRIMARY KEY, revision TEXT NOT NULL, changeset BLOB NOT NULL) STRICT;
  CREATE TABLE origin (file TEXT NOT NULL) STRICT`;

const UNSAVED = 'The campaign file could not be saved';

const PASSING: (Fault | undefined)[] = ['locked', 'full', 'failing', 'unreachable'];

const revisionOf = (sqlite: DatabaseSync) => metaOf<string>(sqlite, 'revision') ?? '';

/** From now on, each write joins the outbox in its own transaction. */
export function startOutbox(database: Database, onPosted: () => void): void {
  database.sqlite.exec(`${WITHOUT_OUTBOX}; ${TABLES}`);
  database.run("INSERT INTO outbox VALUES (0, ?, x'')", revisionOf(database.sqlite));
  database.recorder = (changeset, revision) => {
    database.run('INSERT INTO outbox VALUES (NULL, ?, ?)', revision, changeset);
    onPosted();
  };
}

/** Until this is done, a working copy that a crash leaves behind is not delivered anywhere. */
export const addressOutbox = (database: Database, file: string): void =>
  void database.run('INSERT INTO origin VALUES (?)', file);

/** Undefined if it holds nothing that was written after the file was opened. */
export function addressOf(working: string): string | undefined {
  const sql = 'SELECT file FROM origin WHERE EXISTS (SELECT 1 FROM outbox WHERE id > 0)';
  try {
    return withFile(working, (sqlite) => sqlite.prepare(sql).get()?.file?.toString());
  } catch (error) {
    if (PASSING.includes(faultOf(error))) throw error;
    // It was never finished, or a power cut came before its first sync.
    return undefined;
  }
}

export const lastPosted = (database: Database): number =>
  database.get<{ id: number }>('SELECT max(id) AS id FROM outbox')?.id ?? 0;

/** What is known of the GM's file: the last row of the outbox that it holds, and how it looked from outside then. */
export interface Receipt {
  id: number;
  look: string | null;
}

export function lookOf(file: string): string | null {
  const stats = statSync(file, { bigint: true, throwIfNoEntry: false });
  return stats ? `${stats.ino} ${stats.size} ${stats.mtimeNs}` : null;
}

/** Brings the file up to a row of the outbox in one durable transaction, or leaves it alone and says why not. */
export function deliver(working: string, file: string, last: Receipt, through: number): Receipt {
  try {
    const look = lookOf(file);
    if (look === null) throw new FileTrouble(UNSAVED, 'moved');
    if (look === last.look && through === last.id) return last;

    return withFile(working, (source) => {
      const id = withFile(file, (target) => {
        if (look !== last.look) vet(target, file, () => placeOf(target, source, last));
        return placeOf(target, source, last) >= through ? through : catchUp(target, source, last, through);
      });
      // It may have been replaced while it was being written, and then its new look must not pass for ours.
      const receipt = { id, look: lookOf(file) };
      withFile(file, (target) => placeOf(target, source, receipt));
      foldLog(source, working, id);
      return receipt;
    });
  } catch (error) {
    const fault = faultOf(error);
    if (fault === 'foreign') throw new FileTrouble(UNSAVED, 'changed');
    throw fault === 'missing' ? new FileTrouble(UNSAVED, 'moved') : asFileTrouble(error, UNSAVED);
  }
}

/** Something has touched the file. A sync tool may have put back the very same campaign, which does no harm. */
function vet(target: DatabaseSync, file: string, findPlace: () => void): void {
  const fault = faultAtAGlance(target, file);
  if (fault) throw new FileTrouble(UNSAVED, fault === 'damaged' ? fault : 'changed');
  findPlace();
  if (!isIntact(target)) throw new FileTrouble(UNSAVED, 'damaged');
}

/** A revision from before the last delivery is somebody's doing too, and is not written over. */
function placeOf(target: DatabaseSync, source: DatabaseSync, last: Receipt): number {
  const row = source.prepare('SELECT id FROM outbox WHERE id >= ? AND revision = ?').get(last.id, revisionOf(target));
  if (!row) throw new FileTrouble(UNSAVED, 'changed');
  return Number(row.id);
}

function catchUp(target: DatabaseSync, source: DatabaseSync, last: Receipt, through: number): number {
  // Not WAL: GMs copy the file while it is open, and a copy without its log would lack the latest steps.
  target.exec('PRAGMA journal_mode = DELETE');
  return transact(target, () => {
    let reached = placeOf(target, source, last);
    const due = source.prepare('SELECT id, changeset FROM outbox WHERE id > ? AND id <= ? ORDER BY id');
    for (const { id, changeset } of due.iterate(reached, through)) {
      if (!target.applyChangeset(changeset as Uint8Array)) throw new FileTrouble(UNSAVED, 'damaged');
      reached = Number(id);
    }
    if (formatOf(target) !== formatOf(source)) target.exec(`PRAGMA user_version = ${formatOf(source)}`);
    return reached;
  });
}

const MOST_LOG_BYTES = 8 * 2 ** 20;

/**
 * Empties the working copy's write-ahead log now and then. That takes syncs, and so does the first write after it,
 * which is why both happen here and not on a key's path.
 */
function foldLog(source: DatabaseSync, working: string, delivered: number): void {
  if ((statSync(`${working}-wal`, { throwIfNoEntry: false })?.size ?? 0) < MOST_LOG_BYTES) return;
  // Main waits while this holds the lock, so it gives way at once and tries again after the next delivery.
  source.exec('PRAGMA synchronous = NORMAL; PRAGMA secure_delete = OFF; PRAGMA busy_timeout = 0');
  try {
    source.exec('PRAGMA wal_checkpoint(PASSIVE); PRAGMA wal_checkpoint(TRUNCATE)');
    source.prepare('DELETE FROM outbox WHERE id < ?').run(delivered);
  } catch (error) {
    if (faultOf(error) !== 'locked') throw error;
  }
}
