// The odds of one number, and the ways in which such odds combine.
// Explosions cannot be followed for ever, so some throws are known only to land within bounds. Carrying those bounds
// along shows which totals they can never touch, and the count for each of those is exact.
import { calculatedBounds, negated, type Bounds } from '../bounds';
import type { Operator } from '../expression';
import { greatestCommonDivisor } from '../fraction';
import type { Budget } from './budget';

export interface Band extends Bounds {
  ways: bigint;
}

export interface Spread {
  /** Lowest first, and never overlapping. */
  bands: Band[];
  ways: bigint;
}

/** One of several things that may happen, with its weight among them and perhaps a number to add to it. */
export type Share = [outcome: Spread, weight: bigint, shift?: number];

/** What an operation costs before it has touched a band. */
const OVERHEAD = 8;

export const isExact = ({ least, most }: Bounds): boolean => least === most;

export const within = ({ least, most }: Bounds): Spread => ({ bands: [{ least, most, ways: 1n }], ways: 1n });

export const exactly = (value: number): Spread => within({ least: value, most: value });

export const spreadOf = (bands: Band[]): Spread => ({ bands, ways: bands.reduce((all, { ways }) => all + ways, 0n) });

export const extentOf = ({ bands }: Spread): Bounds => ({
  least: bands[0]?.least ?? Infinity,
  most: bands.at(-1)?.most ?? -Infinity,
});

/** Sorts bands and joins those that overlap. */
export function joined(bands: Band[]): Band[] {
  const result: Band[] = [];
  for (const { least, most, ways } of bands.toSorted((a, b) => (a.least < b.least ? -1 : Number(a.least > b.least)))) {
    const last = result.at(-1);
    if (last && least <= last.most) {
      last.most = Math.max(last.most, most);
      last.ways += ways;
    } else result.push({ least, most, ways });
  }
  return result;
}

/** Bands, lowest first, to be moved along by `shift` and counted `factor` times. */
interface Layer {
  bands: Band[];
  shift: number;
  factor: bigint;
}

/** Adds layers up. Nearly all the work passes through here, so values that lie close together skip the sorting. */
function stacked(layers: Layer[], largest: bigint, budget: Budget): Band[] {
  const size = layers.reduce((all, { bands }) => all + bands.length, 0);
  budget.spend(size, largest);
  const lowest = layers.reduce(
    (low, { bands, shift }) => Math.min(low, shift + (bands.find(isExact)?.least ?? Infinity)),
    Infinity,
  );
  const close: (bigint | undefined)[] = [];
  const apart: Band[] = [];
  for (const { bands, shift, factor } of layers) {
    for (const { least, most, ways } of bands) {
      const place = least + shift - lowest;
      if (least === most && place < 2 * size) close[place] = (close[place] ?? 0n) + ways * factor;
      else apart.push({ least: least + shift, most: most + shift, ways: ways * factor });
    }
  }

  budget.spend(close.length + 4 * apart.length);
  const sums: Band[] = [];
  close.forEach((ways, place) => {
    if (ways) sums.push({ least: lowest + place, most: lowest + place, ways });
  });
  return apart.length > 0 ? joined([...sums, ...apart]) : sums;
}

export function mapped({ bands, ways }: Spread, change: (bounds: Bounds) => Bounds, budget: Budget): Spread {
  budget.spend(OVERHEAD + 3 * bands.length);
  const changed = bands.map((band) => {
    const { least, most } = change(band);
    return { least, most, ways: band.ways };
  });
  return { bands: joined(changed), ways };
}

/** Exactly one of the shares happens. */
export function mixed(shares: Share[], budget: Budget): Spread {
  const possible = shares.filter(([, weight]) => weight > 0n);
  const [first] = possible;
  if (first && possible.length === 1 && !first[2]) return first[0];

  // The least scale at which every share's weight divides evenly among its ways.
  let scale = 1n;
  for (const [{ ways }, weight] of possible) {
    budget.spend(OVERHEAD, weight * scale);
    const rest = (weight * scale) % ways;
    if (rest === 0n) continue;
    budget.spendOnReducing(ways);
    scale *= ways / greatestCommonDivisor(ways, rest);
  }

  const ways = scale * possible.reduce((all, [, weight]) => all + weight, 0n);
  const layers = possible.map(([spread, weight, shift = 0]) => ({
    bands: spread.bands,
    shift,
    factor: (weight * scale) / spread.ways,
  }));
  return { bands: stacked(layers, ways, budget), ways };
}

