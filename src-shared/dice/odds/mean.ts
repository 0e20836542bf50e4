// Exact means of rolls that have no last total, which therefore cannot be found by adding up a table.
import { isSelection, meets } from '../expression';
import type { DiceTerm, Modifier, Term } from '../expression';
import { fraction, plus, times, type Fraction } from '../fraction';
import type { Budget } from './budget';
import { faces } from './modifiers';
import { isExact, type Spread } from './spread';
import { spreadOfTerm } from './terms';

export function meanOfSpread({ bands, ways }: Spread, budget: Budget): Fraction | null {
  if (!bands.every(isExact)) return null;
  budget.spend(bands.length, ways);
  budget.spendOnReducing(ways);
  const weighted = bands.reduce((total, band) => total + BigInt(band.least) * band.ways, 0n);
  return fraction(weighted, ways);
}

export class Means {
  constructor(
    private readonly depth: number,
    private readonly budget: Budget,
  ) {}

  of(term: Term): Fraction | null {
    this.budget.spend(10);
    if (term.kind === 'group') return this.of(term.inner);
    if (term.kind === 'negate') return this.joined(times, fraction(-1), this.of(term.inner));
    if (term.kind === 'arithmetic' && term.operator !== '/') {
      const right = this.of(term.operator === '-' ? { kind: 'negate', inner: term.right } : term.right);
      return this.joined(term.operator === '*' ? times : plus, this.of(term.left), right);
    }
    if (term.kind === 'pool' && term.modifiers.length === 0) {
      return term.items.map((item) => this.of(item)).reduce((total, mean) => this.joined(plus, total, mean));
    }
    const exploding = term.kind === 'dice' ? this.ofExploding(term) : null;
    return exploding ?? meanOfSpread(spreadOfTerm(term, this.depth, this.budget), this.budget);
  }

  /** The mean without the last explosion, plus the runs it starts × the dice in a run × the worth of a die. */
  private ofExploding(term: DiceTerm): Fraction | null {
    const place = term.modifiers.findLastIndex(({ kind }) => kind === 'explode' || kind === 'compound');
    const [before, explosion, after] = [
      term.modifiers.slice(0, place),
      term.modifiers[place],
      term.modifiers.slice(place + 1),
    ];
    if (!explosion || !('when' in explosion) || after.some(isSelection)) return null;
    if (explosion.kind === 'compound' && after.length > 0) return null;

    const meanWith = (modifiers: Modifier[], count = term.count) => this.of({ ...term, count, modifiers });
    const { bands } = faces(term.sides, this.budget);
    const diceInRun = fraction(bands.length, bands.filter(({ least }) => !meets(least, explosion.when)).length);
    const runs = meanWith([...before, { kind: 'count', when: explosion.when }]);
    const gain = this.joined(times, runs, this.joined(times, diceInRun, meanWith(after, 1)));
    return this.joined(plus, meanWith([...before, ...after]), gain);
  }

  private joined(join: typeof plus, a: Fraction | null, b: Fraction | null): Fraction | null {
    if (!a || !b) return null;
    this.budget.spendOnReducing(a.denominator * b.denominator);
    return join(a, b);
  }
}
