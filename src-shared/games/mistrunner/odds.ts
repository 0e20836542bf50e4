import { complement, fraction, times, type Fraction } from '../../dice/fraction';
import { chanceOf, meanOf, type Tally } from '../../dice/tally';
import type { Odds } from '../../kernel/odds';
import { checkDice, type Check } from './checks';
import { paFor, type Price } from './pa';

export interface Defender {
  name: string;
  dice: Check;
}

/** A roll that costs Pa. */
export interface Stakes extends Price {
  dice: Check;
  paLeft: number | null;
}

/** The ways to each highest face, from 1 up: all dice at or under it, less all dice under it. */
const waysToHighest = (count: number, sides: number): bigint[] =>
  Array.from({ length: sides }, (_, under) => BigInt(under + 1) ** BigInt(count) - BigInt(under) ** BigInt(count));

/** The ways to each sum, from all 1s up. A running window keeps big pools of big dice instant. */
function waysToSum(count: number, sides: number): bigint[] {
  let ways = [1n];
  for (let die = 0; die < count; die++) {
    const before = ways;
    let window = 0n;
    ways = Array.from(
      { length: before.length + sides - 1 },
      (_, at) => (window += (before[at] ?? 0n) - (before[at - sides] ?? 0n)),
    );
  }
  return ways;
}

function totalsOf({ count, sides, keeps, modifier }: Check): Tally<number> {
  const [least, ways] = keeps === 'all' ? [count, waysToSum(count, sides)] : [1, waysToHighest(count, sides)];
  return { outcomes: ways.map((taken, at) => [least + at + modifier, taken]), ways: BigInt(sides) ** BigInt(count) };
}

const assumedOf = ({ sides, keeps }: Check): string =>
  `A skill roll is a d${sides} for each level, and ${keeps === 'all' ? 'they are added up' : 'the highest counts'}.`;

/** That the first roll reaches the TN and the second is no higher. Both are lowest first, so one pass serves. */
function chanceToPrevail(own: Tally<number>, tn: number, other: Tally<number>): Fraction {
  const rising = other.outcomes.values();
  let next = rising.next().value;
  let [noHigher, ways] = [0n, 0n];
  for (const [total, waysToTotal] of own.outcomes) {
    for (; next && next[0] <= total; next = rising.next().value) noHigher += next[1];
    if (total >= tn) ways += waysToTotal * noHigher;
  }
  return fraction(ways, own.ways * other.ways);
}

/** `trouble` is the percentage for a cast that lacks its components. */
export function castOdds(stakes: Stakes, defenders: Defender[] = [], trouble = 0): Odds {
  const { dice, tn, paLeft } = stakes;
  const totals = totalsOf(dice);
  const troubled = fraction(trouble, 100);
  const untroubled = (chance: Fraction) => times(chance, complement(troubled));
  const success = untroubled(chanceOf(totals, (total) => total >= tn));
  const chances: Odds['chances'] = [{ label: 'Success', chance: success, tone: 'good' }];

  // A crowd of targets has only a few kinds of roll.
  const byDice = new Map<string, Fraction>();
  for (const defender of defenders) {
    const key = checkDice(defender.dice);
    const chance = byDice.get(key) ?? untroubled(chanceToPrevail(totals, tn, totalsOf(defender.dice)));
    byDice.set(key, chance);
    chances.push({ label: `Takes hold of ${defender.name}`, chance, tone: 'good' });
  }
  if (trouble > 0) chances.push({ label: 'Trouble', chance: troubled, tone: 'bad' });
  const spent = chanceOf(totals, (total) => paLeft !== null && paFor(stakes, total) >= paLeft);
  if (spent.numerator > 0n) chances.push({ label: 'Done for the day', chance: spent, tone: 'bad' });

  return {
    chances,
    averages: [{ label: 'Average Pa', mean: meanOf(totals, (total) => paFor(stakes, total)) }],
    chart: { totals, succeedsFrom: tn },
    assumed: assumedOf(dice) + (trouble > 0 ? ` Trouble comes ${trouble}% of the time.` : ''),
  };
}

export const rawMagicFrom = (tn: number, limit: number, total: number): number =>
  Math.min(limit, Math.max(0, total - tn));

export function rawMagicOdds(stakes: Stakes, limit: number): Odds {
  const { chances, averages = [], assumed } = castOdds(stakes);
  const totals = totalsOf(stakes.dice);
  const points = (total: number) => rawMagicFrom(stakes.tn, limit, total);
  return {
    chances: chances.with(0, {
      label: 'A point or more',
      chance: chanceOf(totals, (total) => points(total) > 0),
      tone: 'good',
    }),
    averages: [{ label: 'Average points', mean: meanOf(totals, points) }, ...averages],
    chart: { totals, succeedsFrom: stakes.tn + 1 },
    assumed,
  };
}

export function counterOdds(dice: Check, power: number, price: Price | null): Odds {
  const totals = totalsOf(dice);
  return {
    chances: [
      { label: 'Destroys it', chance: chanceOf(totals, (total) => total > power), tone: 'good' },
      { label: 'Suppresses it', chance: chanceOf(totals, (total) => total === power), tone: 'plain' },
    ],
    averages: price ? [{ label: 'Average Pa', mean: meanOf(totals, (total) => paFor(price, total)) }] : undefined,
    chart: { totals, succeedsFrom: power + 1 },
    assumed: assumedOf(dice),
  };
}

/** For rolls that cost nothing, each against the same TN. */
export function testOdds(rolls: { label: string; dice: Check }[], tn: number, assumed: string): Odds {
  const tallies = rolls.map(({ label, dice }) => ({ label, totals: totalsOf(dice) }));
  return {
    chances: tallies.map(({ label, totals }) => ({
      label,
      chance: chanceOf(totals, (total) => total >= tn),
      tone: 'good',
    })),
    chart: tallies[0] && { totals: tallies[0].totals, succeedsFrom: tn },
    assumed,
  };
}
