// The roll that a check's line asks for, as the GM and as the players know it.
import { capitalized } from '../base/words';
import { holds } from '../dice/evaluate';
import { nameKey } from '../dice/formula';
import { notationOf } from '../dice/printing';
import { isSame } from '../kernel/changes';
import type { RollRequest } from '../kernel/form';
import type { Draw } from '../kernel/scene';
import type { Game } from '../kernel/table';
import { secretly } from '../model/line';
import { isHidden } from '../model/people';
import type { KnownRoll } from '../model/public-roll';
import { withoutSecretEffects, worksInSecret } from '../table/secret-effects';
import { diceFor, plus } from './check-dice';
import type { Prepared } from './check-lines';
import { markFor } from './check-marks';
import { UNOPPOSED } from './check-pairings';
import { isSecretDoing } from './secret-doings';
import { statOf } from './stats';
import { needsFaces, verdictOn, verdictsOn, type Trial, type Verdict } from './verdicts';

/** The design's own `words` for its dice. */
function diceInWords({ scene, trait, adjustments, trial }: Prepared, words: string, dice: string): string {
  const joined = adjustments.map(({ modifier }) => modifier.dice !== undefined && modifier.label);
  const pool = [trait && capitalized(trait), ...joined].filter(Boolean);
  const bonus = bonusOf(trial);
  return scene.with({ dice, pool: pool.join(', '), size: pool.length, bonus: bonus && ` ${bonus}` }).line(words).gm;
}

function bonusOf({ dice }: Trial): string {
  const bonus = notationOf(dice.added);
  return bonus === '0' ? '' : bonus.startsWith('-') ? bonus : `+${bonus}`;
}

export function diceToThrow(line: Prepared): Pick<RollRequest, 'dice' | 'inWords'> {
  const { trial } = line;
  const { dice } = trial;
  const { words } = trial.plan.design;
  const counted = notationOf(plus(dice.dice, dice.added));
  // Dice beside the check are thrown before any bonus dice, and count for nothing in the total.
  const beside = dice.beside && `+0*${dice.beside.kind === 'dice' ? '' : '('}${notationOf(dice.beside)}`;
  const whole = beside && `${notationOf(dice.dice)}${beside}${dice.beside?.kind === 'dice' ? '' : ')'}`;
  return {
    dice: whole ? whole + bonusOf(trial) : counted,
    inWords: words && trial.isWorded ? diceInWords(line, words, counted) : whole ? counted : undefined,
  };
}

/** Undefined unless a secret effect has changed the dice, by a modifier on the check or on one of its stats. */
function diceAsKnown(line: Prepared): KnownRoll | undefined {
  const { scene, own, trial, stats, pairing } = line;
  const open = withoutSecretEffects(scene, pairing.roller.id);
  const numberIn = (game: Game, stat: string) => Number(statOf(game, pairing.roller, [nameKey(stat)])) || 0;
  if (open && stats.some((stat) => numberIn(open, stat) !== numberIn(scene, stat))) return {};
  const adjustments = line.adjustments.filter(({ effect }) => !worksInSecret(scene.state, effect));
  if (adjustments.length === line.adjustments.length) return undefined;
  const dice = diceFor(trial.plan.design, trial.plan.step, adjustments, (joined) => own.with({ joined }).scope);
  const known = diceToThrow({ ...line, adjustments, trial: { ...trial, dice } });
  return isSame(known, diceToThrow(line)) ? undefined : known;
}

export function drawFor(line: Prepared): Draw<Verdict> {
  const { trial, row, pairing, scene } = line;
  const { step, design } = trial.plan;
  const request = (): RollRequest => {
    const { dice, inWords } = diceToThrow(line);
    const actor = scene.recall(UNOPPOSED) ? undefined : scene.actorIfAny;
    // To be seen resisting nobody would betray that somebody is there.
    const isSecret =
      (actor !== undefined && isHidden(actor)) || isSecretDoing(scene) || holds(step.secret ?? false, scene.scope);
    return {
      label: secretly(scene.caption(step.label ?? '{who} rolls for {action}'), isSecret),
      dice,
      inWords,
      asKnown: trial.isWorded ? () => diceAsKnown(line) : undefined,
      by: pairing.roller.id,
      needs: needsFaces(trial) ? 'faces' : design.anyTotal ? 'anyTotal' : 'total',
      mark: markFor(trial),
    };
  };
  return {
    key: 'roll',
    row,
    request,
    read: (roll) => verdictOn(trial, roll),
    outcomes: () => verdictsOn(trial),
  };
}
