// Holding a spell: an effect on the caster, which sustains the spell's own effects and costs mana.
import { z } from 'zod';
import { addUp } from '../../base/breakdown';
import { LIMITS } from '../../base/limits';
import { id, type Id, type JsonObject } from '../../base/schemas';
import { procedure } from '../../kernel/procedure';
import type { Game, Table } from '../../kernel/table';
import type { Character } from '../../model/character';
import type { Effect } from '../../model/effect';
import { characterOf } from '../../model/people';
import { addEffect, endEffect } from '../../table/effects';
import { effectsOn } from '../../table/modifiers';
import { spend } from '../../table/movements';
import { findPool, shortfall } from '../../table/pools';
import { MANA } from './pools';
import type { Tag } from './tags';

export const UPKEEP = 3;

export const heldBy = ({ state }: Game, caster: Id): Effect[] =>
  effectsOn(state, caster).filter(({ tags }) => tags.includes('held' satisfies Tag));

export function startHolding(table: Table, caster: Id, spell: string, data: JsonObject): Id {
  const design = {
    name: `Holding ${spell}`.slice(0, LIMITS.name),
    note: `${UPKEEP} mana at the start of each turn, or of each scene outside a fight.`,
    tags: ['held' satisfies Tag],
  };
  return addEffect(table, design, { bearer: caster, source: caster, spell, data }).id;
}

/** Someone whom the GM let cast without a style has no mana, and pays none. */
const affordable = (game: Game, caster: Id) => Math.floor((findPool(game, caster, MANA)?.value ?? Infinity) / UPKEEP);

export function askForUpkeep(table: Table, { id }: Character): void {
  if (heldBy(table, id).length > 0) table.begin({ type: 'arylon/upkeep', caster: id });
}

export const upkeep = procedure(z.object({ caster: id }), (run, input) => {
  const caster = characterOf(run.state, input.caster);
  const due = run.once('due', () => heldBy(run, caster.id).map((effect) => effect.id));
  const held = heldBy(run, caster.id).filter((effect) => due.includes(effect.id));
  const most = affordable(run, caster.id);

  const { kept, cost } =
    held.length === 0 || most === 0
      ? { kept: [] as Id[], cost: 0 }
      : run.ask('keep', `${caster.name}’s held spells`, (form) => {
          const options = held.map(({ id, name, spell }) => ({ value: id, label: spell ?? name }));
          const proposed = options.slice(0, most).map(({ value }) => value);
          const kept = form.several('keep', proposed, { label: 'Keep', help: 'The others drop.', options });
          const cost = form.adjustable('cost', addUp('Mana', [{ label: 'upkeep', amount: UPKEEP * kept.length }]));
          const mana = findPool(run, caster.id, MANA);
          if (mana) form.object(shortfall(run, caster.id, MANA, cost));
          if (mana?.value === cost) form.note(`That is the last of ${caster.name}’s mana: they will pass out.`);
          form.submitAs(kept.length > 0 ? 'Keep holding' : 'Let go');
          return { kept, cost };
        });

  run.once('pay', (table) => {
    for (const effect of due.filter((one) => !kept.includes(one))) endEffect(table, effect, 'expired');
    if (cost > 0 && findPool(table, caster.id, MANA)) spend(table, caster.id, MANA, cost, { cause: 'upkeep' });
  });
  return `${caster.name}’s held spells`;
});
