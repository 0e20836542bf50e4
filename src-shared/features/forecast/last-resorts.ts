// The attacks that someone makes when none seems worth making. Nobody wins a fight by standing idle.
import { mayRun } from '../../mechanics/mentions';
import type { Verb } from '../../model/steps';
import { isShortFor } from './economy';
import type { Fighter } from './field';
import type { BotMove } from './moves';
import type { Option } from './repertoire';
import type { Choice, Scales, Surroundings } from './scales';

/** Steps that can lead to harm without dealing any themselves. */
const ROUNDABOUT: Verb[] = ['lose', 'gain', 'set', 'defeat', 'effect', 'table', 'use'];

const isBlow = ({ design }: BotMove) => !design || mayRun('damage', design.do) || mayRun('attacks', design.do);

const mayHarm = (move: BotMove) =>
  move.isOwn || isBlow(move) || ROUNDABOUT.some((verb) => mayRun(verb, move.design?.do ?? []));

/** Its tries did something to the target, though it may cost more than it takes. */
const isProven = ({ gross = 0, cost, appraisal }: Choice) => gross > 0 || (cost === 0 && !!appraisal?.wears);

/** A dozen tries on a fresh target can miss the one row of a table that bites, or what armour lets through once it is worn. */
function isWorthAGuess({ known: { move }, cost, appraisal }: Choice): boolean {
  if (cost > 0 || !mayHarm(move)) return false;
  return !appraisal || (!appraisal.isHeld && (appraisal.backlash === 0 || (appraisal.isChancy && isBlow(move))));
}

const netOf = ({ gross = 0, appraisal }: Choice) => gross - (appraisal?.backlash ?? 0);

const promiseOf = ({ known, appraisal }: Choice) => 2 * Number(isBlow(known.move)) + Number(!!appraisal?.isChancy);

/** Each list is in the order in which to try them, and is aimed at no more than `mostTargets` of the `line`. */
export function lastResortsOf(
  { sandbox, luck }: Surroundings,
  scales: Scales,
  { actor, options, line }: { actor: Fighter; options: readonly Option[]; line: Fighter[] },
  mostTargets: number,
): { proven: Choice[]; guesses: Choice[] } {
  const attacks = luck.shuffled(options.filter(({ known }) => known.move.aim === 'foe'));
  const proven: Choice[][] = [];
  const guesses: Choice[][] = [];
  for (const [at, target] of line.entries()) {
    if (proven.length === mostTargets) break;
    const opponents = line.slice(at);
    const choices = attacks
      // One that the rules refused in its tries may be allowed as things stand now.
      .map((option): Choice => scales.harm(option, opponents) ?? { ...option, targets: [target], worth: 0, cost: 0 })
      .filter(({ appraisal }) => !appraisal || !isShortFor(sandbox, actor.id, appraisal));
    const sure = choices.filter(isProven).sort((a, b) => netOf(b) - netOf(a));
    if (sure.length > 0) proven.push(sure);
    if (guesses.length < mostTargets)
      guesses.push(
        choices.filter((one) => !isProven(one) && isWorthAGuess(one)).sort((a, b) => promiseOf(b) - promiseOf(a)),
      );
  }
  return { proven: proven.flat(), guesses: guesses.flat() };
}
