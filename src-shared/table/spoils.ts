// What the defeated are worth to a game's rules. A reward is public, so it leaves out those who were never seen in the
// fight, until the GM says to count them.
import { sum } from '../base/breakdown';
import type { Table } from '../kernel/table';
import type { Character } from '../model/character';
import type { Encounter } from '../model/encounter';
import { isHidden } from '../model/people';

/** Gives the totals of those who were seen, and keeps the rest's for the GM. */
export function tallyFallen(table: Table, { places }: Encounter, fallen: readonly Character[]): Record<string, number> {
  const unseen = fallen.filter((one) => isHidden(one) && !places[one.id]?.wasSeen);
  if (unseen.length > 0)
    table.state.unseenFallen = { names: unseen.map(({ name }) => name), totals: totalsOf(table, unseen) };
  else delete table.state.unseenFallen;
  return totalsOf(
    table,
    fallen.filter((one) => !unseen.includes(one)),
  );
}

function totalsOf({ system }: Table, foes: readonly Character[]): Record<string, number> {
  const totalOf = (key: string) => sum(foes.map(({ sheet }) => (typeof sheet[key] === 'number' ? sheet[key] : 0)));
  return Object.fromEntries(Object.keys(system.sheet.shape).map((key) => [key, totalOf(key)]));
}
