// Adding up what the ways through an action come to.
import type { Id } from '../../base/schemas';
import { fraction, plus, type Fraction } from '../../dice/fraction';

/** A chance that has not been reduced, which would take longer than all the rest. */
export interface Weight {
  ways: bigint;
  of: bigint;
}

/** A sum of weighted amounts. Few ways through an action differ in their denominator. */
export class Sum {
  private readonly byDenominator = new Map<bigint, bigint>();

  add({ ways, of }: Weight, times = 1n, over = 1n): void {
    const denominator = of * over;
    this.byDenominator.set(denominator, (this.byDenominator.get(denominator) ?? 0n) + ways * times);
  }

  get parts(): Weight[] {
    return [...this.byDenominator].map(([of, ways]) => ({ ways, of }));
  }

  get total(): Fraction {
    // The largest denominator is mostly a multiple of the others, so that only one fraction has to be reduced.
    const { parts } = this;
    const largest = parts.reduce((most, { of }) => (of > most ? of : most), 1n);
    const fitting = parts.reduce((all, { ways, of }) => (largest % of === 0n ? all + ways * (largest / of) : all), 0n);
    const others = parts.filter(({ of }) => largest % of !== 0n).map(({ ways, of }) => fraction(ways, of));
    return others.reduce(plus, fraction(fitting, largest));
  }
}

/** What befalls one target. */
export class Toll {
  readonly damage = new Sum();
  readonly healing = new Sum();
  readonly drops = new Sum();
  /** And no step defeats them. */
  readonly onlyDrops = new Sum();
  isHarmed = false;
  isHealed = false;
  /** As the action begins. It is looked up at the first blow. */
  healthLeft: number | undefined;

  constructor(readonly id: Id) {}
}
