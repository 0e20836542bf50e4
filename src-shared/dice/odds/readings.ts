// The exact odds of several readings of one throw, taken together.
import { attempt, refuse, type Result } from '../../base/refusal';
import { distributionOfTerm } from '../distribution';
import { readingsIn, requireReadings, type Readings, type Seen, type Throw } from '../readings';
import { addDie, type Tally } from '../tally';
import { Budget } from './budget';
import { Dealer, type Stack } from './dealing';
import { Packing, type Counts } from './packing';
import { Piles, type Pile } from './piles';
import { everyThrowOf } from './throws';

const REMEMBERED = 200;
const cache = new Map<string, Result<Tally<Readings>>>();

/**
 * The outcomes are in no particular order, and are shared between callers. If the dice can go on for ever, the longest
 * throws are left out, so the outcomes add up to slightly fewer than `ways`.
 */
export function jointOf(thrown: Throw, wanted: readonly string[]): Tally<Readings> {
  const names = [...new Set(wanted)].sort();
  const key = JSON.stringify([thrown.dice, thrown.beside, thrown.apart, names]);
  const result = cache.get(key) ?? attempt(() => workedOut(thrown, names));
  // A map keeps its order, so the first key is the one unused for longest.
  cache.delete(key);
  cache.set(key, result);
  if (cache.size > REMEMBERED) cache.delete(cache.keys().next().value ?? key);
  return result.ok ? result.value : refuse(result.reason);
}

const isMatch = (name: string): boolean => name === 'alike' || name === 'doubles';

function workedOut(thrown: Throw, wanted: string[]): Tally<Readings> {
  requireReadings(thrown, wanted);
  if (wanted.length === 0) return { outcomes: [[{}, 1n]], ways: 1n };
  if (wanted.join() === 'natural') {
    const { outcomes, ways } = distributionOfTerm(thrown.dice).totals;
    return { outcomes: outcomes.map(([natural, count]) => [{ natural }, count]), ways };
  }

  const budget = new Budget();
  const piles = new Piles(thrown, budget);
  if (canBeDealt(piles, wanted)) return dealt(piles, wanted, budget);
  return addDie(everyThrowOf(thrown, budget), 1, (seen) => readingsIn(seen, wanted));
}

function canBeDealt({ all, ranking }: Piles, wanted: string[]): boolean {
  // With pieces dropped at both ends, no one order of equal values keeps the smaller dice.
  const sizes = new Set(all.filter(({ isRanked }) => isRanked).map(({ size }) => size));
  if (wanted.includes('spare') && ranking?.above && ranking.below && sizes.size > 1) return false;
  const showsOneFace = ({ piece, isRanked }: Pile) =>
    piece.outcomes.every(([{ counted, natural }]) => counted.length === 1 && (!isRanked || counted[0] === natural));
  return !wanted.some(isMatch) || all.filter(hasCountedFace).every(showsOneFace);
}

const hasCountedFace = ({ piece }: Pile): boolean => piece.outcomes.some(([{ counted }]) => counted.length > 0);

function dealt({ all, ranking }: Piles, wanted: string[], budget: Budget): Tally<Readings> {
  const ways = all.reduce((product, { piece, count }) => product * piece.ways ** BigInt(count), 1n);
  const packing = new Packing(
    wanted.filter((name) => !isMatch(name)),
    all,
    ways,
    budget,
  );
  const stacks = all.toSorted((a, b) => a.size - b.size).map((pile) => stackOf(pile, wanted.some(isMatch), packing));
  const isDealt = ({ isRanked, canMatch }: Stack) => isRanked || canMatch;
  const loose = stacks
    .filter((stack) => !isDealt(stack))
    .map(({ byValue, count }) => packing.powersOf(byValue.get(0) ?? new Map<number, bigint>())(count));

  const ranked = all.filter(({ isRanked }) => isRanked);
  const { above = 0, below = 0, worthOf = (value: number) => value } = ranking ?? {};
  const perPoint = ranked[0] ? marksPerPoint(ranked[0], packing) : 0;
  const dealer = new Dealer(
    {
      stacks: stacks.filter(isDealt),
      isDownward: above <= below,
      firstKept: Math.min(above, below),
      end: ranked.reduce((size, { count }) => size + count, 0) - Math.max(above, below),
      worthOf: (value) => worthOf(value) * perPoint,
    },
    packing,
    budget,
  );

  const outcomes: Tally<Readings>['outcomes'] = [];
  const matchable = stacks.reduce((size, { count, canMatch }) => size + (canMatch ? count : 0), 0);
  const largest = Math.min(matchable, wanted.includes('alike') ? Infinity : 2);
  // The throws whose largest match is 3 are those with none above 3, less those with none above 2.
  let fewer: Counts = new Map();
  for (let alike = Math.min(1, largest); alike <= largest; alike++) {
    const atMost = loose.reduce((a, b) => packing.product(a, b), dealer.counts(alike < largest ? alike : Infinity));
    budget.spend(atMost.size * wanted.length);
    for (const [marks, count] of atMost) {
      const exactly = count - (fewer.get(marks) ?? 0n);
      if (exactly === 0n) continue;
      const readings = packing.unpacked(marks);
      if (wanted.includes('alike')) readings.alike = alike;
      if (wanted.includes('doubles')) readings.doubles = Number(alike >= 2);
      outcomes.push([readings, exactly]);
    }
    fewer = atMost;
  }
  return { outcomes, ways };
}

const marksPerPoint = ({ credits }: Pile, packing: Packing): number =>
  credits.reduce((marks, [reading, sign]) => marks + sign * packing.placeOf(reading), 0);

function stackOf(pile: Pile, isMatching: boolean, packing: Packing): Stack {
  const { count, isRanked } = pile;
  const canMatch = isMatching && hasCountedFace(pile);
  const valueOf = ({ natural, counted }: Seen) => (isRanked ? natural : canMatch ? (counted[0] ?? 0) : 0);
  // A ranked piece is credited only when it is kept.
  const perPoint = isRanked ? 0 : marksPerPoint(pile, packing);
  const byValue = new Map<number, Counts>();
  for (const [seen, ways] of pile.piece.outcomes) {
    const counts = byValue.get(valueOf(seen)) ?? new Map<number, bigint>();
    const marks = packing.marksOf(seen) + seen.natural * perPoint;
    byValue.set(valueOf(seen), counts.set(marks, (counts.get(marks) ?? 0n) + ways));
  }
  return { count, byValue, isRanked, canMatch, spare: isRanked ? pile.size * packing.placeOf('spare') : 0 };
}
