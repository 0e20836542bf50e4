// Bringing a prepared encounter's creatures to the table.
import { sum } from '../base/breakdown';
import { checked, type Id, type JsonObject } from '../base/schemas';
import type { Run } from '../kernel/run';
import type { Table } from '../kernel/table';
import { profile } from '../model/character';
import { say, secretly } from '../model/line';
import { characterOf, isInGame, stillHere } from '../model/people';
import { join } from '../table/joining';
import { checkRoomFor, createCharacter, numberedNames } from '../table/roster';
import { reveal, takeAsTyped } from '../table/secrecy';
import { giveCounters, healthDiceOf } from './creature';
import type { Troop } from './prepared';

interface Recruits {
  troop: Troop;
  ids: Id[];
  healthDice: string;
}

/** They are always new: nobody who is already in the game is moved or changed. */
export function muster(run: Run, troops: readonly Troop[], rollsHealth: boolean): void {
  const counts = run.rollEach(
    'counts',
    'How many',
    Object.fromEntries(
      troops.map(({ creature, count }, at) => [at, { label: secretly(say`How many of ${creature}`), dice: count }]),
    ),
  );
  const recruits = run.once('recruit', (table) => {
    const sizes = troops.map((_, at) => Math.max(0, counts(`${at}`).total));
    checkRoomFor(table.state, sum(sizes));
    return troops.flatMap((troop, at) => (sizes[at] ? recruit(table, troop, sizes[at], rollsHealth) : []));
  });

  const unrolled = recruits.flatMap(({ ids, healthDice: dice }) =>
    dice ? ids.filter((id) => isInGame(run.state, id)).map((id) => ({ id, dice })) : [],
  );
  const requests = unrolled.map(({ id, dice }) => {
    const label = secretly(say`${characterOf(run.state, id)} rolls health`);
    return [id, { label, dice, quiet: true }] as const;
  });
  const health = run.rollEach('health', 'Health', Object.fromEntries(requests));
  run.once('set health', ({ state }) => {
    for (const { id } of unrolled) characterOf(state, id).maxHealth = Math.max(1, health(id).total);
  });

  const teams = recruits.flatMap(({ troop, ids }) => (troop.grouped ? [ids] : ids.map((id) => [id])));
  join(run, teams, '', ({ state }) => {
    for (const { troop, ids } of recruits) {
      if (troop.arrives === 'openly') reveal(state, stillHere(state, ids));
      for (const character of stillHere(state, ids)) character.revealsOnTurn = troop.arrives === 'onTurn';
    }
  });
}

function recruit(table: Table, troop: Troop, count: number, rollsHealth: boolean): Recruits {
  const creature = table.library.named('creature', troop.creature);
  const fields: JsonObject = { ...creature?.data };
  for (const key of ['defence', 'initiativeBonus', 'side'] as const) fields[key] = troop[key] ?? fields[key];
  const given = troop.called || (creature?.name ?? troop.creature);
  const ids = numberedNames(table.state, given, count).map((name) => {
    const character = createCharacter(table, checked(profile, { ...fields, name }));
    giveCounters(table, character, fields);
    if (name === given) takeAsTyped(character);
    return character.id;
  });
  return { troop, ids, healthDice: troop.health || healthDiceOf(fields, rollsHealth) };
}
