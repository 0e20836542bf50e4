import { refuse } from '../../base/refusal';
import { negated } from '../bounds';
import type { Term } from '../expression';
import { withinLimit } from '../roll';
import type { Budget } from './budget';
import { faces, ModifierOdds } from './modifiers';
import { calculated, exactly, isExact, mapped, type Spread } from './spread';

/** The odds of a term, following explosions `depth` deep. Refuses what a roll of it could be refused for. */
export function spreadOfTerm(term: Term, depth: number, budget: Budget): Spread {
  const spread = unchecked(term, depth, budget);
  budget.spend(spread.bands.length / 4);
  for (const band of spread.bands) if (isExact(band)) withinLimit(band.least);
  return spread;
}

function unchecked(term: Term, depth: number, budget: Budget): Spread {
  const of = (part: Term) => spreadOfTerm(part, depth, budget);
  switch (term.kind) {
    case 'number':
      return exactly(term.value);
    case 'group':
      return of(term.inner);
    case 'negate':
      return mapped(of(term.inner), negated, budget);
    case 'arithmetic': {
      const [left, right] = [of(term.left), of(term.right)];
      if (term.operator === '/' && right.bands.some((band) => isExact(band) && band.least === 0)) {
        refuse('That can divide by zero.');
      }
      return calculated(term.operator, left, right, budget);
    }
    case 'pool': {
      const hand = term.items.map((item) => ({ spread: of(item), count: 1 }));
      // A pool has no die of its own, and none of its modifiers throws one.
      return new ModifierOdds(exactly(0), depth, budget).total(hand, term.modifiers);
    }
    case 'dice': {
      const die = faces(term.sides, budget);
      return new ModifierOdds(die, depth, budget).total([{ spread: die, count: term.count }], term.modifiers);
    }
  }
}
