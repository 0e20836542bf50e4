// The figures in one word and one sentence.
import { capitalized } from '../../base/words';
import { MOST_ROUNDS } from './request';
import type { Danger, Figures, Verdict } from './figures';

type Facts = Pick<Figures, 'wins' | 'stalemate' | 'anyDrops' | 'healthLeft'> & {
  /** The share of its health that the party began with. */
  healthAtStart: number;
};

const MEANINGS: Record<Danger, string> = {
  trivial: 'the party wins with hardly a scratch',
  easy: 'the party wins, and it is unlikely that anyone drops',
  fair: 'the party wins, though someone may drop',
  hard: 'the party should win, but at a cost',
  deadly: 'the party could well lose',
  hopeless: 'the party is very likely to lose',
};

function dangerOf({ wins, stalemate, anyDrops, healthLeft, healthAtStart }: Facts): Danger {
  const loses = 1 - wins.chance - stalemate.chance;
  if (loses >= 0.75) return 'hopeless';
  if (loses >= 0.15) return 'deadly';
  if (loses >= 0.05 || anyDrops.chance >= 0.5) return 'hard';
  if (anyDrops.chance >= 0.15) return 'fair';
  return anyDrops.chance >= 0.02 || healthAtStart - healthLeft >= 0.1 ? 'easy' : 'trivial';
}

export function verdictOn(facts: Facts): Verdict {
  const danger = dangerOf(facts);
  if (facts.stalemate.chance >= 0.5)
    return { danger, words: `A stalemate: neither side is likely to win within ${MOST_ROUNDS} rounds.` };
  return { danger, words: `${capitalized(danger)}: ${MEANINGS[danger]}.` };
}
