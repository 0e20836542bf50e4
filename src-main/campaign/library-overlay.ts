// The game's entries as one campaign has them: less those that the GM has edited, replaced or deleted, and with
// those that the campaign has kept and the game has dropped.
import type { Id } from '@shared/base/schemas';
import { folded } from '@shared/base/words';
import { entryKey, entryKind, type EntryKind, type LibraryEntry } from '@shared/kernel/library';
import { FIRST_CONTENT_ID } from '@shared/library/content-ids';
import type { Contents } from '@shared/library/contents';
import type { Database } from './database';
import { LibraryRows, type Row } from './library-rows';

export interface Offer {
  /** As the game writes it, under the id that the campaign knows it by. Missing if the game has dropped it. */
  written?: LibraryEntry;
  kept?: Row;
}

const NAMESAKES = `SELECT folded_name AS name FROM library
  WHERE kind = ? AND folded_name IN (SELECT value FROM json_each(?))`;

/** It holds until the rows or the game change. */
export class Overlay {
  readonly offers = new Map<Id, Offer>();
  private readonly ids = new Map<string, Id>();
  private readonly listed: [id: number, kind: EntryKind, name: string, entry: { tags: string[] }][] = [];
  private readonly indexes = new Map<EntryKind | undefined, string>();

  constructor(
    database: Database,
    readonly contents: Contents,
  ) {
    for (const kept of new LibraryRows(database).where("kind = 'kept'")) {
      const latest = contents.named(kept.kind, kept.name);
      const written = latest && { ...latest, id: kept.id };
      this.offer(written ?? kept, { written, kept });
    }
    const stored = database.all<{ id: number }>('SELECT id FROM library WHERE id >= ?', FIRST_CONTENT_ID);
    const storedIds = new Set(stored.map(({ id }) => `${id}`));
    for (const kind of entryKind.options) {
      const entries = contents.all.filter((entry) => entry.kind === kind && !storedIds.has(entry.id));
      const names = JSON.stringify(entries.map(({ name }) => folded(name)));
      const replaced = new Set(database.all<{ name: string }>(NAMESAKES, kind, names).map(({ name }) => name));
      for (const written of entries) {
        if (!replaced.has(folded(written.name)) && !this.idOf(kind, written.name)) this.offer(written, { written });
      }
    }
  }

  idOf(kind: EntryKind, name: string): Id | undefined {
    return this.ids.get(entryKey(kind, name));
  }

  /** What a search goes by, as a JSON list of rows in the columns of the table `library`. */
  index(kind: EntryKind | undefined): string {
    const index = this.indexes.get(kind) ?? JSON.stringify(this.listed.filter(([, its]) => !kind || its === kind));
    this.indexes.set(kind, index);
    return index;
  }

  private offer({ id, kind, name, tags }: LibraryEntry, offer: Offer): void {
    this.offers.set(id, offer);
    this.ids.set(entryKey(kind, name), id);
    this.listed.push([Number(id), kind, folded(name), { tags }]);
  }
}
