import type { z } from 'zod';
import { refuse } from '@shared/base/refusal';
import { checked, type Id } from '@shared/base/schemas';
import { folded } from '@shared/base/words';
import { libraryQuery, type LibraryFilter, type TagCount } from '@shared/contract/library';
import { isSame, type Change } from '@shared/kernel/changes';
import type { EntryKind, LibraryEntry, Shelf } from '@shared/kernel/library';
import type { Database } from './database';
import { fromRow } from './file-trouble';

/** An entry's tags as JSON, spelled as in the index `library_by_name`, which then answers for them. */
const TAGS = "entry ->> 'tags'";

/** Each word must be in the name or in a tag, and each chosen tag must be there. */
function conditionsOf({ kind, text, tags }: LibraryFilter): { where: string; values: string[] } {
  const terms: [sql: string, ...values: string[]][] = kind ? [['kind = ?', kind]] : [];
  for (const word of new Set(folded(text).split(' ').filter(Boolean))) {
    // Punctuation would match the JSON around the tags.
    if (/["\\,[\]%_]/.test(word)) terms.push(['instr(folded_name, ?)', word]);
    else terms.push([`(instr(folded_name, ?) OR ${TAGS} LIKE ?)`, word, `%${word}%`]);
  }
  for (const tag of tags) terms.push([`instr(${TAGS}, ?)`, JSON.stringify(tag)]);
  return { where: terms.map(([sql]) => sql).join(' AND ') || '1', values: terms.flatMap(([, ...values]) => values) };
}

/** The library's rows, which are read as they are needed and never held in memory. */
export class LibraryShelf implements Shelf {
  constructor(private readonly database: Database) {}

  get(id: Id): LibraryEntry | undefined {
    return this.read('id = ?', Number(id))[0];
  }

  named(kind: EntryKind, name: string): LibraryEntry | undefined {
    return this.read('kind = ? AND folded_name = ?', kind, folded(name))[0];
  }

  allNamed(kind: EntryKind, names: readonly string[]): LibraryEntry[] {
    const list = JSON.stringify(names.map(folded));
    return this.read('kind = ? AND folded_name IN (SELECT value FROM json_each(?))', kind, list);
  }

  all(kind: EntryKind): LibraryEntry[] {
    return this.matching({ kind, text: '', tags: [] });
  }

  size(): number {
    return this.database.get<{ size: number }>('SELECT count(*) AS size FROM library')?.size ?? 0;
  }

  /** In the order of their names. */
  search(query: z.input<typeof libraryQuery>): LibraryEntry[] {
    const { ids, offset, limit, ...filter } = checked(libraryQuery, query);
    if (ids) return ids.flatMap((id) => this.get(id) ?? []);
    const { where, values } = conditionsOf(filter);
    // The index alone finds the page, so that the rows before it are never read.
    const page = `SELECT id FROM library WHERE ${where} ORDER BY kind, folded_name LIMIT ? OFFSET ?`;
    return this.read(`id IN (${page}) ORDER BY kind, folded_name`, ...values, limit, offset);
  }

  matching(filter: LibraryFilter): LibraryEntry[] {
    const { where, values } = conditionsOf(filter);
    return this.read(`${where} ORDER BY kind, folded_name`, ...values);
  }

  /** In the order of their names, from the index alone. */
  idsOf(filter: LibraryFilter): Id[] {
    const { where, values } = conditionsOf(filter);
    const sql = `SELECT id FROM library WHERE ${where} ORDER BY kind, folded_name`;
    return this.database.all<{ id: number }>(sql, ...values).map(({ id }) => `${id}`);
  }

  /** With `before`, only those that come before that name, which gives its place in the list. */
  count(filter: LibraryFilter, before?: string): number {
    const { where, values } = conditionsOf(filter);
    const sql = `SELECT count(*) AS found FROM library WHERE ${where}`;
    const row =
      before === undefined
        ? this.database.get<{ found: number }>(sql, ...values)
        : this.database.get<{ found: number }>(`${sql} AND folded_name < ?`, ...values, folded(before));
    return row?.found ?? 0;
  }

  /** The most used first. */
  tags(kind: EntryKind): TagCount[] {
    const counts = new Map<string, number>();
    // Counted here, because with GROUP BY SQLite reads the rows instead of the index.
    const sql = `SELECT group_concat(${TAGS}) AS lists FROM library WHERE kind = ?`;
    const lists = this.database.get<{ lists: string | null }>(sql, kind)?.lists ?? '';
    for (const tag of fromRow<string[][]>(`[${lists}]`).flat()) counts.set(tag, (counts.get(tag) ?? 0) + 1);
    return [...counts]
      .map(([tag, count]) => ({ tag, count }))
      .sort((a, b) => b.count - a.count || a.tag.localeCompare(b.tag));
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
      .map(({ entry }) => fromRow<LibraryEntry>(entry));
  }
}
