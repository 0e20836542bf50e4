// A spell that takes longer than a round is a timer on its caster. Nothing is paid or rolled until it runs out.
import { z } from 'zod';
import type { Aiming } from '../../casting/targets';
import { say } from '../../chronicle/line';
import { log } from '../../chronicle/log';
import { LIMITS } from '../../limits';
import { instant } from '../../prompts/procedure';
import { id } from '../../schemas';
import type { Character } from '../../state/character';
import { addEffect, effectInWords, effectOf, endEffect } from '../../table/effects';
import type { Table } from '../../table/table';
import type { SpellDiceSpell } from './spells';

export function beginLongCast(
  table: Table,
  caster: Character,
  spell: SpellDiceSpell,
  { targets, object }: Aiming,
): string {
  addEffect(
    table,
    {
      name: `Casting ${spell.name}`.slice(0, LIMITS.name),
      duration: spell.castingTime,
      note: 'The dice are rolled when this runs out.',
    },
    {
      bearer: caster.id,
      source: caster.id,
      buttons: [{ label: 'Interrupt', command: { type: 'spell-dice/interrupt' } }],
      onExpiry: { type: 'spell-dice/finishCast', caster: caster.id, spell: spell.id, targets, object },
    },
  );
  return `${caster.name} begins to cast ${spell.name}`;
}

export const interrupt = instant(z.object({ effect: id }), (table, { effect }) => {
  log(table, 'result', say`${effectInWords(table.state, effectOf(table.state, effect))} is interrupted`);
  endEffect(table, effect, 'silently');
});
