import { capitalized, listed } from '../../base/words';
import { fraction, type Fraction } from '../../dice/fraction';
import { addDie, certainly, chanceAfter, chanceOf, viewedAs, type Tally } from '../../dice/tally';
import type { Odds } from '../../kernel/odds';
import type { Game } from '../../kernel/table';
import type { Character } from '../../model/character';
import { checkFor, spellResistanceOf, type Check } from './checks';
import { matchesIn, matchName } from './mishaps';
import { sheetOf } from './sheet';
import { modifierOf } from './traits';

export interface Defender {
  name: string;
  spellResistance: number;
  /** Null if the spell allows none. */
  check: Check | null;
  /** What stands in for each number that the sheet lacks. */
  guesses: string[];
}

export function asDefender(game: Game, target: Character, ability: string, isWilling: boolean): Defender {
  const sheet = sheetOf(target);
  const modifier = modifierOf(sheet, ability);
  const check = ability
    ? checkFor(game, target, ability, 'resistance', { level: sheet.level, modifier: modifier ?? 0 })
    : null;
  return {
    name: target.name,
    spellResistance: isWilling ? 0 : spellResistanceOf(game, target),
    check,
    guesses: [
      ...(!isWilling && sheet.spellResistance === undefined ? ['SR 0'] : []),
      ...(check && sheet.level === undefined ? ['level 1'] : []),
      ...(check && modifier === undefined ? [`${ability} +0`] : []),
    ],
  };
}

function assumptions(defenders: Defender[]): string | undefined {
  const alike = Map.groupBy(defenders, ({ guesses }) => listed(guesses));
  const sentences = [...alike].flatMap(([guesses, those]) =>
    guesses ? `${guesses} for ${listed(those.map(({ name }) => name))}, until you give the numbers.` : [],
  );
  if (defenders.some(({ check }) => check?.isDetriment)) sentences.push('A detriment rolls twice and keeps the worse.');
  return sentences.map(capitalized).join(' ') || undefined;
}

interface Throw {
  /** Of the dice that can match, lowest first. */
  faces: number[];
  total: number;
}

function throws(spellDice: number, hasCantripDie: boolean): Tally<Throw> {
  let tally = certainly<Throw>({ faces: [], total: 0 });
  for (let die = 0; die < spellDice; die++) {
    tally = addDie(tally, 6, ({ faces, total }, face) => ({ faces: [...faces, face].sort(), total: total + face }));
  }
  return hasCantripDie ? addDie(tally, 6, ({ faces, total }, face) => ({ faces, total: total + face })) : tally;
}

/** How many of a check's equally likely throws reach the DC. */
function waysToPass({ sides, modifier, isDetriment, failsOutright }: Check, dc: number) {
  const passingFaces = failsOutright ? 0 : Math.min(sides, Math.max(0, sides + modifier - dc + 1));
  const rolls = isDetriment ? 2 : 1;
  return { passing: passingFaces ** rolls, all: sides ** rolls };
}

function chanceToFail(check: Check | null, dc: number): Fraction {
  if (!check) return fraction(1);
  const { passing, all } = waysToPass(check, dc);
  return fraction(all - passing, all);
}

export function checkOdds(check: Check, dc: number): Odds {
  const { passing, all } = waysToPass(check, dc);
  return { chances: [{ label: `Reaches DC ${dc}`, chance: fraction(passing, all), tone: 'good' }] };
}

export function castOdds(spellDice: number, hasCantripDie: boolean, defenders: Defender[]): Odds {
  const all = throws(spellDice, hasCantripDie);
  const totals = viewedAs(all, ({ total }) => total);

  const onTargets = defenders.flatMap(({ name, spellResistance, check }) => {
    const full = chanceAfter(totals, (total) => (total >= spellResistance ? chanceToFail(check, total) : fraction(0)));
    const reach = {
      label: `Reaches ${name}’s SR ${spellResistance}`,
      chance: chanceOf(totals, (total) => total >= spellResistance),
      tone: 'plain',
    } as const;
    return [
      { label: `Full effect on ${name}`, chance: full, tone: 'good' } as const,
      ...(check && spellResistance > 0 ? [reach] : []),
    ];
  });

  // Every face is as likely to match as any other, so one line serves for each count.
  const ofOneFace = [2, 3, 4]
    .filter((count) => count <= spellDice)
    .map((count) => {
      const chance = chanceOf(all, ({ faces }) =>
        matchesIn(faces).some((match) => match.face === 1 && match.count === count),
      );
      return {
        label: `Each ${['pair', 'triple', 'quadruple'][count - 2]}, such as ${matchName({ count, face: 1 }).toLowerCase()}`,
        chance,
        tone: 'bad',
      } as const;
    });
  const anyMatch = {
    label: 'Identical dice',
    chance: chanceOf(all, ({ faces }) => matchesIn(faces).length > 0),
    tone: 'bad',
  } as const;

  return {
    chances: [...onTargets, anyMatch, ...ofOneFace],
    chart: { totals, succeedsFrom: defenders[0]?.spellResistance },
    assumed: assumptions(defenders),
  };
}
