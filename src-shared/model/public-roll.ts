// How much of a roll the players see.
import { sum } from '../base/breakdown';
import type { Roll } from '../dice/roll';
import type { Entry } from './entry';

export const publicRoll = (entry: Entry): Roll | undefined => entry.public?.roll ?? entry.roll;

/** A plain handful of like dice stays. Of any other roll only the total does, since its faces would give away the rest. */
export function withoutStatistics({ dice, total }: Roll): Roll {
  const [first] = dice;
  const isAlike = first && dice.every(({ sides, dropped }) => sides === first.sides && !dropped);
  const isPlain = isAlike && sum(dice.map(({ face }) => face)) === total;
  if (!isPlain) return { expression: '', dice: [], total };
  return {
    expression: `${dice.length}d${first.sides}`,
    dice: dice.map(({ sides, face, marked }) => ({ sides, face, marked })),
    total,
  };
}
