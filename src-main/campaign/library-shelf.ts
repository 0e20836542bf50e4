import type { z } from 'zod';
import type { libraryQuery } from '@shared/library/calls';
import { isSame, type Change } from '@shared/journal/changes';
import type { EntryKind, LibraryEntry, Shelf } from '@shared/library/library';
import { refuse } from '@shared/refusal';
import type { Id } from '@shared/schemas';
import { folded } from '@shared/words';
import type { Database } from './database';

/** The library's rows, which are read as they are needed and never held in memory. */
export class LibraryShelf implements Shelf {
  constructor(private readonly database: Database) {}

  get(id: Id): LibraryEntry | undefined {
    return this.read('id = ?', Number(id))[0];
  }

  named(kind: EntryKind, name: string): LibraryEntry | undefined {
    return this.read('kind = ? AND folded_name = ?', kind, folded(name))[0];
  }

  size(): number {
    return this.database.get<{ size: number }>('SELECT count(*) AS size FROM library')?.size ?? 0;
  }

  /** By name. */
  search({ kind, text, ids, limit }: z.output<typeof libraryQuery>): LibraryEntry[] {
    if (ids) return ids.flatMap((id) => this.get(id) ?? []);
    const order = 'AND instr(folded_name, ?) ORDER BY kind, folded_name LIMIT ?';
    return kind
      ? this.read(`kind = ? ${order}`, kind, folded(text), limit)
      : this.read(`1 ${order}`, folded(text), limit);
  }

  put(entry: LibraryEntry): void {
    this.database.run(
      'INSERT OR REPLACE INTO library VALUES (?, ?, ?, ?)',
      Number(entry.id),
      entry.kind,
      folded(entry.name),
      JSON.stringify(entry),
    );
  }

  apply(changes: readonly Change[]): void {
    for (const {
      path: [id = ''],
      before,
      after,
    } of changes) {
      if (!isSame(this.get(id), before)) refuse('The campaign’s history does not fit its library.');
      if (after) this.put(after as LibraryEntry);
      else this.database.run('DELETE FROM library WHERE id = ?', Number(id));
    }
  }

  private read(where: string, ...values: (string | number)[]): LibraryEntry[] {
    return this.database
      .all<{ entry: string }>(`SELECT entry FROM library WHERE ${where}`, ...values)
      .map(({ entry }) => JSON.parse(entry) as LibraryEntry);
  }
}
