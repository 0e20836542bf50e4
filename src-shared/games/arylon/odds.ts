import { fraction, times, type Fraction } from '../../dice/fraction';
import { addDie, certainly, chanceAfter, chanceOf, meanOf, viewedAs, type Tally } from '../../dice/tally';
import type { Odds } from '../../kernel/odds';
import { MOST_DICE, type PoolDie } from './checks';
import type { HouseRules } from './house-rules';
import { DICE_IN_TOTAL, HITCHES_IN_BOTCH } from './placement';
import { diceCounted, type VeilDice } from './veil';

/** Stands in for the total of a botch, and so is below every threshold. */
const BOTCH = -1;

const itself = (outcome: number) => outcome;

/** The ways to choose 0, 1, 2... from so many. */
const pascalRow = (size: number): bigint[] =>
  size === 0 ? [1n] : [...pascalRow(size - 1), 0n].map((ways, at, above) => ways + (above[at - 1] ?? 0n));
const CHOICES = Array.from({ length: MOST_DICE + 1 }, (_, size) => pascalRow(size));

/**
 * The sum of the best `count` dice. Faces are dealt out from the highest down, so all the dice that are large enough
 * and still have none are alike, and only their number matters. Going die by die is too slow for twelve of them.
 */
function bestTotals(dice: readonly PoolDie[], count: number, rules: HouseRules): Tally<number> {
  const deals = [12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1].flatMap((face) =>
    [false, true].map((canHitch) => {
      const able = dice.filter((die) => die.sides >= face && die.canHitch === canHitch).length;
      return { face, canHitch, able };
    }),
  );
  const known = new Map<number, Map<number, bigint>>();

  /** The ways to each further gain without a botch, when so many dice of each sort already have a face. */
  function gainsFrom(at: number, hitchable: number, steady: number): Map<number, bigint> {
    const deal = deals[at];
    if (!deal) return new Map([[0, 1n]]);
    const key = (at * CHOICES.length + hitchable) * CHOICES.length + steady;
    const gains = known.get(key) ?? new Map<number, bigint>();
    if (known.has(key)) return gains;
    known.set(key, gains);

    const { face, canHitch, able } = deal;
    const left = able - (canHitch ? hitchable : steady);
    const isHitch = face === 1 && canHitch;
    if (isHitch && rules.botches && left >= HITCHES_IN_BOTCH) return gains;
    const value = isHitch && rules.hitchAdds === 'nothing' ? 0 : face;
    const room = Math.max(0, count - hitchable - steady);
    for (let showing = face === 1 ? left : 0; showing <= left; showing++) {
      const choices = CHOICES[left]?.[showing] ?? 0n;
      const rest = canHitch
        ? gainsFrom(at + 1, hitchable + showing, steady)
        : gainsFrom(at + 1, hitchable, steady + showing);
      for (const [later, ways] of rest) {
        const gain = value * Math.min(room, showing) + later;
        gains.set(gain, (gains.get(gain) ?? 0n) + choices * ways);
      }
    }
    return gains;
  }

  const outcomes = [...gainsFrom(0, 0, 0)];
  const ways = dice.reduce((all, { sides }) => all * BigInt(sides), 1n);
  const botches = outcomes.reduce((rest, [, some]) => rest - some, ways);
  return { outcomes: botches > 0n ? [...outcomes, [BOTCH, botches]] : outcomes, ways };
}

/** Several casters' totals add, and one botch fails them all. */
function together(a: Tally<number>, b: Tally<number>): Tally<number> {
  const merged = new Map<number, bigint>();
  for (const [one, itsWays] of a.outcomes) {
    for (const [other, otherWays] of b.outcomes) {
      const total = one === BOTCH || other === BOTCH ? BOTCH : one + other;
      merged.set(total, (merged.get(total) ?? 0n) + itsWays * otherWays);
    }
  }
  return { outcomes: [...merged], ways: a.ways * b.ways };
}

export function veilTotals(veil: VeilDice, rules: HouseRules): Tally<number> {
  const dice = Array.from({ length: veil.count }, () => ({ sides: veil.sides, label: '', canHitch: false }));
  if (diceCounted(veil, rules) < veil.count) return bestTotals(dice, DICE_IN_TOTAL, rules);
  return dice.reduce((tally, { sides }) => addDie(tally, sides, (total, face) => total + face, itself), certainly(0));
}

export interface Attempt {
  /** The leading roller's first. */
  pools: (readonly PoolDie[])[];
  /** Of the leading roller. */
  hasPlotPoint: boolean;
  /** Null for a test with no difficulty. */
  thresholds: Tally<number> | null;
  /** The mana paid at a threshold, or null if the casters would give up. */
  price?: (threshold: number) => number | null;
  assumed?: string;
}

export function castOdds({ pools, hasPlotPoint, thresholds, price, assumed }: Attempt, rules: HouseRules): Odds {
  const [lead = [], ...helpers] = pools;
  const help = helpers.map((dice) => bestTotals(dice, DICE_IN_TOTAL, rules)).reduce(together, certainly(0));
  const totalsWith = (count: number) => together(bestTotals(lead, count, rules), help);
  const totals = totalsWith(DICE_IN_TOTAL);

  const goesAhead = (threshold: number) => price?.(threshold) !== null;
  const committed = thresholds ? chanceOf(thresholds, goesAhead) : fraction(1);
  const chanceThat = (of: Tally<number>, against: Tally<number>, exceeds: boolean) =>
    chanceAfter(against, (threshold) =>
      goesAhead(threshold) ? chanceOf(of, (total) => total > threshold === exceeds) : fraction(0),
    );

  const chances: Odds['chances'] = [];
  const add = (label: string, chance: Fraction, tone: 'good' | 'bad' | 'plain') =>
    chances.push({ label, chance, tone });
  if (thresholds) add('Success', chanceThat(totals, thresholds, true), 'good');
  if (thresholds && hasPlotPoint && lead.length > DICE_IN_TOTAL)
    add('With a plot point', chanceThat(totalsWith(DICE_IN_TOTAL + 1), thresholds, true), 'plain');
  if (thresholds && price) {
    add('Backlash', chanceThat(totals, thresholds, false), 'bad');
    const givesUp = chanceOf(thresholds, (threshold) => !goesAhead(threshold));
    if (givesUp.numerator > 0n) add('Has to give up', givesUp, 'bad');
  }
  const botch = chanceOf(totals, (total) => total === BOTCH);
  if (rules.botches) add('Botch', times(committed, botch), 'bad');

  const [only, another] = thresholds?.outcomes ?? [];
  return {
    chances,
    averages:
      thresholds && price
        ? [{ label: 'Expected mana', mean: meanOf(thresholds, (threshold) => price(threshold) ?? 0) }]
        : [],
    chart: {
      totals: viewedAs(totals, (total) => Math.max(0, total)),
      succeedsFrom: only && !another ? only[0] + 1 : undefined,
    },
    assumed,
  };
}
