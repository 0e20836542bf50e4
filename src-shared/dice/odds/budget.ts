// Work is counted, not timed, so an expression gets the same answer on every machine.
import { exert } from '../../base/effort';
import { Refusal } from '../../base/refusal';

/** A step is one product added to a table of small counts. This many take about as long as a frame. */
const STEPS = 170_000;

const ONE_WORD = 2n ** 64n;

export class OutOfBudget extends Refusal {
  constructor() {
    super('The odds of this would take too long to work out. It can still be rolled.');
  }
}

export class Budget {
  private left = STEPS;

  /** Pay before doing the work. Steps cost more as the counts in them, at most `largest`, grow longer. */
  spend(steps: number, largest = 0n): void {
    const words = largest < ONE_WORD ? 0 : largest.toString(16).length / 16;
    const cost = steps * (1 + words / 8 + words ** 2 / 400);
    this.left -= cost;
    if (this.left < 0) throw new OutOfBudget();
    exert(cost);
  }

  /** Pays for finding a greatest common divisor, which takes a division for every two bits or so. */
  spendOnReducing(denominator: bigint): void {
    this.spend(2 * denominator.toString(16).length, denominator);
  }
}
