import type { z } from 'zod';
import { wordsSought } from '@shared/base/words';
import type { chronicleQuery } from '@shared/contract/chronicle';
import { asTheyStand } from '@shared/features/chronicle/amendments';
import { isTold } from '@shared/features/chronicle/copy';
import { withdrawnBy } from '@shared/features/chronicle/retellings';
import { TOPICS } from '@shared/features/chronicle/topics';
import type { LoggedEntry } from '@shared/model/entry';
import type { Condition, LogBook } from '../campaign/log-book';
import { searchable, type Block } from './log-digest';

/** Newest first. */
export function searchLog(log: LogBook, query: z.output<typeof chronicleQuery>): LoggedEntry[] {
  const { limit, only, session, withUndone, before = Number.MAX_SAFE_INTEGER } = query;
  const words = wordsSought(query.text);
  const hasAll = (text: string) => words.every((word) => text.includes(word));
  const kinds = query.topics.flatMap((topic) => TOPICS[topic]);
  const amendments = log.amendmentsAfter(0);
  // A row holds an entry as it was first written, so one that may have been corrected into a match must be named.
  const corrected = amendments.flatMap(({ amends }) => {
    if (amends?.kind !== 'correction') return [];
    const restated = amends.restates?.map(({ entry }) => entry) ?? [];
    return amends.replacement && hasAll(searchable(amends.replacement)) ? [amends.entry, ...restated] : restated;
  });
  const orCorrected = (sql: string, value: string | number, ids = corrected): Condition => [
    `(${sql} OR +id IN (SELECT value FROM json_each(?)))`,
    value,
    JSON.stringify(ids),
  ];
  const conditions: Condition[] = [
    ...words.map((word) => orCorrected('instr(folded_text, ?)', word)),
    only !== undefined &&
      orCorrected('is_public = ?', Number(only === 'public'), [...corrected, ...withdrawnBy(amendments)]),
    kinds.length > 0 && ['kind IN (SELECT value FROM json_each(?))', JSON.stringify(kinds)],
    ...log.within({ ...query, before: undefined }),
  ];
  const mayMatch = (block: Block) =>
    (session === undefined || log.digest.of(block).sessions.includes(session)) &&
    (kinds.length === 0 || kinds.some((kind) => log.digest.of(block).kinds.includes(kind))) &&
    (words.length === 0 ||
      (hasAll(log.digest.of(block).text) && log.digest.of(block).text.split('\n').some(hasAll)) ||
      corrected.some((id) => id >= block.first && id <= block.last));
  const isWanted = (entry: LoggedEntry) =>
    (isTold(entry) || (withUndone && (entry.kind === 'note' || entry.kind === 'roll'))) &&
    hasAll(searchable(entry)) &&
    only !== (entry.public ? 'secret' : 'public');

  const found: LoggedEntry[] = [];
  for (const block of log.digest.blocks()) {
    if (found.length >= limit) break;
    if (block.first >= before || !mayMatch(block)) continue;
    const rows = log.written([['id BETWEEN ? AND ?', block.first, Math.min(block.last, before - 1)], ...conditions]);
    found.push(...asTheyStand(rows, amendments).filter(isWanted).reverse());
  }
  return log.withTrueValues(found.slice(0, limit).reverse()).reverse();
}
