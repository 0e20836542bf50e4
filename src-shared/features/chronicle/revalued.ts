// The lines between a mistake and its correction were written with the pool's value as it wrongly stood.
import { sum } from '../../base/breakdown';
import type { Fact, LoggedEntry, Movement, Wording } from '../../model/entry';

type Moved = Extract<Fact, Movement>;

/** How far a pool's value was off in the entries between two ids. */
interface Shift extends Pick<Movement, 'owner' | 'pool'> {
  after: number;
  before: number;
  /** NaN if that cannot be told. */
  by: number;
}

const movementIn = (wording?: Wording | null): Moved | undefined =>
  wording?.fact?.kind === 'effect' ? undefined : wording?.fact;

/** The amendments come oldest first. `asWritten` finds an entry as it was before any of them. */
export function shiftsBy(amendments: readonly LoggedEntry[], asWritten: (id: number) => Wording | undefined): Shift[] {
  const latest = new Map<number, Wording | null>();
  return amendments.flatMap(({ id, amends, standing }) => {
    if (amends?.kind !== 'correction' || standing) return [];
    const wrong = movementIn(latest.get(amends.entry) ?? asWritten(amends.entry));
    const right = movementIn(amends.replacement);
    latest.set(amends.entry, amends.replacement);
    const shift = ({ owner, pool }: Moved, by: number) => ({ owner, pool, by, after: amends.entry, before: id });
    return [
      ...(wrong ? [shift(wrong, -wrong.moved)] : []),
      ...(right ? [shift(right, right.overkill > 0 ? NaN : right.moved)] : []),
    ];
  });
}

/** How a movement's line ends: " → 13/20", " → 4" or " → 7 taken". */
const RESULT = / → -?\d+(\/(\d+)| taken)?$/;

/** The entries with the values that they would have left. Where a pool's floor or ceiling leaves that open, with none. */
export function revalued(entries: readonly LoggedEntry[], shifts: readonly Shift[]): LoggedEntry[] {
  const [first, last] = [entries[0]?.id ?? 0, entries.at(-1)?.id ?? 0];
  const near = shifts.filter(({ after, before }) => after < last && before > first);
  return entries.map((entry) => {
    const moved = movementIn(entry);
    if (!moved) return entry;
    const applies = ({ owner, pool, after, before }: Shift) =>
      owner === moved.owner && pool === moved.pool && after < entry.id && entry.id < before;
    const off = sum(near.filter(applies).map(({ by }) => by));
    if (off === 0) return entry;
    const wasCutShort = moved.kind === 'damage' ? moved.overkill > 0 : Math.abs(moved.moved) < moved.amount;
    const by = wasCutShort ? NaN : off;
    return { ...shifted(entry, by), public: entry.public && shifted(entry.public, by) };
  });
}

function shifted<Worded extends Wording>(wording: Worded, by: number): Worded {
  const { text, statistic } = wording;
  const [result, unit = '', max] = RESULT.exec(text) ?? [];
  if (!result || statistic?.value === undefined) return wording;
  const value = statistic.value + by;
  const shown = unit === ' taken' ? 0 - value : value;
  const isPossible = shown >= 0 && shown <= Number(max ?? Infinity);
  return {
    ...wording,
    text: text.replace(RESULT, isPossible ? ` → ${shown}${unit}` : ''),
    statistic: { ...statistic, value: isPossible ? value : undefined },
  };
}
