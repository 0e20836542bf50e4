import { toNumber } from '@shared/dice/fraction';
import type { Odds, Tone } from '@shared/kernel/odds';

type Chance = Odds['chances'][number];

/** Of a check, and not something that befalls its target, such as "Drops Bo". */
const isGoodOutcome = (chance?: Chance): chance is Chance =>
  chance?.tone === 'good' && !(chance.target && chance.label.includes(chance.target));

/** What is done to others comes before a save that the actor must make on the way. */
function fromFirstAimed(chances: readonly Chance[], actor?: string): readonly Chance[] {
  const isOwnSave = actor !== undefined && chances[0]?.target === actor && chances[0].label.startsWith(actor);
  const aimed = chances.findIndex(({ target }) => target !== undefined && target !== actor);
  return isOwnSave && aimed > 0 ? chances.slice(aimed) : chances;
}

/** The first, unless that is a rare triumph listed above the plain success, which is what the table wants to know. */
export function headlineOf(chances: readonly Chance[], actor?: string): Chance | undefined {
  const [first, second] = fromFirstAimed(chances, actor);
  const areAlike = isGoodOutcome(first) && isGoodOutcome(second) && first.target === second.target;
  return areAlike && toNumber(second.chance) > toNumber(first.chance) ? second : first;
}

/** The colour of a figure. A poor chance of something good is not good news. */
export const toneOf = ({ tone, chance }: Chance): Tone =>
  chance.numerator === 0n || (tone === 'good' && toNumber(chance) < 0.5) ? 'plain' : tone;
