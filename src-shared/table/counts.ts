// Counts in the order at which a trigger runs. Each comes once a round, and loses ties as a hazard does.
import { isFields } from '../base/schemas';
import type { Table } from '../kernel/table';
import { goesBefore } from '../model/turn-order';
import { runningEncounter } from './order';

/** Among the names of what a count has set off. No formula can spell it. */
const AT_COUNT = '#count';

/** Runs the next count that comes before a turn at that initiative, or with none any that is left. Says whether one did. */
export function runCountBefore(table: Table, counts: readonly number[], initiative?: number): boolean {
  const { settings } = table.state;
  const encounter = runningEncounter(table.state);
  const { counted = [], countedTo } = encounter;
  const isAhead = (count: number, of: number | undefined) => of !== undefined && goesBefore(settings, count, of);
  // What began to wait for a count after it had passed must wait for the next round's.
  const [count] = counts
    .filter((one) => !counted.includes(one) && !isAhead(one, countedTo))
    .sort((a, b) => (isAhead(a, b) ? -1 : 1));

  if (count === undefined || (initiative !== undefined && !isAhead(count, initiative))) {
    if (initiative !== undefined && !isAhead(initiative, countedTo)) encounter.countedTo = initiative;
    return false;
  }
  encounter.counted = [...counted, count];
  table.react({ on: 'count', names: { count, [AT_COUNT]: true } });
  return true;
}

/** A count is a place in the order, so a lair's question that still waits has no point once the fight is over. */
export function callOffCounts({ state: { world } }: Table): void {
  for (const { id, command } of Object.values(world.procedures))
    if (isFields(command.names) && AT_COUNT in command.names) delete world.procedures[id];
}
