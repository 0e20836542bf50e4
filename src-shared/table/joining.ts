import type { Id } from '../base/schemas';
import type { Run } from '../kernel/run';
import type { Table } from '../kernel/table';
import { bodyOf, characterOf, isInGame } from '../model/people';
import { rollInitiative, usualInitiative } from './initiative';
import { announceArrival, bringTeamsIn } from './roster';

/** Brings in teams that each share a turn, rolling initiative if a fight is running or dice are given. */
export function join(run: Run, planned: Id[][], initiative: string, beforeEntering?: (table: Table) => void): void {
  const rolls = run.once('rolls?', ({ state }) => initiative !== '' || state.world.encounter !== null);
  const teams = planned.map((team) => team.filter((one) => isInGame(run.state, one))).filter((team) => team.length > 0);
  const leaders = teams.map(([leader = '']) => characterOf(run.state, leader));
  const rolled = initiative ? rollInitiative(run, leaders, initiative) : usualInitiative(run, rolls ? leaders : []);
  run.once('enter', (table) => {
    beforeEntering?.(table);
    const entering = teams.filter((team) => team.every((one) => bodyOf(table.state, one).away));
    bringTeamsIn(
      table,
      entering.map((ids) => ({ ids, initiative: rolls ? rolled(ids[0] ?? '') : null })),
    );
    announceArrival(table, entering.flat());
  });
}
