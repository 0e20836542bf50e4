// Magic that takes longer than a round is a timer, which asks for the roll when it runs out.
import type { Form } from '../../kernel/form';
import { log } from '../../kernel/log';
import type { Game, Table } from '../../kernel/table';
import { inRounds, interruption, secondsToCast, startCastTimer, type LongCast } from '../../mechanics/long-casts';
import type { Character } from '../../model/character';
import { spanInWords } from '../../model/durations';
import { say, type Line } from '../../model/line';
import { endingInWords } from '../../table/endings';
import { warnIfOutOfReach, type Task } from './attempts';
import { knownNumbers, skillCheck } from './checks';
import { focusOf } from './items';
import { dataFor, IDENTIFY, spellInWords, UNKNOWN } from './landing';
import { castOdds, type Defender } from './odds';
import { paLeft, whyUnable } from './pa';
import type { Intent } from './plan';
import { SKILL_NAMES } from './skills';
import { CASTING_TIMES } from './spells';

const AT_ONCE = 'At once';

/** Gives the seconds that it takes. */
export function askCastingTime(form: Form, game: Game, label: string, seconds: number): number {
  const proposed = seconds === 0 ? AT_ONCE : (inRounds(game, seconds) ?? spanInWords(seconds));
  const read = (text: string) => secondsToCast(game, text);
  return read(form.text('time', proposed, { label, suggestions: [AT_ONCE, ...CASTING_TIMES, '1 day'], read }));
}

/** Stands in the place of the roll, with its odds as they are now and with no raw magic. */
export function previewRoll(
  form: Form,
  game: Game,
  caster: Character,
  task: Task,
  defenders = (): Defender[] => [],
): void {
  const own = skillCheck(game, caster, knownNumbers(caster, task.skill));
  const dice = { ...own, modifier: own.modifier + (focusOf(game.state, caster)?.bonus ?? 0) };
  warnIfOutOfReach(form, dice, task.tn);
  form.note('The roll comes when the time is up. Until then it can be interrupted.');
  form.odds(() => castOdds({ ...task, dice, paLeft: paLeft(game, caster) }, defenders()));
  form.submitAs('Begin');
}

/** `doing` is for the log: "casting Wink". */
export function beginLongWork(table: Table, caster: Character, { doing, ...work }: LongCast & { doing: Line }): void {
  const timer = startCastTimer(table, caster, { ...work, silent: true });
  log(table, 'effect', say`${caster} begins ${doing},${endingInWords(table.state, timer)}`);
}

export function beginLongCast(table: Table, caster: Character, intent: Intent, seconds: number): void {
  const { spell, isUnknown, tn } = intent;
  beginLongWork(table, caster, {
    name: `Casting ${isUnknown ? UNKNOWN : spell.name}`,
    doing: say`casting ${spellInWords(spell.name, isUnknown)}`,
    note: `${spell.name}: ${SKILL_NAMES[spell.skill]}, TN ${tn}. The roll comes when this ends.`,
    seconds,
    aimedAt: intent.targets,
    finish: { type: 'mistrunner/finishCast', ...intent },
    data: dataFor(table, spell, isUnknown, null),
    buttons: [IDENTIFY],
  });
}

/** When the time is up, someone who can no longer cast is taken to have been interrupted. */
export function askIfInterrupted(form: Form, game: Game, caster: Character): boolean {
  const hindrance = whyUnable(game, caster);
  const isInterrupted = form.toggle('interrupted', hindrance !== null, {
    label: 'It was interrupted',
    help: hindrance ?? 'No roll, and no Pa.',
  });
  if (isInterrupted) form.submitAs('Call it off');
  else form.object(hindrance);
  return isInterrupted;
}

export const callOff = (table: Table, caster: Character): void =>
  log(table, 'result', say`${caster} is interrupted, and loses no Pa`);

export const interrupt = interruption(', and no Pa is lost');
