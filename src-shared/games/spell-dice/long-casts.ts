// A spell that takes longer than a round is a timer on its caster. Nothing is paid or rolled until it runs out.
import type { Form } from '../../kernel/form';
import type { Game, Table } from '../../kernel/table';
import { interruption, isLong, secondsToCast, startCastTimer } from '../../mechanics/long-casts';
import type { Aiming } from '../../mechanics/targets';
import type { Character } from '../../model/character';
import type { SpellDiceSpell } from './spells';

/** False for a cast that fits in a round, and for one that the GM has cast at once. */
export function askIfLong(form: Form, game: Game, { castingTime }: SpellDiceSpell): boolean {
  if (!isLong(game, secondsToCast(game, castingTime))) return false;
  return !form.toggle('atOnce', false, { label: 'Cast it at once', help: `It takes ${castingTime} to cast.` });
}

export function beginLongCast(
  table: Table,
  caster: Character,
  spell: SpellDiceSpell,
  { targets, object }: Aiming,
): string {
  startCastTimer(table, caster, {
    name: `Casting ${spell.name}`,
    seconds: secondsToCast(table, spell.castingTime),
    aimedAt: targets,
    finish: { type: 'spell-dice/finishCast', caster: caster.id, spell: spell.id, targets, object },
  });
  return `${caster.name} begins to cast ${spell.name}`;
}

export const interrupt = interruption();
