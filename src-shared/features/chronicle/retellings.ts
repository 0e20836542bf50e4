import type { LoggedEntry, Retelling } from '../../model/entry';

/** The latest for each entry that has one, by its id. The rows are given oldest first. */
export const retellingsIn = (rows: readonly LoggedEntry[]): Map<number, Retelling> =>
  new Map(rows.flatMap(({ retells = [] }) => retells.map((one) => [one.entry, one] as const)));

/** The entries that were public as they were written, and are so no longer. */
export const withdrawnBy = (rows: readonly LoggedEntry[]): number[] =>
  [...retellingsIn(rows).values()].flatMap((one) => (one.public ? [] : one.entry));

/** With the players' wording as it now stands. No rewind takes that back, as none reveals the hidden. */
export function retold(entries: LoggedEntry[], rows: readonly LoggedEntry[]): LoggedEntry[] {
  const retellings = retellingsIn(rows);
  if (retellings.size === 0) return entries;
  return entries.map((entry) => {
    const retelling = retellings.get(entry.id);
    if (!retelling) return entry;
    const { entrants = entry.entrants, identities = entry.identities } = retelling;
    return { ...entry, public: retelling.public, entrants, identities };
  });
}
