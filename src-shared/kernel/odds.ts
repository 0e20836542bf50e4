import type { Fraction } from '../dice/fraction';
import type { Tally } from '../dice/tally';

/** What the GM sees before a roll. All of it is exact. */
export interface Odds {
  /** The first is the headline. */
  chances: { label: string; chance: Fraction; tone: 'good' | 'bad' | 'plain' }[];
  averages?: { label: string; mean: Fraction }[];
  /** Totals from `succeedsFrom` up are drawn as successes. */
  chart?: { totals: Tally<number>; succeedsFrom?: number };
  /** What these odds take for granted that no rulebook says. */
  assumed?: string;
}
