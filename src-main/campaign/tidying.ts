// Taking out of a campaign what it no longer needs, or should not pass on. Each is called inside a write.
import { randomUUID } from 'node:crypto';
import type { Entry } from '@shared/model/entry';
import { searchable } from '../chronicle/log-digest';
import type { Database } from './database';
import { Journal } from './journal';

/** Every place that can name a picture, the small ones first. Undo can bring back whatever the journal names. */
const TEXTS = [
  ['entities', 'value'],
  ['meta', 'value'],
  ['library', 'entry'],
  ['journal', 'changes'],
  ['journal', 'library_changes'],
];

const UNREACHABLE = TEXTS.map(([table, text]) => `NOT EXISTS (SELECT 1 FROM ${table} WHERE instr(${text}, hash))`);

export const unreachablePictures = (database: Database): string[] =>
  database
    .all<{ hash: string }>(`SELECT hash FROM pictures WHERE ${UNREACHABLE.join(' AND ')}`)
    .map(({ hash }) => hash);

export function dropPictures(database: Database, hashes = unreachablePictures(database)): void {
  for (const hash of hashes) database.run('DELETE FROM pictures WHERE hash = ?', hash);
}

/** Listed by what stays, so that a setting which is added later is left out until someone has thought about it. */
const SHARED_META = ['cursor', 'checksum', 'screenSettings'];

/** Writes each edit of a note into the note itself, so that nothing is left of what it said before. */
function settleNotes(database: Database): void {
  const edits = database.all<{ id: number; edit: string; note: string }>(
    `SELECT edits.id, edits.entry AS edit, notes.entry AS note FROM log AS edits
     JOIN log AS notes ON notes.id = edits.entry ->> '$.amends.entry' AND notes.kind = 'note'
     WHERE edits.amends ORDER BY edits.id`,
  );
  for (const { id, edit, note } of edits) {
    const { amends } = JSON.parse(edit) as Entry;
    if (amends?.kind !== 'correction') continue;
    database.run('DELETE FROM log WHERE id IN (?, ?)', id, amends.replacement ? id : amends.entry);
    const settled = { ...(JSON.parse(note) as Entry), public: undefined, ...amends.replacement };
    const values = [Number(!!settled.public), searchable(settled), JSON.stringify(settled), amends.entry];
    database.run('UPDATE log SET is_public = ?, folded_text = ?, entry = ? WHERE id = ?', ...values);
  }
}

/** Leaves the campaign as it stands, and nothing of what was undone, removed or replaced on the way there. */
export function forgetThePast(database: Database): void {
  const journal = new Journal(database);
  database.run('DELETE FROM log WHERE abandoned OR step > ?', journal.cursor);
  settleNotes(database);
  database.run('DELETE FROM meta WHERE key NOT IN (SELECT value FROM json_each(?))', JSON.stringify(SHARED_META));
  database.setMeta('identity', randomUUID());
  journal.forgetUpTo(journal.cursor);
}
