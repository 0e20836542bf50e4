// A cast that takes longer than a round is a timer on its caster, whose expiry asks for the roll.
import { LIMITS } from '../base/limits';
import { refuse } from '../base/refusal';
import { textReadBy } from '../base/schemas';
import { plural } from '../base/words';
import { log } from '../kernel/log';
import { instant } from '../kernel/procedure';
import type { Game, Table } from '../kernel/table';
import type { Character } from '../model/character';
import type { AnyCommand } from '../model/command';
import { MINUTE, secondsOf, YEAR } from '../model/durations';
import type { Effect, Placement } from '../model/effect';
import { say } from '../model/line';
import { addEffect, effectInWords, effectOf, endEffect } from '../table/effects';
import { onEffect } from './lasting-effects';

/** A spell's casting time. Empty means one action. */
export const castingTime = textReadBy((text) => secondsOf(text, 6));

/** 0 for no time at all. */
export function secondsToCast({ state }: Game, text: string): number {
  const seconds = /^(at once)?$/i.test(text.trim()) ? 0 : secondsOf(text, state.settings.roundSeconds);
  if (seconds > LIMITS.jumpYears * YEAR) refuse(`It can take at most ${LIMITS.jumpYears} years.`);
  return seconds;
}

export const isLong = ({ state }: Game, seconds: number): boolean => seconds > state.settings.roundSeconds;

/** "2 rounds", if it is whole rounds and under a minute. */
export function inRounds({ state }: Game, seconds: number): string | undefined {
  const rounds = seconds / state.settings.roundSeconds;
  return Number.isInteger(rounds) && seconds < MINUTE ? plural(rounds, 'round') : undefined;
}

export interface LongCast extends Pick<Placement, 'aimedAt' | 'data' | 'buttons' | 'silent'> {
  name: string;
  seconds: number;
  /** Asks for the roll. It is given the caster, as `bearer`. */
  finish: AnyCommand;
  note?: string;
  tags?: string[];
}

/** The caster casts nothing else meanwhile. For its buttons, the system registers `id/interrupt` and `id/hurry`. */
export function startCastTimer(table: Table, caster: Character, cast: LongCast): Effect {
  const { name, seconds, finish, note = 'The roll comes when this runs out.', tags = [], buttons = [], ...rest } = cast;
  const duration = inRounds(table, seconds) ?? `${seconds} seconds`;
  const controls = [
    { label: 'Interrupt', command: { type: `${table.system.id}/interrupt` } },
    { label: 'Finish now', command: { type: `${table.system.id}/hurry` } },
  ];
  return addEffect(
    table,
    { name: name.slice(0, LIMITS.name), note, duration, tags: ['cannotCast', ...tags] },
    { ...rest, bearer: caster.id, source: caster.id, onExpiry: finish, buttons: [...buttons, ...controls] },
  );
}

/** `price` ends the log line, with what an interruption costs in this game. */
export const interruption = (price = '') =>
  instant(onEffect, (table, { effect }) => {
    log(table, 'result', say`${effectInWords(table.state, effectOf(table.state, effect))} is interrupted${price}`);
    endEffect(table, effect, 'silently');
  });

export const hurry = instant(onEffect, (table, { effect }) => {
  const timer = effectOf(table.state, effect);
  endEffect(table, timer.id, 'expired');
  return `Finish ${timer.name}`;
});
