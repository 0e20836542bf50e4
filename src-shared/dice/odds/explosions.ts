// A run is a fresh die and all that it sets off: any number of exploding faces, then one that stops.
import type { Budget } from './budget';
import type { Hand } from './selection';
import { added, exactly, extentOf, mixed, spreadOf, within, type Share, type Spread } from './spread';

/** The weights of one more explosion and of a stop. */
export interface Chances {
  again: bigint;
  stop: bigint;
}

/** The weights of 0, 1, 2… explosions in all the runs together. The last, at `cap`, is for that many or more. */
function explosionCounts(runs: number, { again, stop }: Chances, cap: number, budget: Budget): bigint[] {
  if (runs === 0 || again === 0n) return [1n];
  budget.spend(runs + cap, again + stop);
  const all = (again + stop) ** BigInt(runs + cap);
  budget.spend(4 * cap, all);
  const weights: bigint[] = [];
  let weight = stop ** BigInt(runs) * (again + stop) ** BigInt(cap);
  for (let count = 0; count < cap; count++) {
    weights.push(weight);
    weight = (weight * again * BigInt(runs + count)) / (BigInt(count + 1) * (again + stop));
  }
  return [...weights, weights.reduce((rest, taken) => rest - taken, all)];
}

/** What the exploding faces of some runs add up to, when each is worth `worth`. */
export function sumOfExplosions(runs: number, chances: Chances, worth: Spread, depth: number, budget: Budget): Spread {
  // An explosion worth nothing might as well not have happened. Leaving it out keeps `d10!cs=1` finite.
  const step = spreadOf(worth.bands.filter(({ least, most }) => least !== 0 || most !== 0));
  const counted = { again: chances.again * step.ways, stop: chances.stop * worth.ways };
  const { least, most } = extentOf(step);

  let total = exactly(0);
  const shares = explosionCounts(runs, counted, depth, budget).map((weight, count): Share => {
    if (count === depth) {
      return [
        within({ least: least < 0 ? -Infinity : least * depth, most: most > 0 ? Infinity : most * depth }),
        weight,
      ];
    }
    if (count > 0) total = added(total, step, budget);
    return [total, weight];
  });
  return mixed(shares, budget);
}

/** Dice that explosions add to a hand. When capped, there may be any number more. */
export type TotalWith = (extra: Hand, isCapped: boolean) => Spread;

/**
 * Goes through the exploding faces that some runs may add to a hand, up to `cap` of them, a kind at a time. A face of
 * one kind can come before any stop and before any face of an earlier kind, so each of those counts as one more run.
 */
export function overExplosions(
  { runs, stop, kinds, cap }: { runs: number; stop: bigint; kinds: Spread[]; cap: number },
  totalWith: TotalWith,
  budget: Budget,
): Spread {
  const [spread, ...laterKinds] = kinds;
  if (!spread) return totalWith([], false);
  // Paying by the kinds still to come also keeps the recursion shallow.
  budget.spend(4 * kinds.length);
  const shares = explosionCounts(runs, { again: spread.ways, stop }, cap, budget).map((weight, count): Share => {
    const withThese: TotalWith = (extra, isCapped) => totalWith([{ spread, count }, ...extra], isCapped);
    if (count === cap) return [withThese([], true), weight];
    const later = { runs: runs + count, stop: stop + spread.ways, kinds: laterKinds, cap: cap - count };
    return [overExplosions(later, count > 0 ? withThese : totalWith, budget), weight];
  });
  return mixed(shares, budget);
}
