// Deals out values one at a time, best first, asking how many pieces of each stack show that value. This tells which
// are kept and which match without listing throws. Stacks whose futures are alike merge, so few cases stay open.
import type { Budget } from './budget';
import type { Counts, Packing } from './packing';

export interface Stack {
  count: number;
  /** The marks of one piece at each value that it can show. */
  byValue: Map<number, Counts>;
  isRanked: boolean;
  canMatch: boolean;
  /** The marks for not keeping a piece. */
  spare: number;
}

export interface Deal {
  /** In the order in which they are kept when their values are equal. */
  stacks: Stack[];
  isDownward: boolean;
  /** Of the ranked pieces in the order dealt, those from `firstKept` up to `end` are kept. */
  firstKept: number;
  end: number;
  /** The marks for keeping a piece. */
  worthOf: (value: number) => number;
}

/** What a piece can still show, once the values before `value` are ruled out. */
interface Future {
  value: number;
  /** Of so many pieces that all show `value`. */
  showing: (count: number) => Counts;
  next: Future | undefined;
  /** Futures are alike while pieces are being kept if they share the first, and afterwards if they share the second. */
  ids: [keeping: number, afterwards: number];
  whole: () => Whole;
}

/** A future without its order, which is all that matters once nothing is left to keep or match. */
interface Whole {
  id: number;
  counts: Counts;
  of: (count: number) => Counts;
}

/** The throws that have the same pieces left. */
interface Row {
  left: number[];
  /** Ranked pieces dealt so far, up to `end`. */
  placed: number;
  /** Pieces that match on the value being dealt. */
  run: number;
  counts: Counts;
}

export class Dealer {
  private readonly ids = new Map<string, number>();
  private readonly starts: (Future | undefined)[];
  private readonly values: number[];

  constructor(
    private readonly deal: Deal,
    private readonly packing: Packing,
    private readonly budget: Budget,
  ) {
    const inOrder = (values: Iterable<number>) => [...values].sort((a, b) => (deal.isDownward ? b - a : a - b));
    this.values = inOrder(new Set(deal.stacks.flatMap(({ byValue }) => [...byValue.keys()])));
    this.starts = deal.stacks.map((stack) =>
      inOrder(stack.byValue.keys()).reduceRight<Future | undefined>(
        (next, value) => this.future(stack, value, next),
        undefined,
      ),
    );
  }

  /** The throws in which no more than `mostAlike` pieces match. */
  counts(mostAlike: number): Counts {
    const { stacks, end } = this.deal;
    const futures = [...this.starts];
    const settled = new Settled(this.packing, this.budget);
    const left = stacks.map(({ count }) => count);
    let rows: Row[] = [{ left, placed: 0, run: 0, counts: new Map([[end === 0 ? this.spareOf(left) : 0, 1n]]) }];

    for (const value of this.values) {
      this.budget.spend(stacks.length);
      const last = futures.findLastIndex((future) => future?.value === value);
      for (const [at, stack] of stacks.entries()) {
        const future = futures[at];
        if (future?.value !== value || rows.length === 0) continue;
        futures[at] = future.next;
        const set = new RowSet(futures, end, this.budget);
        for (const row of rows) {
          const free = row.left[at] ?? 0;
          const matches = stack.canMatch && mostAlike < Infinity;
          const most = matches ? Math.min(free, mostAlike - row.run) : free;
          for (let count = future.next ? 0 : free; count <= most; count++) {
            const left = row.left.with(at, free - count);
            const placed = stack.isRanked ? Math.min(row.placed + count, end) : row.placed;
            const run = at === last ? 0 : row.run + (matches ? count : 0);
            const ranking = this.rankingMarks(row.placed, placed, count, stack, left, value);
            const into =
              placed === end && mostAlike === Infinity ? settled.at(left, futures) : set.at(left, placed, run);
            const choices = choose(free, count);
            for (const [marks, ways] of future.showing(count)) {
              this.packing.pour(into, row.counts, this.packing.joined(marks, ranking), ways * choices);
            }
          }
        }
        rows = set.rows();
      }
    }
    for (const row of rows) this.packing.pour(settled.at(row.left, futures), row.counts, 0, 1n);
    return settled.total();
  }

  /** What is kept and what is spare, when `count` pieces take the number placed from `before` to `after`. */
  private rankingMarks(before: number, after: number, count: number, stack: Stack, left: number[], value: number) {
    if (after === before) return 0;
    const { firstKept, end, worthOf } = this.deal;
    const kept = Math.max(after - Math.max(before, firstKept), 0);
    const spare = Math.max(kept < count ? stack.spare : 0, after === end ? this.spareOf(left) : 0);
    return kept * worthOf(value) + spare;
  }

