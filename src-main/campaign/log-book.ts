// The log's rows. None is ever rewritten: undo moves the cursor past them, and corrections are later rows.
import type { z } from 'zod';
import { amended } from '@shared/chronicle/amendments';
import type { Entry, LoggedEntry } from '@shared/chronicle/entry';
import type { logQuery } from '@shared/chronicle/calls';
import { folded } from '@shared/words';
import type { Database } from './database';
import type { Journal } from './journal';

interface Row {
  id: number;
  step: number;
  abandoned: number;
  written_at: number;
  entry: string;
}

const SELECT = 'SELECT id, step, abandoned, written_at, entry FROM log';

/** The plus keeps SQLite walking by id, where the index on steps would have it sort the whole log. */
const STANDS = '(NOT abandoned AND +step <= ?)';

const NEWEST = Number.MAX_SAFE_INTEGER;

export class LogBook {
  constructor(
    private readonly database: Database,
    private readonly journal: Journal,
  ) {}

  /** Abandons the entries of any undone step that this one replaces. */
  append(step: number, entries: readonly Entry[]): LoggedEntry[] {
    this.database.run('UPDATE log SET abandoned = 1 WHERE step >= ? AND NOT abandoned', step);
    const writtenAt = Date.now();
    return entries.map((entry) => {
      const flags = [Number(entry.public !== undefined), Number(entry.amends !== undefined)];
      const text = folded(`${entry.title ?? ''} ${entry.text}`);
      const id = this.database.run(
        'INSERT INTO log VALUES (NULL, ?, 0, ?, ?, ?, ?, ?, ?, ?)',
        ...[step, writtenAt, entry.session, entry.kind, ...flags, text, JSON.stringify(entry)],
      );
      return { ...entry, id, step, writtenAt };
    });
  }

  entry(id: number): LoggedEntry | undefined {
    return this.read(`id = ? AND ${STANDS}`, [id, this.journal.cursor], 1)[0];
  }

  page({ before = NEWEST, limit, session, withUndone }: z.output<typeof logQuery>): LoggedEntry[] {
    const where = `id < ? AND (? IS NULL OR session = ?) AND (${STANDS} OR (? AND kind IN ('note', 'roll')))`;
    return this.read(where, [before, session ?? null, session ?? null, this.journal.cursor, Number(withUndone)], limit);
  }

  ofSession(session: number): LoggedEntry[] {
    return this.read(`session = ? AND ${STANDS}`, [session, this.journal.cursor], NEWEST);
  }

  /** As they were written: the players have seen them, whatever became of them since. */
  latestPublic(limit: number): LoggedEntry[] {
    return this.rows(`is_public AND ${STANDS}`, [this.journal.cursor], limit);
  }

  /** The newest that match, oldest first, as they now stand. */
  private read(where: string, values: (number | null)[], limit: number): LoggedEntry[] {
    const entries = this.rows(where, values, limit);
    const amendments = this.rows(
      `amends AND id > ? AND ${STANDS}`,
      [entries[0]?.id ?? NEWEST, this.journal.cursor],
      NEWEST,
    );
    return entries.map((entry) => (entry.standing ? entry : amended(entry, amendments)));
  }

  private rows(where: string, values: (number | null)[], limit: number): LoggedEntry[] {
    const { cursor } = this.journal;
    return this.database
      .all<Row>(`${SELECT} WHERE ${where} ORDER BY id DESC LIMIT ?`, ...values, limit)
      .map(({ id, step, abandoned, written_at: writtenAt, entry }) => ({
        ...(JSON.parse(entry) as Entry),
        ...{ id, step, writtenAt },
        ...((abandoned || step > cursor) && { standing: 'undone' as const }),
      }))
      .reverse();
  }
}
