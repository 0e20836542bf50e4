// A cast that takes longer than a round is a timer, which begins `finishCast` when it runs out.
import type { JsonObject } from '../../base/schemas';
import type { Form } from '../../kernel/form';
import type { Game, Table } from '../../kernel/table';
import { interruption, isLong, secondsToCast, startCastTimer } from '../../mechanics/long-casts';
import type { Character } from '../../model/character';
import { startJump } from '../../table/clock';
import { whyClockStops } from './harrowing';
import type { Pledge } from './plan';
import { isQuick, type ThedastriaSpell } from './spells';

interface Delay {
  seconds: number;
  /** Outside a fight the time may pass at once. */
  waits: boolean;
}

/** Null for a cast that fits in a round, which is rolled at once. */
export function askIfLong(form: Form, game: Game, spell: ThedastriaSpell): Delay | null {
  if (isQuick(spell)) return null;
  const { world } = game.state;
  const read = (text: string) => secondsToCast(game, text);
  const help = 'Empty it to roll at once.';
  const seconds = read(form.text('takes', spell.takes, { label: 'It takes', help, read }));
  if (!isLong(game, seconds)) return null;
  const canWait = !world.encounter && !world.jump && !whyClockStops(game);
  return { seconds, waits: canWait && form.toggle('wait', true, { label: 'Let the time pass now' }) };
}

export function beginLongCast(table: Table, caster: Character, pledged: Pledge, { seconds, waits }: Delay): void {
  const finish = { type: 'thedastria/finishCast', pledged: pledged as JsonObject };
  startCastTimer(table, caster, { name: `Casting ${pledged.spell.name}`, seconds, finish, aimedAt: pledged.targets });
  if (waits) startJump(table, seconds);
}

export const interrupt = interruption(', and its mana is lost');
