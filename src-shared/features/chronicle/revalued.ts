// The lines between a mistake and its correction were written with the pool's value as it wrongly stood.
// A correction now restates them. For older ones, which did not, they are shifted here as they are read.
import { sum } from '../../base/breakdown';
import { resultInWords } from '../../kernel/wording/pools';
import type { LoggedEntry, Wording } from '../../model/entry';
import type { Movement, MovementEvent } from '../../model/events';

/** How far a pool's value was off in the entries between two ids. */
interface Shift extends Pick<Movement, 'owner' | 'pool'> {
  after: number;
  before: number;
  /** NaN if that cannot be told. */
  by: number;
}

const movementIn = (wording?: Wording | null): MovementEvent | undefined =>
  wording?.event?.type === 'movement' ? wording.event : undefined;

/** The amendments come oldest first. `asWritten` finds an entry as it was before any of them. */
export function shiftsBy(amendments: readonly LoggedEntry[], asWritten: (id: number) => Wording | undefined): Shift[] {
  const latest = new Map<number, Wording | null>();
  return amendments.flatMap(({ id, amends, standing }) => {
    if (amends?.kind !== 'correction' || standing) return [];
    const wrong = movementIn(latest.get(amends.entry) ?? asWritten(amends.entry));
    const right = movementIn(amends.replacement);
    latest.set(amends.entry, amends.replacement);
    if (amends.restates) return [];
    const shift = ({ owner, pool }: Movement, by: number) => ({ owner, pool, by, after: amends.entry, before: id });
    return [
      ...(wrong ? [shift(wrong, -wrong.moved)] : []),
      ...(right ? [shift(right, right.overkill > 0 ? NaN : right.moved)] : []),
      ...(amends.cancels ?? []).flatMap((cancelled) => {
        const moved = movementIn(latest.get(cancelled) ?? asWritten(cancelled));
        return moved ? { ...shift(moved, -moved.moved), after: cancelled } : [];
      }),
    ];
  });
}

/** The entries with the values that they would have left. Where a pool's floor or ceiling leaves that open, with none. */
export function revalued(entries: readonly LoggedEntry[], shifts: readonly Shift[]): LoggedEntry[] {
  const [first, last] = [entries[0]?.id ?? 0, entries.at(-1)?.id ?? 0];
  const near = shifts.filter(({ after, before }) => after < last && before > first);
  return entries.map((entry) => {
    const moved = movementIn(entry);
    if (!moved) return entry;
    const applies = ({ owner, pool, after, before }: Shift) =>
      owner === moved.owner && pool === moved.pool && after < entry.id && entry.id < before;
    const offsets = near.filter(applies).map(({ by }) => by);
    if (sum(offsets) === 0) return entry;
    const reworded = rewording(moved, offsets);
    return { ...reworded(entry), public: entry.public && reworded(entry.public) };
  });
}

/** What the movement would have left, if that can be told. */
function trueValue({ kind, amount, moved, overkill, left }: MovementEvent, off: number): number | undefined {
  const wasCutShort = kind === 'damage' ? overkill > 0 : Math.abs(moved) < amount;
  const value = left.value + off;
  const isPossible = left.isHealth && left.max === null ? value <= 0 : value >= 0 && value <= (left.max ?? Infinity);
  return isPossible && !wasCutShort ? value : undefined;
}

/** Only the result is worded again. The rest keeps the names and the secrets that it was written with. */
function rewording(event: MovementEvent, offsets: number[]) {
  const off = sum(offsets);
  const value = trueValue(event, off);
  const [wrong, right] = [
    resultInWords(event.left),
    value === undefined ? '' : resultInWords({ ...event.left, value }),
  ];
  // Health that a correction gave back was there for this blow to take, unless earlier blows took it.
  const givenBack = Number.isNaN(off) ? sum(offsets.filter((by) => by > 0)) : off;
  const regained = Math.max(0, givenBack - (event.earlierOverkill ?? 0));

  return <Worded extends Wording>(wording: Worded): Worded => {
    const { text, statistic } = wording;
    if (statistic?.value === undefined || !text.endsWith(wrong)) return wording;
    const overkill = Math.max(0, (statistic.overkill ?? 0) - regained) || undefined;
    return { ...wording, text: text.slice(0, -wrong.length) + right, statistic: { ...statistic, value, overkill } };
  };
}
