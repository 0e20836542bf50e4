// The lines between a mistake and its correction were written with the pool's value as it wrongly stood.
import { sum } from '../../base/breakdown';
import { movementInWords, resultInWords } from '../../kernel/wording/pools';
import type { LoggedEntry, Wording } from '../../model/entry';
import type { Movement, MovementEvent } from '../../model/events';
import type { Line } from '../../model/line';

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
    return sum(offsets) === 0 ? entry : reworded(entry, moved, offsets);
  });
}

/** What the movement would have left, if that can be told. */
function trueValue({ kind, amount, moved, overkill, left }: MovementEvent, off: number): number | undefined {
  const wasCutShort = kind === 'damage' ? overkill > 0 : Math.abs(moved) < amount;
  const value = left.value + off;
  const isPossible = left.isHealth && left.max === null ? value <= 0 : value >= 0 && value <= (left.max ?? Infinity);
  return isPossible && !wasCutShort ? value : undefined;
}

/** As each audience knew them when the entry was written. */
function nameIn({ statistic, public: told }: Wording, role: 'actor' | 'target'): Line | undefined {
  const gm = statistic?.[role];
  return gm === undefined ? undefined : { gm, players: told?.statistic?.[role] ?? null };
}

function reworded(entry: LoggedEntry, event: MovementEvent, offsets: number[]): LoggedEntry {
  const off = sum(offsets);
  const value = trueValue(event, off);
  const deed = movementInWords(event, nameIn(entry, 'target'), nameIn(entry, 'actor'));
  const result = value === undefined ? '' : resultInWords({ ...event.left, value });
  // Health that a correction gave back was there for this blow to take, unless earlier blows took it.
  const givenBack = Number.isNaN(off) ? sum(offsets.filter((by) => by > 0)) : off;
  const regained = Math.max(0, givenBack - (event.earlierOverkill ?? 0));

  function toldTo<Worded extends Wording>(audience: keyof Line, wording: Worded): Worded {
    const { text, statistic } = wording;
    // A corrected entry is worded with no value.
    if (statistic?.value === undefined || entry.standing === 'corrected') return wording;
    const words = deed[audience] ?? '';
    // One that an older version worded otherwise keeps its words.
    const isWordedSo = text === words + resultInWords(event.left);
    const overkill = Math.max(0, (statistic.overkill ?? 0) - regained) || undefined;
    return { ...wording, text: isWordedSo ? words + result : text, statistic: { ...statistic, value, overkill } };
  }
  return { ...toldTo('gm', entry), public: entry.public && toldTo('players', entry.public) };
}