  private spareOf(left: number[]): number {
    return this.deal.stacks.reduce((most, { spare }, at) => (left[at] ? Math.max(most, spare) : most), 0);
  }

  private future({ byValue, isRanked, canMatch, spare }: Stack, value: number, next: Future | undefined): Future {
    const counts = byValue.get(value) ?? new Map<number, bigint>();
    const step = `${value} ${canMatch} ${this.textOf(counts)}`;
    const ids: Future['ids'] = [
      this.idOf(`${isRanked} ${spare} ${step} ${next?.ids[0]}`),
      this.idOf(`${step} ${next?.ids[1]}`),
    ];
    let whole: Whole | undefined;
    const future: Future = {
      value,
      next,
      ids,
      showing: this.packing.powersOf(counts),
      whole: () => (whole ??= this.wholeOf(future)),
    };
    return future;
  }

  private wholeOf(first: Future): Whole {
    const counts: Counts = new Map();
    for (let future: Future | undefined = first; future; future = future.next) {
      this.packing.pour(counts, future.showing(1), 0, 1n);
    }
    return { id: this.idOf(this.textOf(counts)), counts, of: this.packing.powersOf(counts) };
  }

  private textOf(counts: Counts): string {
    this.budget.spend(10 + 2 * counts.size);
    return [...counts].join(';');
  }

  private idOf(text: string): number {
    const id = this.ids.get(text) ?? this.ids.size;
    this.ids.set(text, id);
    return id;
  }
}

function choose(all: number, some: number): bigint {
  let ways = 1n;
  for (let taken = 0; taken < some; taken++) ways = (ways * BigInt(all - taken)) / BigInt(taken + 1);
  return ways;
}

/** Open rows, with each piece moved to the last stack that has the same future. */
class RowSet {
  private readonly byKey = new Map<string, Row>();
  private readonly twins: number[][];

  constructor(
    futures: (Future | undefined)[],
    private readonly end: number,
    private readonly budget: Budget,
  ) {
    budget.spend(10 + futures.length ** 2 / 8);
    this.twins = [0, 1].map((stage) => {
      const ids = futures.map((future) => future?.ids[stage]);
      return ids.map((id) => ids.lastIndexOf(id));
    });
  }

  at(unmerged: number[], placed: number, run: number): Counts {
    this.budget.spend(4 + unmerged.length / 2);
    const left = unmerged.map(() => 0);
    this.twins[Number(placed === this.end)]?.forEach((twin, at) => {
      left[twin] = (left[twin] ?? 0) + (unmerged[at] ?? 0);
    });
    const key = String.fromCharCode(placed, run, ...left);
    let row = this.byKey.get(key);
    if (!row) this.byKey.set(key, (row = { left, placed, run, counts: new Map() }));
    return row.counts;
  }

  rows(): Row[] {
    return [...this.byKey.values()];
  }
}

/** Rows in which order no longer matters, so that the pieces left can simply be thrown. */
class Settled {
  private readonly byKey = new Map<string, { rest: [Whole, number][]; counts: Counts }>();

  constructor(
    private readonly packing: Packing,
    private readonly budget: Budget,
  ) {}

  at(left: number[], futures: (Future | undefined)[]): Counts {
    this.budget.spend(4 + left.length);
    const rest: [Whole, number][] = [];
    left.forEach((count, at) => {
      const whole = count > 0 && futures[at]?.whole();
      if (!whole) return;
      const twin = rest.find(([{ id }]) => id === whole.id);
      if (twin) twin[1] += count;
      else rest.push([whole, count]);
    });
    rest.sort(([a], [b]) => a.id - b.id);
    const key = rest.reduce((text, [{ id }, count]) => `${text}${id} ${count},`, '');
    let row = this.byKey.get(key);
    if (!row) this.byKey.set(key, (row = { rest, counts: new Map() }));
    return row.counts;
  }

  total(): Counts {
    const total: Counts = new Map();
    for (const { rest, counts } of this.byKey.values()) {
      const thrown = rest.reduce<Counts>(
        (all, [whole, count]) => this.packing.product(all, whole.of(count)),
        new Map([[0, 1n]]),
      );
      this.packing.product(counts, thrown, total);
    }
    return total;
  }
}
