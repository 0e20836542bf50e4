// A prepared encounter weighed against the party, as the game's own book would have it.
import { sum } from '../base/breakdown';
import { attempt } from '../base/refusal';
import { distributionOfTerm } from '../dice/distribution';
import { numberOf, termOf } from '../dice/evaluate';
import type { Expression } from '../dice/fields';
import { toNumber } from '../dice/fraction';
import { meanOf } from '../dice/tally';
import type { LibraryEntry } from '../kernel/library';
import type { Game } from '../kernel/table';
import { scopeOf } from './stats';
import type { Character } from '../model/character';
import { present } from '../model/people';
import type { Troop } from '../library/prepared';
import { standIn } from '../library/stand-in';

export interface Budget {
  unit: string;
  /** Those of the party who are at the table. */
  party: string[];
  /** From the easiest up. */
  grades: { name: string; most: number }[];
  /** The foes. A count that is rolled is taken at its average. */
  costs: { name: string; count: number; each: number }[];
  total: number;
  /** The easiest that pays for it all, if any does. */
  grade: string | undefined;
}

function figureOf(formula: Expression, game: Game, character: Character): number {
  const result = attempt(() => numberOf(formula, scopeOf(game, character)));
  return result.ok ? Math.max(0, result.value) : 0;
}

function averageOf(count: string): number {
  const mean = attempt(() =>
    meanOf(distributionOfTerm(termOf(count, () => undefined)).totals, (total) => Math.max(0, total)),
  );
  return mean.ok ? toNumber(mean.value) : 0;
}

/** Null in a game that has no budget. `creatures` are the library's, by the names that the troops give. */
export function budgetOf(
  game: Game,
  troops: readonly Troop[],
  creatures: (name: string) => LibraryEntry | null | undefined,
): Budget | null {
  const { budget } = game.system;
  if (!budget) return null;
  const party = present(game.state).filter(({ side }) => side === 'party');
  const grades = Object.entries(budget.grades).map(([name, share]) => ({
    name,
    most: sum(party.map((one) => figureOf(share, game, one))),
  }));
  const costs = troops.flatMap(({ creature: name, count, side }) => {
    const one = standIn(game, creatures(name) ?? { name, data: {} });
    if (!one || (side ?? one.character.side) !== 'foe') return [];
    return { name, count: averageOf(count), each: figureOf(budget.cost, one.game, one.character) };
  });
  const total = Math.round(sum(costs.map(({ count, each }) => count * each)));
  const grade = grades.find(({ most }) => total <= most)?.name;
  return { unit: budget.unit, party: party.map(({ name }) => name), grades, costs, total, grade };
}
