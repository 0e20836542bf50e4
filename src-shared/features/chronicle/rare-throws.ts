// The highest and the lowest throw of a session, by how seldom fair dice fall so. Whether high is good is the game's affair.
import { sum } from '../../base/breakdown';
import { grouped, listed } from '../../base/words';
import { certainly, addDie, chanceOf, type Tally } from '../../dice/tally';
import { toNumber } from '../../dice/fraction';
import type { Roll } from '../../dice/roll';
import type { Passage } from './copy';

/** A throw that comes up more often than this is not worth telling. */
const RARE = 1 / 12;
/** Larger throws would take too long to count, and to read. */
const MOST_DICE = 12;
const MOST_SIDES = 100;

interface Throw {
  roller: string;
  faces: number[];
  /** Smallest first. */
  sizes: number[];
}

/** Dice with different labels may be set against each other, so their sum tells nothing. */
const areUnlike = ({ dice }: Roll) => new Set(dice.flatMap(({ label }) => label ?? [])).size > 1;

function throwIn({ roll, actor }: Passage): Throw | [] {
  const dice = roll && !areUnlike(roll) ? roll.dice : [];
  const sizes = dice.flatMap(({ sides }) => (sides !== 'F' && sides <= MOST_SIDES ? sides : [])).sort((a, b) => a - b);
  const isCountable = dice.length > 0 && dice.length <= MOST_DICE && sizes.length === dice.length;
  return actor && !actor.isFoe && isCountable ? { roller: actor.name, faces: dice.map(({ face }) => face), sizes } : [];
}

const totalsOn = (sizes: readonly number[]): Tally<number> =>
  sizes.reduce((tally, sides) => addDie(tally, sides, (total, face) => total + face, Number), certainly(0));

/** "2d6 and d8" */
const diceInWords = (sizes: readonly number[]) =>
  listed([...Map.groupBy(sizes, Number)].map(([sides, { length }]) => `${length > 1 ? length : ''}d${sides}`));

/** Of the party's own dice. */
export function rareThrows(passages: readonly Passage[]): string[] {
  const kinds = [...Map.groupBy(passages.flatMap(throwIn), ({ sizes }) => sizes.join()).values()];
  const counted = kinds.map((throws) => ({ throws, totals: totalsOn(throws[0]?.sizes ?? []) }));

  function rarest(direction: 1 | -1, verb: string): string | [] {
    const height = ({ faces }: Throw) => direction * sum(faces);
    const [best] = counted
      .map(({ throws, totals }) => {
        const furthest = throws.reduce((one, other) => (height(other) > height(one) ? other : one));
        return { ...furthest, chance: toNumber(chanceOf(totals, (total) => direction * total >= height(furthest))) };
      })
      .sort((a, b) => a.chance - b.chance);
    if (!best || best.chance > RARE) return [];
    const { roller, faces, sizes, chance } = best;
    const odds = chance < 1e-6 ? 'less than 1 in a million' : `1 in ${grouped(Math.round(1 / chance))}`;
    return `The dice ${verb} for ${roller}: ${faces.join(', ')} on ${diceInWords(sizes)}, a chance of ${odds}.`;
  }
  return [rarest(1, 'soared'), rarest(-1, 'sank')].flat();
}
