import { sum } from '../../base/breakdown';
import { complement, fraction, plus, times, type Fraction } from '../../dice/fraction';
import { addDie, certainly, chanceOf, viewedAs, type Tally } from '../../dice/tally';
import type { Odds } from '../../kernel/odds';
import type { Test } from './checks';
import { MISHAPS } from './mishaps';

interface Throw {
  result: number;
  dragon: number;
}

function throws({ dice, bonus, isSummed }: Test): Tally<Throw> {
  const join = isSummed ? (result: number, face: number) => result + face : Math.max;
  const traits = dice.reduce((tally, sides) => addDie(tally, sides, join, Number), certainly(0));
  const withDragon = (result: number, dragon: number) => ({ result: result + bonus + (isSummed ? dragon : 0), dragon });
  return addDie(traits, 6, withDragon, ({ result, dragon }) => result * 6 + dragon);
}

/** Throws with no two faces alike. Going from the smallest die up, each has its faces less those already taken. */
const unlikeThrows = (dice: number[]): bigint =>
  dice.toSorted((a, b) => a - b).reduce((ways, sides, taken) => ways * BigInt(Math.max(0, sides - taken)), 1n);

/** Those of them that add up to less than `limit`. Each face, from the highest down, goes to one die or to none. */
function unlikeThrowsUnder(dice: number[], limit: number): bigint {
  if (limit > sum(dice)) return unlikeThrows(dice);
  const ways = [...dice, 0].map(() => new Map<number, bigint>());
  ways[0]?.set(0, 1n);
  for (let face = Math.max(...dice); face > 0; face--) {
    const able = dice.filter((sides) => sides >= face).length;
    for (let placed = able - 1; placed >= 0; placed--) {
      const [next, takers] = [ways[placed + 1], BigInt(able - placed)];
      for (const [total, count] of ways[placed] ?? [])
        if (total + face < limit) next?.set(total + face, (next.get(total + face) ?? 0n) + count * takers);
    }
  }
  return [...(ways.at(-1)?.values() ?? [])].reduce((all, count) => all + count, 0n);
}

/** Tracking which faces have shown would take a million states for d20s, so successes without doubles are counted. */
function successesWithoutDoubles({ dice, bonus, isSummed }: Test, difficulty: number): bigint {
  const needed = difficulty - bonus;
  const failures = isSummed
    ? unlikeThrowsUnder([...dice, 6], needed)
    : unlikeThrows([...dice.map((sides) => Math.min(sides, needed - 1)), 6]);
  return unlikeThrows([...dice, 6]) - failures;
}

const chanceToReach = (all: Tally<Throw>, difficulty: number) => chanceOf(all, ({ result }) => result >= difficulty);

const chanceToPass = (test: Test, difficulty: number): Fraction => chanceToReach(throws(test), difficulty);

const chartOf = (all: Tally<Throw>, difficulty: number) => ({
  totals: viewedAs(all, ({ result }) => result),
  succeedsFrom: difficulty,
});

export function testOdds(test: Test, difficulty: number, assumed?: string): Odds {
  const all = throws(test);
  return {
    chances: [{ label: 'Passes', chance: chanceToReach(all, difficulty), tone: 'good' }],
    chart: chartOf(all, difficulty),
    assumed,
  };
}

export interface Prospect {
  test: Test;
  difficulty: number;
  earnsStunts: boolean;
  spellpower: number;
  /** The targets who may test against Spellpower. */
  defenders: { name: string; test: Test }[];
  /** Null for a spell with no requirement. */
  risk: { selfDiscipline: Test; manaPaid: number; manaAtStake: number } | null;
  assumed: string;
}

/** The full effect and the mana spent are before any stunt, since stunts are the player's to choose. */
export function castOdds({ test, difficulty, earnsStunts, spellpower, defenders, risk, assumed }: Prospect): Odds {
  const all = throws(test);
  const success = chanceToReach(all, difficulty);
  const odds: Odds = {
    chances: [{ label: 'Success', chance: success, tone: 'good' }],
    chart: chartOf(all, difficulty),
    assumed,
  };

  for (const defender of defenders) {
    const chance = times(success, complement(chanceToPass(defender.test, spellpower)));
    odds.chances.push({ label: `Full effect on ${defender.name}`, chance, tone: 'good' });
  }
  if (earnsStunts) {
    const chance = plus(success, fraction(-successesWithoutDoubles(test, difficulty), all.ways));
    odds.chances.push({ label: 'Stunts', chance, tone: 'plain' });
  }
  if (!risk) return odds;

  const failsWith = (tally: Tally<Throw>, die: number) =>
    chanceOf(tally, ({ result, dragon }) => result < difficulty && dragon === die);
  const mishap = failsWith(all, 1);
  const discipline = throws(risk.selfDiscipline);
  const chanceOfRow = (die: number) => times(mishap, failsWith(discipline, die));
  // The rows differ only when the Dragon Die counts toward the result.
  const rows = test.isSummed ? MISHAPS : [{ name: 'Each of the table’s six', die: 6 }];
  odds.chances.push(
    { label: 'Mishap', chance: mishap, tone: 'bad' },
    ...rows.map(({ name, die }) => ({ label: name, chance: chanceOfRow(die), tone: 'bad' as const })),
  );
  const mean = plus(fraction(risk.manaPaid), times(chanceOfRow(1), fraction(risk.manaAtStake)));
  return { ...odds, averages: [{ label: 'Mana spent', mean }] };
}
