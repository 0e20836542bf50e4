// Keeping and dropping, without listing every throw: go through the values in order, and count only how many dice
// show each. Throws that leave the same dice still to be placed are then alike in all but their sum so far.
import { sum } from '../../base/breakdown';
import type { Selection } from '../expression';
import type { Budget } from './budget';
import { exactly, joined, mixed, shareOfSum, within, type Band, type Share, type Spread } from './spread';

/** Entries that are rolled apart from each other, `count` of them to each spread. */
export type Hand = { spread: Spread; count: number }[];

/** What becomes of the entries that are kept. */
export interface Sequel {
  totalOf: (kept: Hand) => Spread;
  /** Each entry adds to the total whatever the others show, so there is no need to remember them. */
  isAdditive: boolean;
}

interface Level {
  value: Spread;
  /** For each group of the hand, its ways of showing this value. */
  ways: bigint[];
  /** For each group, the first group that has the same odds from here on, as a d20 below 7 has with a d6. */
  twins: number[];
}

interface Progress {
  /** For each group, how many of its entries have no value yet. */
  unplaced: number[];
  /** Kept entries that are not in `sums`, as the place of a level and a count. */
  held: [level: number, count: number][];
  sums: Share[];
}

export function selected(hand: Hand, selections: Selection[], sequel: Sequel, budget: Budget): Spread {
  const size = sum(hand.map(({ count }) => count));
  const [above, below] = droppedAtEachEnd(size, selections);
  if (above + below === size) return sequel.totalOf([]);

  // Starting at the kept end finishes soonest, but unlike dice only become twins on the way down.
  const isDownward = hand.length > 1 || below >= above;
  const [firstKept, end] = isDownward ? [above, size - below] : [below, size - above];
  const levels = levelsOf(hand, isDownward, budget);
  const allWays = hand.reduce((all, { spread, count }) => all * spread.ways ** BigInt(count), 1n);
  const waysLeft = hand.map(({ spread }) => spread.ways);
  const totalOf = (held: Progress['held']) =>
    sequel.totalOf(held.map(([level, count]) => ({ spread: levels[level]?.value ?? exactly(0), count })));

  const finished = new RowSet(budget);
  let set = new RowSet(budget);
  set.add(
    hand.map(({ count }) => count),
    [],
    [[exactly(0), 1n]],
  );

  for (const [place, level] of levels.entries()) {
    set = set.withTwinsJoined(level.twins);
    const worths: Spread[] = [];

    for (const [group, showing] of level.ways.entries()) {
      const passing = (waysLeft[group] ?? 0n) - showing;
      waysLeft[group] = passing;
      if (showing === 0n || level.twins[group] !== group) continue;

      const next = new RowSet(budget);
      for (const { unplaced, held, sums } of set.rows()) {
        const [soFar, weight] = [mixed(sums, budget), sums.reduce((all, [, share]) => all + share, 0n)];
        const [free, placed] = [unplaced[group] ?? 0, size - sum(unplaced)];
        const record = (into: RowSet, left: number[], count: number, ways: bigint) => {
          const kept = placed + count - Math.max(placed, firstKept);
          if (kept <= 0) into.add(left, held, [[soFar, weight * ways]]);
          else if (!sequel.isAdditive) into.add(left, [...held, [place, kept]], [[soFar, weight * ways]]);
          else {
            worths[kept] ??= totalOf([[place, kept]]);
            into.add(left, held, [shareOfSum(soFar, worths[kept], weight * ways, budget)]);
          }
        };

        const needed = end - placed;
        budget.spend(3 * (Math.min(free, needed) + hand.length), allWays);
        let waysToFinish = (showing + passing) ** BigInt(free);
        for (let count = 0, ways = 1n; count <= free && count < needed; count++) {
          const waysOfTheRest = passing ** BigInt(free - count);
          if (waysOfTheRest > 0n) record(next, unplaced.with(group, free - count), count, ways);
          waysToFinish -= ways * waysOfTheRest;
          ways = (ways * showing * BigInt(free - count)) / BigInt(count + 1);
        }
        if (waysToFinish === 0n) continue;
        const others = unplaced.with(group, 0).map((count, other) => (waysLeft[other] ?? 0n) ** BigInt(count));
        record(
          finished,
          [],
          needed,
          others.reduce((all, ways) => all * ways, waysToFinish),
        );
      }
      set = next;
    }
  }

  const shares = finished.rows().flatMap(({ held, sums }): Share[] => {
    if (sequel.isAdditive) return sums;
    return [[totalOf(held), sums.reduce((all, [, share]) => all + share, 0n)]];
  });
  return mixed(shares, budget);
}

export function droppedAtEachEnd(size: number, selections: Selection[]): [above: number, below: number] {
  let [above, below] = [0, 0];
  for (const { kind, end, count } of selections) {
    const left = size - above - below;
    const dropped = kind === 'drop' ? Math.min(count, left) : Math.max(left - count, 0);
    if ((kind === 'drop') === (end === 'highest')) above += dropped;
    else below += dropped;
  }
  return [above, below];
}

/** Every value in the hand, in the order visited. Values that cannot be ranked against each other share a level. */
function levelsOf(hand: Hand, isDownward: boolean, budget: Budget): Level[] {
  budget.spend(3 * sum(hand.map(({ spread }) => spread.bands.length)));
  const values = joined(hand.flatMap(({ spread }) => spread.bands));
  budget.spend(5 * values.length * hand.length);
  const columns = hand.map(({ spread }) => waysAtEach(values, spread));
  const lastFirst = values.map((value, place) => ({
    value: within(value),
    ways: columns.map((all) => all[place] ?? 0n),
  }));
  if (!isDownward) lastFirst.reverse();

  let twins = hand.map(() => 0);
  const levels = lastFirst.map(({ value, ways }) => {
    const firstWith = new Map<string, number>();
    twins = twins.map((laterTwin, group) => {
      const odds = `${laterTwin} ${ways[group]?.toString(16)}`;
      if (!firstWith.has(odds)) firstWith.set(odds, group);
      return firstWith.get(odds) ?? group;
    });
    return { value, ways, twins };
  });
  return levels.reverse();
}

function waysAtEach(values: Band[], { bands }: Spread): bigint[] {
  let next = 0;
  return values.map(({ most }) => {
    let ways = 0n;
    for (let band = bands[next]; band && band.most <= most; band = bands[++next]) ways += band.ways;
    return ways;
  });
}

/** Throws in progress, with those that have the same future in one row. */
class RowSet {
  private readonly byFuture = new Map<string, Progress>();

  constructor(private readonly budget: Budget) {}

  add(unplaced: number[], held: Progress['held'], sums: Share[]): void {
    this.budget.spend(8 + unplaced.length + 4 * held.length);
    const future = `${unplaced.join()} ${held.join()}`;
    const row = this.byFuture.get(future);
    if (row) row.sums.push(...sums);
    else this.byFuture.set(future, { unplaced, held, sums });
  }

  rows(): Progress[] {
    return [...this.byFuture.values()];
  }

  withTwinsJoined(twins: number[]): RowSet {
    if (twins.length === 1) return this;
    const set = new RowSet(this.budget);
    for (const { unplaced, held, sums } of this.rows()) {
      const together = unplaced.map(() => 0);
      for (const [group, twin] of twins.entries()) together[twin] = (together[twin] ?? 0) + (unplaced[group] ?? 0);
      set.add(together, held, sums);
    }
    return set;
  }
}
