// The exact odds of any expression, worked out quickly enough to follow the typing or not at all.
import { attempt, refuse, type Result } from '../base/refusal';
import type { Term } from './expression';
import { fraction, toNumber, type Fraction } from './fraction';
import { parseDice } from './notation';
import { Budget, OutOfBudget } from './odds/budget';
import { meanOfSpread, Means } from './odds/mean';
import { isExact, type Spread } from './odds/spread';
import { spreadOfTerm } from './odds/terms';
import type { Tally } from './tally';

export interface Distribution {
  /** Lowest first, each with its whole chance. `ways` also counts the throws in `beyond`. */
  totals: Tally<number>;
  /** The mean of the whole roll, `beyond` included, when it can be had exactly. */
  mean: Fraction | null;
  /** The chance of a total that is not listed, for explosions that go on without end. */
  beyond: Fraction;
}

/** How many explosions to follow, tried in turn until little enough is left out. */
const DEPTHS = [4, 8, 16, 32, 64, 128];
const LITTLE_ENOUGH = 1 / 1000;
/** With more than this left out, a chart would mislead. */
const TOO_MUCH = 1 / 10;

export const distributionOf = (expression: string): Result<Distribution> =>
  attempt(() => distributionOfTerm(parseDice(expression).term));

export function distributionOfTerm(term: Term): Distribution {
  const budget = new Budget();
  let best: Distribution | undefined;
  let isOpenAtBothEnds = false;
  try {
    for (const depth of DEPTHS) {
      const spread = spreadOfTerm(term, depth, budget);
      const found = listed(spread, budget);
      isOpenAtBothEnds = spread.bands.some(({ least, most }) => least === -Infinity && most === Infinity);
      if (toNumber(found.beyond) > TOO_MUCH) continue;
      // Kept before the mean is sought, since the totals are worth having even if that takes too long.
      best = { ...found, mean: best?.mean ?? null };
      best.mean ??= meanOfSpread(spread, budget) ?? new Means(depth, budget).of(term);
      if (toNumber(found.beyond) <= LITTLE_ENOUGH) break;
    }
  } catch (error) {
    if (!(error instanceof OutOfBudget) || !(best ?? isOpenAtBothEnds)) throw error;
  }
  return best ?? refuse('These explosions leave too many totals open for exact odds. It can still be rolled.');
}

function listed({ bands, ways }: Spread, budget: Budget): Omit<Distribution, 'mean'> {
  const outcomes = bands.filter(isExact).map((band): [number, bigint] => [band.least, band.ways]);
  const unlisted = outcomes.reduce((rest, [, taken]) => rest - taken, ways);
  if (unlisted > 0n) budget.spendOnReducing(ways);
  return { totals: { outcomes, ways }, beyond: fraction(unlisted, ways) };
}
