import type { Odds } from '../../casting/odds';
import { fraction, times, type Fraction } from '../../dice/fraction';
import { addDie, certainly, chanceAfter, chanceOf, meanOf, viewedAs, type Tally } from '../../dice/tally';
import { DICE_IN_TOTAL, HITCHES_IN_BOTCH } from './placement';
import { MOST_DICE, type PoolDie } from './pool';
import type { HouseRules } from './sheet';
import { diceCounted, type VeilDice } from './veil';

/** Stands in for the total of a botch, and so is below every threshold. */
const BOTCH = -1;

const itself = (outcome: number) => outcome;

/** The ways to choose 0, 1, 2... from so many. */
const pascalRow = (size: number): bigint[] =>
  size === 0 ? [1n] : [...pascalRow(size - 1), 0n].map((ways, at, above) => ways + (above[at - 1] ?? 0n));
const CHOICES = Array.from({ length: MOST_DICE + 1 }, (_, size) => pascalRow(size));

/** Some of a pool's dice, settled from the highest face down: how many, and the ways to each total of the best. */
interface Settled {
  hitchable: number;
  steady: number;
  totals: bigint[];
}

/**
 * The sum of the best `count` dice. Going face by face, all the unsettled dice that are large enough are alike, so
 * only their number matters. Going die by die took 25 ms for twelve d12s.
 */
function bestTotals(dice: readonly PoolDie[], count: number, rules: HouseRules): Tally<number> {
  let states: Settled[] = [{ hitchable: 0, steady: 0, totals: [1n] }];
  let botches = 0n;

  const settle = (face: number, kind: 'hitchable' | 'steady') => {
    const isHitch = face === 1 && kind === 'hitchable';
    const value = isHitch && rules.hitchAdds === 'nothing' ? 0 : face;
    const able = dice.filter(({ sides, canHitch }) => sides >= face && canHitch === (kind === 'hitchable')).length;
    const merged = new Map<string, Settled>();
    for (const state of states) {
      const left = able - state[kind];
      const room = Math.max(0, count - state.hitchable - state.steady);
      CHOICES[left]?.forEach((choices, showing) => {
        if (face === 1 && showing < left) return;
        if (isHitch && rules.botches && showing >= HITCHES_IN_BOTCH) {
          botches += state.totals.reduce((all, ways) => all + ways, 0n);
          return;
        }
        const next: Settled = { ...state, [kind]: state[kind] + showing, totals: [] };
        const key = `${next.hitchable} ${next.steady}`;
        const { totals } = merged.get(key) ?? next;
        merged.set(key, { ...next, totals });
        const gain = value * Math.min(room, showing);
        state.totals.forEach((ways, total) => (totals[total + gain] = (totals[total + gain] ?? 0n) + ways * choices));
      });
    }
    states = [...merged.values()];
  };
  for (let face = 12; face >= 1; face--) for (const kind of ['steady', 'hitchable'] as const) settle(face, kind);

  const outcomes = states.flatMap(({ totals }) => totals.flatMap((ways, total): [number, bigint][] => [[total, ways]]));
  if (botches > 0n) outcomes.push([BOTCH, botches]);
  return { outcomes, ways: dice.reduce((ways, { sides }) => ways * BigInt(sides), 1n) };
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

export function oddsOf({ pools, hasPlotPoint, thresholds, price, assumed }: Attempt, rules: HouseRules): Odds {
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
      thresholds && price ? [{ label: 'Mana', mean: meanOf(thresholds, (threshold) => price(threshold) ?? 0) }] : [],
    chart: {
      totals: viewedAs(totals, (total) => Math.max(0, total)),
      succeedsFrom: only && !another ? only[0] + 1 : undefined,
    },
    assumed,
  };
}
