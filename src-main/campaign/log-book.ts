// The log's rows. None is ever rewritten: undo moves the cursor past them, and corrections are later rows.
import type { z } from 'zod';
import { amended } from '@shared/chronicle/amendments';
import type { Activity, chronicleQuery, logQuery, SessionSummary } from '@shared/chronicle/calls';
import { isTold, type Audience } from '@shared/chronicle/copy';
import type { Entry, LoggedEntry } from '@shared/chronicle/entry';
import { TOPICS } from '@shared/chronicle/topics';
import { folded } from '@shared/words';
import { LogDigest, type Block } from '../chronicle/log-digest';
import type { Database } from './database';
import type { Journal } from './journal';

interface Row {
  id: number;
  step: number;
  abandoned: number;
  written_at: number;
  entry: string;
}

/** A piece of a WHERE clause with the values for its question marks, or false for none. */
type Condition = [sql: string, ...values: (string | number)[]] | false;

const SELECT = 'SELECT id, step, abandoned, written_at, entry FROM log';

/** The plus keeps SQLite walking by id, where the index on steps would have it sort the whole log. */
const STANDS = '(NOT abandoned AND +step <= ?)';

const NEWEST = Number.MAX_SAFE_INTEGER;

/** Few enough to read between two key presses. */
const PAGE = 2000;

