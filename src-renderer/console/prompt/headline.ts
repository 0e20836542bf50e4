import { toNumber } from '@shared/dice/fraction';
import type { Odds } from '@shared/kernel/odds';

type Chance = Odds['chances'][number];

/** The first, unless that is a rare triumph listed above the plain success, which is what the table wants to know. */
export function headlineOf([first, second]: readonly Chance[]): Chance | undefined {
  const areBothGood = first?.tone === 'good' && second?.tone === 'good' && !first.target && !second.target;
  return areBothGood && toNumber(second.chance) > toNumber(first.chance) ? second : first;
}
