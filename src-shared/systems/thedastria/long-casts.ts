// A cast that takes longer than a round is a timer, which begins `finishCast` when it runs out.
import { z } from 'zod';
import { say } from '../../chronicle/line';
import { log } from '../../chronicle/log';
import type { Form } from '../../prompts/form';
import { instant } from '../../prompts/procedure';
import { id, type JsonObject } from '../../schemas';
import type { Character } from '../../state/character';
import { checkJump, startJump } from '../../table/clock';
import { secondsOf } from '../../table/durations';
import { addEffect, effectInWords, effectOf, endEffect } from '../../table/effects';
import type { Game, Table } from '../../table/table';
import type { Pledge } from './plan';
import { isQuick, type ThedastriaSpell } from './spells';

interface Delay {
  seconds: number;
  /** Outside a fight the time may pass at once. */
  waits: boolean;
}

/** Null for a cast that fits in a round, which is rolled at once. */
export function askHowLong(form: Form, game: Game, spell: ThedastriaSpell): Delay | null {
  if (isQuick(spell)) return null;
  const { state, system } = game;
  const { world, settings } = state;
  const read = (text: string) => {
    const seconds = text.trim() ? secondsOf(text, settings.roundSeconds) : 0;
    checkJump({ ...state, world: { ...world, jump: null } }, seconds);
    return seconds;
  };
  const help = 'The roll comes at the end. Empty it to roll now.';
  const seconds = read(form.text('takes', spell.takes, { label: 'It takes', help, read }));
  if (seconds <= settings.roundSeconds) return null;
  const canWait = !world.encounter && !world.jump && !system.whyClockStops?.(game);
  return { seconds, waits: canWait && form.toggle('wait', true, { label: 'Let the time pass now' }) };
}

export function beginLongCast(table: Table, caster: Character, pledged: Pledge, { seconds, waits }: Delay): void {
  const design = {
    name: `Casting ${pledged.spell.name.slice(0, 190)}`,
    note: 'The casting roll comes when this runs out.',
    duration: `${seconds} seconds`,
    tags: ['cannotCast'],
  };
  addEffect(table, design, {
    bearer: caster.id,
    source: caster.id,
    buttons: [{ label: 'Interrupt', command: { type: 'thedastria/interrupt' } }],
    onExpiry: { type: 'thedastria/finishCast', pledged: pledged as JsonObject },
  });
  if (waits) startJump(table, seconds);
}

export const interrupt = instant(z.object({ effect: id }), (table, input) => {
  const casting = effectInWords(table.state, effectOf(table.state, input.effect));
  log(table, 'result', say`${casting} is interrupted, and its mana is lost`);
  endEffect(table, input.effect, 'silently');
});