/** Arithmetic on two numbers that are rolled apart. */
export function calculated(operator: Operator, left: Spread, right: Spread, budget: Budget): Spread {
  if (operator === '+') return added(left, right, budget);
  if (operator === '-') return added(left, mapped(right, negated, budget), budget);
  const ways = left.ways * right.ways;
  budget.spend(OVERHEAD + 8 * left.bands.length * right.bands.length, ways);
  const bands = left.bands.flatMap((a) =>
    right.bands.map((b) => {
      const { least, most } = calculatedBounds(operator, a, b);
      return { least, most, ways: a.ways * b.ways };
    }),
  );
  return { bands: joined(bands), ways };
}

export function added(left: Spread, right: Spread, budget: Budget): Spread {
  const [short, long] = left.bands.length < right.bands.length ? [left, right] : [right, left];
  const ways = left.ways * right.ways;
  const [only] = short.bands;
  if (only && short.bands.length === 1 && isExact(only)) {
    budget.spend(OVERHEAD + long.bands.length / 2, ways);
    const shifted = (band: Band) => ({
      least: band.least + only.least,
      most: band.most + only.least,
      ways: only.ways === 1n ? band.ways : band.ways * only.ways,
    });
    return { bands: long.bands.map(shifted), ways };
  }

  const exact = exactSums(long.bands.filter(isExact), short.bands.filter(isExact), ways, budget);
  const vague = [
    ...vagueSums(long.bands, short.bands, budget),
    ...vagueSums(short.bands, long.bands.filter(isExact), budget),
  ];
  budget.spend(3 * OVERHEAD + (vague.length > 0 ? exact.length : 0) + vague.length, ways);
  return { bands: vague.length > 0 ? joined([...exact, ...vague]) : exact, ways };
}

/** The sum of two spreads as a share. Adding a plain number is left to the mixing, which saves a copy. */
export function shareOfSum(spread: Spread, extra: Spread, weight: bigint, budget: Budget): Share {
  const extent = extentOf(extra);
  return isExact(extent) ? [spread, weight, extent.least] : [added(spread, extra, budget), weight];
}

export function repeated(spread: Spread, count: number, budget: Budget): Spread {
  const [only] = spread.bands;
  if (count > 0 && only && spread.bands.length === 1)
    return within({ least: only.least * count, most: only.most * count });
  let total = exactly(0);
  for (let done = 0; done < count; done++) total = added(total, spread, budget);
  return total;
}

function vagueSums(bands: Band[], others: Band[], budget: Budget): Band[] {
  const vague = bands.filter((band) => !isExact(band));
  budget.spend(3 * vague.length * others.length);
  return vague.flatMap((a) =>
    others.map((b) => ({ least: a.least + b.least, most: a.most + b.most, ways: a.ways * b.ways })),
  );
}

/** Works on the places where the short side's counts change, of which a die has two however many sides it has. */
function exactSums(long: Band[], short: Band[], largest: bigint, budget: Budget): Band[] {
  budget.spend(3 * short.length, largest);
  const changes: [value: number, change: bigint][] = [];
  for (const { least: value, ways } of short) {
    const before = changes.at(-1)?.[0] === value ? (changes.pop()?.[1] ?? 0n) : 0n;
    if (before + ways !== 0n) changes.push([value, before + ways]);
    changes.push([value + 1, -ways]);
  }

  const layers = changes.map(([shift, factor]) => ({ bands: long, shift, factor }));
  const sums: Band[] = [];
  let [value, ways] = [0, 0n];
  for (const change of stacked(layers, largest, budget)) {
    if (ways > 0n) budget.spend((change.least - value) / 2);
    for (; ways > 0n && value < change.least; value++) sums.push({ least: value, most: value, ways });
    value = change.least;
    ways += change.ways;
  }
  return sums;
}
