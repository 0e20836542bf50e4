// The log's rows. None is ever rewritten: undo moves the cursor past them, and corrections are later rows.
import type { z } from 'zod';
import type { logQuery } from '@shared/contract/chronicle';
import { asTheyStand, stillCounts } from '@shared/features/chronicle/amendments';
import { isTold } from '@shared/features/chronicle/copy';
import { revalued, shiftsBy } from '@shared/features/chronicle/revalued';
import { isAmending, type Entry, type LoggedEntry } from '@shared/model/entry';
import { LogDigest, searchable } from '../chronicle/log-digest';
import type { Database } from './database';
import { fromRow } from './file-trouble';
import type { Journal } from './journal';

interface Row {
  id: number;
  step: number;
  abandoned: number;
  written_at: number;
  entry: string;
}

/** A piece of a WHERE clause with the values for its question marks, or false for none. */
export type Condition = [sql: string, ...values: (string | number)[]] | false;

/** The plus keeps SQLite walking by id, where the index on steps would have it sort the whole log. */
const STANDS = '(NOT abandoned AND +step <= ?)';

const NEWEST = Number.MAX_SAFE_INTEGER;

/** Few enough to read between two key presses. */
const PAGE = 2000;

export class LogBook {
  readonly digest: LogDigest;

  constructor(
    private readonly database: Database,
    private readonly journal: Journal,
  ) {
    this.digest = new LogDigest(database);
  }

  /** Abandons the entries of any undone step that this one replaces. */
  append(step: number, entries: readonly Entry[]): LoggedEntry[] {
    this.database.run('UPDATE log SET abandoned = 1 WHERE step >= ? AND NOT abandoned', step);
    const writtenAt = Date.now();
    return entries.map((entry) => {
      const flags = [Number(entry.public !== undefined), Number(isAmending(entry))];
      const id = this.database.run(
        'INSERT INTO log VALUES (NULL, ?, 0, ?, ?, ?, ?, ?, ?, ?)',
        ...[step, writtenAt, entry.session, entry.kind, ...flags, searchable(entry), JSON.stringify(entry)],
      );
      return { ...entry, id, step, writtenAt };
    });
  }

  entry(id: number): LoggedEntry | undefined {
    return this.read([['id = ?', id], this.stands()], 1)[0];
  }

  since({ id }: LoggedEntry): LoggedEntry[] {
    const bears: Condition = [
      `(kind IN ('damage', 'healing', 'pool', 'time') OR instr(entry, '"follows"') OR instr(entry, '"recovery"'))`,
    ];
    return this.read([['id > ?', id], bears, this.stands()]).filter(stillCounts);
  }

  latelyTold(): LoggedEntry[] {
    return this.read([['is_public'], this.stands()], PAGE).filter((entry) => entry.public && isTold(entry));
  }

  page(query: z.output<typeof logQuery>): LoggedEntry[] {
    return this.withTrueValues(this.read(this.within(query), query.limit));
  }

  ofSession(session: number): LoggedEntry[] {
    return this.read([['session = ?', session], this.stands()]);
  }

  /**
   * A session or the whole log as it stood before an entry, oldest first and with its resulting values corrected.
   * Each page comes with the share that has been read by its end.
   */
  *pages(session: number | null, before = NEWEST): Generator<{ page: LoggedEntry[]; share: number }> {
    const conditions: Condition[] = [session !== null && ['session = ?', session], this.stands()];
    const first = this.first(conditions)?.id ?? 1;
    const last = Math.min(this.written(conditions, 1)[0]?.id ?? 0, before - 1);
    // What has since been made secret is kept out of any earlier telling too.
    const amendments = this.amendmentsAfter(first).filter(({ id, retells }) => id < before || retells);
    const shifts = this.shiftsBy(amendments);
    for (let from = first; from <= last; from += PAGE) {
      const to = Math.min(from + PAGE - 1, last);
      const page = asTheyStand(this.written([['id BETWEEN ? AND ?', from, to], ...conditions]), amendments);
      yield { page: revalued(page, shifts), share: (to - first + 1) / (last - first + 1) };
    }
  }

  /** Entries, oldest first, with the values that they would have left had every correction been right from the start. */
  withTrueValues(entries: readonly LoggedEntry[]): LoggedEntry[] {
    return revalued(entries, this.shiftsBy(this.amendmentsAfter(entries[0]?.id ?? NEWEST)));
  }

  stands(): Condition {
    return [STANDS, this.journal.cursor];
  }

  within({ before, session, withUndone }: z.output<typeof logQuery>): Condition[] {
    return [
      before !== undefined && ['id < ?', before],
      session !== undefined && ['session = ?', session],
      withUndone ? [`(${STANDS} OR kind IN ('note', 'roll'))`, this.journal.cursor] : this.stands(),
    ];
  }

  amendmentsAfter(id: number): LoggedEntry[] {
    return this.written([['amends AND id > ?', id], this.stands()]);
  }

  /** The newest that match, oldest first, as they were written. */
  written(conditions: Condition[], limit = NEWEST): LoggedEntry[] {
    return this.select(conditions, 'DESC', limit).reverse();
  }

  /** The oldest that matches, as it was written. */
  first(conditions: Condition[]): LoggedEntry | undefined {
    return this.select(conditions, 'ASC', 1)[0];
  }

  private shiftsBy(amendments: LoggedEntry[]) {
    return shiftsBy(asTheyStand(amendments, amendments), (id) => this.first([['id = ?', id]]));
  }

  private read(conditions: Condition[], limit?: number): LoggedEntry[] {
    const entries = this.written(conditions, limit);
    return asTheyStand(entries, this.amendmentsAfter(entries[0]?.id ?? NEWEST));
  }

  private select(conditions: Condition[], order: 'ASC' | 'DESC', limit: number): LoggedEntry[] {
    const { cursor } = this.journal;
    const given = conditions.filter((condition) => condition !== false);
    const where = given.map(([sql]) => sql).join(' AND ') || '1';
    const sql = `SELECT id, step, abandoned, written_at, entry FROM log WHERE ${where} ORDER BY id ${order} LIMIT ?`;
    return this.database
      .all<Row>(sql, ...given.flatMap(([, ...values]) => values), limit)
      .map(({ id, step, abandoned, written_at: writtenAt, entry }) => ({
        ...fromRow<Entry>(entry),
        ...{ id, step, writtenAt },
        ...((abandoned || step > cursor) && { standing: 'undone' as const }),
      }));
  }
}
