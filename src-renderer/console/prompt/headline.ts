import { toNumber } from '@shared/dice/fraction';
import type { Odds } from '@shared/kernel/odds';

type Chance = Odds['chances'][number];

/** Of a check, and not something that befalls its target, such as "Drops Bo". */
const isGoodOutcome = (chance?: Chance): chance is Chance =>
  chance?.tone === 'good' && !(chance.target && chance.label.includes(chance.target));

/** The first, unless that is a rare triumph listed above the plain success, which is what the table wants to know. */
export function headlineOf([first, second]: readonly Chance[]): Chance | undefined {
  const areAlike = isGoodOutcome(first) && isGoodOutcome(second) && first.target === second.target;
  return areAlike && toNumber(second.chance) > toNumber(first.chance) ? second : first;
}
