// Exact odds by counting: dice are added one at a time to a table of how many ways each outcome can come about.
import { exert } from '../base/effort';
import { entryOf } from '../base/maps';
import { fraction, type Fraction } from './fraction';

export interface Tally<Outcome> {
  outcomes: [outcome: Outcome, ways: bigint][];
  /** The number of equally likely throws. */
  ways: bigint;
}

export const certainly = <Outcome>(outcome: Outcome): Tally<Outcome> => ({ outcomes: [[outcome, 1n]], ways: 1n });

/** Outcomes with the same key are merged, so keep in them only what the rule reads. */
export function addDie<Before, After>(
  tally: Tally<Before>,
  sides: number,
  next: (outcome: Before, face: number) => After,
  keyOf: (outcome: After) => string | number = (outcome) => JSON.stringify(outcome),
): Tally<After> {
  const merged = new Map<string | number, [After, bigint]>();
  for (const [before, ways] of tally.outcomes) {
    for (let face = 1; face <= sides; face++) {
      const after = next(before, face);
      const key = keyOf(after);
      const known = merged.get(key);
      if (known) known[1] += ways;
      else merged.set(key, [after, ways]);
    }
  }
  return { outcomes: [...merged.values()], ways: tally.ways * BigInt(sides) };
}

/** The same throws, looked at through one number, lowest first. */
export function viewedAs<Outcome>(tally: Tally<Outcome>, valueOf: (outcome: Outcome) => number): Tally<number> {
  const { outcomes, ways } = addDie(tally, 1, valueOf, (value) => value);
  return { outcomes: outcomes.sort(([a], [b]) => a - b), ways };
}

export function meanOf<Outcome>(tally: Tally<Outcome>, valueOf: (outcome: Outcome) => number): Fraction {
  const weighted = tally.outcomes.reduce((total, [outcome, ways]) => total + BigInt(valueOf(outcome)) * ways, 0n);
  return fraction(weighted, tally.ways);
}

export const chanceOf = <Outcome>(tally: Tally<Outcome>, happens: (outcome: Outcome) => boolean): Fraction =>
  meanOf(tally, (outcome) => Number(happens(outcome)));

/** Outcomes with the same key become one. */
export const merged = <Outcome>(tally: Tally<Outcome>, keyOf: (outcome: Outcome) => string | number): Tally<Outcome> =>
  addDie(tally, 1, (outcome) => outcome, keyOf);

/** The sum of two numbers that are rolled apart. */
export function addedTo(one: Tally<number>, other: Tally<number>): Tally<number> {
  exert(4 * one.outcomes.length * other.outcomes.length);
  const sums = new Map<number, bigint>();
  for (const [a, ways] of one.outcomes)
    for (const [b, more] of other.outcomes) sums.set(a + b, (sums.get(a + b) ?? 0n) + ways * more);
  return { outcomes: [...sums].sort(([a], [b]) => a - b), ways: one.ways * other.ways };
}

const views = new WeakMap<Tally<number>, Map<string, Tally<number>>>();
const sums = new WeakMap<Tally<number>, WeakMap<Tally<number>, Tally<number>>>();
const MOST_VIEWS = 100;

/** Like `viewedAs`. Targets that take a blow alike get the very same tally, and so share what is worked out from it. */
export function sharedViewOf(tally: Tally<number>, valueOf: (amount: number) => number): Tally<number> {
  const known = entryOf(views, tally, () => new Map());
  if (known.size > MOST_VIEWS) known.clear();
  return entryOf(known, tally.outcomes.map(([amount]) => valueOf(amount)).join(), () => viewedAs(tally, valueOf));
}

/** The same for `addedTo`. */
export const sharedSumOf = (one: Tally<number>, other: Tally<number>): Tally<number> =>
  entryOf(
    entryOf(sums, one, () => new WeakMap()),
    other,
    () => addedTo(one, other),
  );