const searchable = ({ title = '', text }: Pick<Entry, 'title' | 'text'>) => folded(`${title} ${text}`);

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
      const flags = [Number(entry.public !== undefined), Number(entry.amends !== undefined)];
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

  page(query: z.output<typeof logQuery>): LoggedEntry[] {
    return this.read(this.within(query), query.limit);
  }

  ofSession(session: number): LoggedEntry[] {
    return this.read([['session = ?', session], this.stands()]);
  }

  /** As they were written: the players have seen them, whatever became of them since. */
  latestPublic(limit: number): LoggedEntry[] {
    return this.rows([['is_public'], this.stands()], limit);
  }

  /** Newest first. */
  search(query: z.output<typeof chronicleQuery>): LoggedEntry[] {
    const { limit, only, session, withUndone, before = NEWEST } = query;
    const text = folded(query.text);
    const kinds = query.topics.flatMap((topic) => TOPICS[topic]);
    const amendments = this.amendmentsAfter(0);
    // A row holds an entry as it was first written, so one that was corrected into a match must be named.
    const corrected = amendments.flatMap(({ amends }) =>
      amends?.kind === 'correction' && amends.replacement && searchable(amends.replacement).includes(text)
        ? amends.entry
        : [],
    );
    const orCorrected = (sql: string, value: string | number): Condition => [
      `(${sql} OR +id IN (SELECT value FROM json_each(?)))`,
      value,
      JSON.stringify(corrected),
    ];
    const conditions: Condition[] = [
      text !== '' && orCorrected('instr(folded_text, ?)', text),
      only !== undefined && orCorrected('is_public = ?', Number(only === 'public')),
      kinds.length > 0 && ['kind IN (SELECT value FROM json_each(?))', JSON.stringify(kinds)],
      ...this.within({ ...query, before: undefined }),
    ];
    const mayMatch = (block: Block) =>
      (session === undefined || this.digest.of(block).sessions.includes(session)) &&
      (kinds.length === 0 || kinds.some((kind) => this.digest.of(block).kinds.includes(kind))) &&
      (text === '' ||
        this.digest.of(block).text.includes(text) ||
        corrected.some((id) => id >= block.first && id <= block.last));
    const isWanted = (entry: LoggedEntry) =>
      (isTold(entry) || (withUndone && (entry.kind === 'note' || entry.kind === 'roll'))) &&
      (entry.standing !== 'corrected' || searchable(entry).includes(text)) &&
      only !== (entry.public ? 'secret' : 'public');

    const found: LoggedEntry[] = [];
    for (const block of this.digest.blocks()) {
      if (found.length >= limit) break;
      if (block.first >= before || !mayMatch(block)) continue;
      const rows = this.rows([['id BETWEEN ? AND ?', block.first, Math.min(block.last, before - 1)], ...conditions]);
      found.push(...asTheyStand(rows, amendments).filter(isWanted).reverse());
    }
    return found.slice(0, limit);
  }

  /** A session or the whole log, oldest first, each page with the share that has been read by its end. */
  *pages(session: number | null): Generator<{ page: LoggedEntry[]; share: number }> {
    const conditions: Condition[] = [session !== null && ['session = ?', session], this.stands()];
    const [where, values] = clause(conditions);
    const { first = 1, last = 0 } =
      this.database.get<{ first: number; last: number }>(
        `SELECT min(id) AS first, max(id) AS last FROM log WHERE ${where} HAVING count(*)`,
        ...values,
      ) ?? {};
    const amendments = this.amendmentsAfter(first);
    for (let from = first; from <= last; from += PAGE) {
      const to = Math.min(from + PAGE - 1, last);
      const page = asTheyStand(this.rows([['id BETWEEN ? AND ?', from, to], ...conditions]), amendments);
      yield { page, share: (to - first + 1) / (last - first + 1) };
    }
  }

  sessions(current: number): SessionSummary[] {
    const openings = this.rows([["kind = 'session'"], this.stands()]).filter(({ title }) => title !== undefined);
    const sessions: SessionSummary[] = [];
    for (let number = 1, after = 0; number <= current; number++) {
      const [where, values] = clause([['session = ? AND id > ?', number, after], this.stands()]);
      const first = this.database.get<Row>(`${SELECT} WHERE ${where} ORDER BY id LIMIT 1`, ...values);
      if (!first) continue;
      const opening = openings.find(({ session }) => session === number);
      sessions.push({ number, title: opening?.title ?? '', began: opening?.writtenAt ?? first.written_at });
      after = first.id;
    }
    return sessions;
  }

  /** The last in which this audience saw anything happen. */
  latestSession(audience: Audience): number | undefined {
    const isStory: Condition = ["kind NOT IN ('session', 'notice')"];
    return this.rows([isStory, audience === 'players' && ['is_public'], this.stands()], 1)[0]?.session;
  }

  activity(session: number): Activity {
    // Notes and rolls are also made while preparing, so they do not start a session.
    const [played] = this.rows([["kind NOT IN ('note', 'roll', 'notice')"], this.stands()], 1);
    return {
      writtenAt: this.rows([], 1)[0]?.writtenAt ?? null,
      isInSession: session === 1 || played?.session === session,
    };
  }

  private stands(): Condition {
    return [STANDS, this.journal.cursor];
  }

  private within({ before, session, withUndone }: z.output<typeof logQuery>): Condition[] {
    return [
      before !== undefined && ['id < ?', before],
      session !== undefined && ['session = ?', session],
      withUndone ? [`(${STANDS} OR kind IN ('note', 'roll'))`, this.journal.cursor] : this.stands(),
    ];
  }

  private amendmentsAfter(id: number): LoggedEntry[] {
    return this.rows([['amends AND id > ?', id], this.stands()]);
  }

  private read(conditions: Condition[], limit?: number): LoggedEntry[] {
    const entries = this.rows(conditions, limit);
    return asTheyStand(entries, this.amendmentsAfter(entries[0]?.id ?? NEWEST));
  }

  /** The newest that match, oldest first, as they were written. */
  private rows(conditions: Condition[], limit = NEWEST): LoggedEntry[] {
    const { cursor } = this.journal;
    const [where, values] = clause(conditions);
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

function clause(conditions: Condition[]): [where: string, values: (string | number)[]] {
  const given = conditions.filter((condition) => condition !== false);
  return [given.map(([sql]) => sql).join(' AND ') || '1', given.flatMap(([, ...values]) => values)];
}

/** Applies the amendments, having first set aside those that cannot reach these entries, as most in a long log cannot. */
function asTheyStand(entries: LoggedEntry[], amendments: LoggedEntry[]): LoggedEntry[] {
  if (entries.length === 0) return entries;
  const ids = new Set(entries.map(({ id }) => id));
  const corrections = amendments.filter(({ amends }) => amends?.kind === 'correction' && ids.has(amends.entry));
  const lastStep = [...entries, ...corrections].reduce((last, { step }) => Math.max(last, step), 0);
  const relevant = amendments.filter(({ id, amends }) =>
    amends?.kind === 'correction'
      ? ids.has(amends.entry)
      : id > (entries[0]?.id ?? 0) && (amends?.afterStep ?? 0) < lastStep,
  );
  return entries.map((entry) => (entry.standing ? entry : amended(entry, relevant)));
}
