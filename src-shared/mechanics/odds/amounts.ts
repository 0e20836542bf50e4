// How much a blow or healing may come to.
import { sum } from '../../base/breakdown';
import { distributionOfTerm } from '../../dice/distribution';
import { diceTerms, type Term } from '../../dice/expression';
import { notationOf } from '../../dice/printing';
import { addedTo, certainly, merged, sharedSumOf, sharedViewOf, type Tally } from '../../dice/tally';
import type { Scene } from '../../kernel/scene';
import type { Character } from '../../model/character';
import { fixedValueOf, type Part } from '../blow-parts';
import { softeningOf, type Blow } from '../damage';

const totals = new Map<string, Tally<number>>();

export function totalsOf(term: Term): Tally<number> {
  if (diceTerms(term).length === 0) return certainly(fixedValueOf(term));
  const key = notationOf(term);
  if (totals.size > 2000) totals.clear();
  const known = totals.get(key) ?? distributionOfTerm(term).totals;
  totals.set(key, known);
  return known;
}

/** What the target takes of every throw of the parts. */
export function taken(
  scene: Scene,
  target: Character,
  parts: readonly Part[],
  blow: Blow,
  spread?: Tally<number>,
): Tally<number> {
  const { ofPart, ofSum, changesNothing } = softeningOf(scene, target, blow);
  const thrown = parts.map(({ term }, at) => (spread && at === 0 ? addedTo(spread, totalsOf(term)) : totalsOf(term)));
  const tallies = thrown.map((tally, at) =>
    changesNothing && (tally.outcomes[0]?.[0] ?? 0) >= 0
      ? tally
      : sharedViewOf(tally, (amount) => ofPart(amount, parts[at]?.type ?? '')),
  );
  const all = tallies.reduce(sharedSumOf);
  return changesNothing ? all : sharedViewOf(all, ofSum);
}

/** The totals of the parts, with one throw standing for all that the target takes alike. */
export function throwsOf(scene: Scene, target: Character, parts: readonly Part[], blow: Blow): Tally<number[]> {
  const { ofPart } = softeningOf(scene, target, blow);
  const through = (totals: number[]) => sum(totals.map((total, at) => ofPart(total, parts[at]?.type ?? '')));
  return parts.reduce(
    (earlier, { term }) => merged(thrownWith(earlier, totalsOf(term)), through),
    certainly<number[]>([]),
  );
}

const thrownWith = (earlier: Tally<number[]>, next: Tally<number>): Tally<number[]> => ({
  outcomes: earlier.outcomes.flatMap(([totals, ways]) =>
    next.outcomes.map(([total, more]): [number[], bigint] => [[...totals, total], ways * more]),
  ),
  ways: earlier.ways * next.ways,
});
