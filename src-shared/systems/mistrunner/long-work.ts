// Magic that takes longer than a round is a timer, which asks for the roll when it runs out.
import { z } from 'zod';
import { say, secretly, type Line } from '../../chronicle/line';
import { log } from '../../chronicle/log';
import { LIMITS } from '../../limits';
import type { Form } from '../../prompts/form';
import { instant } from '../../prompts/procedure';
import { refuse } from '../../refusal';
import { id } from '../../schemas';
import type { Character } from '../../state/character';
import { characterOf } from '../../table/characters';
import { MINUTE, secondsOf, spanInWords, YEAR } from '../../table/durations';
import { addEffect, effectOf, endEffect, type Placement } from '../../table/effects';
import { endingInWords } from '../../table/endings';
import type { AnyCommand, Game, Table } from '../../table/table';
import { plural } from '../../words';
import { warnIfOutOfReach, type Task } from './attempts';
import { focusOf } from './belongings';
import { castOdds, type Defender } from './odds';
import { paLeft, whyUnable } from './pa';
import { knownNumbers, skillDice } from './rolls';
import { CASTING_TIMES } from './spells';

const AT_ONCE = 'At once';

export function secondsIn({ state }: Game, text: string): number {
  const seconds = /^(at once)?$/i.test(text.trim()) ? 0 : secondsOf(text, state.settings.roundSeconds);
  if (seconds > LIMITS.jumpYears * YEAR) refuse(`It can take at most ${LIMITS.jumpYears} years.`);
  return seconds;
}

function inRounds({ state }: Game, seconds: number): string | undefined {
  const rounds = seconds / state.settings.roundSeconds;
  return Number.isInteger(rounds) && seconds < MINUTE ? plural(rounds, 'round') : undefined;
}

/** Gives the seconds that it takes. */
export function askTime(form: Form, game: Game, label: string, seconds: number): number {
  const proposed = seconds === 0 ? AT_ONCE : (inRounds(game, seconds) ?? spanInWords(seconds));
  const read = (text: string) => secondsIn(game, text);
  return read(form.text('time', proposed, { label, suggestions: [AT_ONCE, ...CASTING_TIMES, '1 day'], read }));
}

export const isLong = ({ state }: Game, seconds: number): boolean => seconds > state.settings.roundSeconds;

/** Stands in the place of the roll, with its odds as they are now and with no raw magic. */
export function foresee(form: Form, game: Game, caster: Character, task: Task, defenders = (): Defender[] => []): void {
  const own = skillDice(game, caster, knownNumbers(caster, task.skill));
  const dice = { ...own, modifier: own.modifier + (focusOf(game.state, caster)?.bonus ?? 0) };
  warnIfOutOfReach(form, dice, task.tn);
  form.note('The roll comes when the time is up. Until then it can be interrupted.');
  form.odds(() => castOdds({ ...task, dice, paLeft: paLeft(game, caster) }, defenders()));
  form.submitAs('Begin');
}

interface Work extends Pick<Placement, 'data' | 'buttons'> {
  name: string;
  /** For the log: "casting Wink". */
  doing: Line;
  note: string;
  seconds: number;
  /** Asks for the roll. It is given the caster, as `bearer`. */
  finish: AnyCommand;
}

const BUTTONS = [
  { label: 'Interrupt', command: { type: 'mistrunner/interrupt' } },
  { label: 'Finish now', command: { type: 'mistrunner/hurry' } },
];

export function beginWork(table: Table, caster: Character, work: Work): void {
  const { name, doing, note, seconds, finish, data, buttons = [] } = work;
  const duration = inRounds(table, seconds) ?? `${seconds} seconds`;
  const timer = addEffect(
    table,
    { name: name.slice(0, LIMITS.name), note, duration, tags: ['cannotCast'] },
    { bearer: caster.id, source: caster.id, onExpiry: finish, data, buttons: [...buttons, ...BUTTONS], silent: true },
  );
  log(table, 'effect', say`${caster} begins ${doing},${endingInWords(table.state, timer)}`);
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

export const interruption = (caster: Character): Line => say`${caster} is interrupted, and loses no Pa`;

const onEffect = z.object({ effect: id });

export const interrupt = instant(onEffect, (table, input) => {
  const { state } = table;
  const { id, bearer } = effectOf(state, input.effect);
  const caster = characterOf(state, bearer ?? refuse('Nobody is casting that.'));
  log(table, 'result', secretly(interruption(caster), id in state.secretEffects));
  endEffect(table, id, 'silently');
});

export const hurry = instant(onEffect, (table, { effect }) => {
  const timer = effectOf(table.state, effect);
  endEffect(table, timer.id, 'expired');
  return `Finish ${timer.name}`;
});
