// A heading that is written only for those who have something to read under it.
import type { TurnEvent } from '../model/events';
import { secretly } from '../model/line';
import { writeAt } from './log';
import type { Table } from './table';
import { tellTurn } from './wording/fights';

/** Does the `work`, and then heads its lines. The work says whether the turn needs its heading in any case. */
export function underHeading(table: Table, event: TurnEvent, work: () => boolean): boolean {
  const { entries, state, sectionFrom: outer } = table;
  const [at, linesBefore] = [entries.length, state.publicLines];
  const { kind, line } = tellTurn(state, event);
  table.sectionFrom = at;
  try {
    const isNeeded = work();
    const lines = entries.slice(at).filter((one) => one.event?.type !== 'turn');
    if (!isNeeded && lines.length === 0) return false;
    const entry = writeAt(table, at, kind, secretly(line, !isNeeded && !lines.some((one) => one.public)), { event });
    // The mark counts public lines, and there is now one more before it.
    if (entry.public && state.stageClearedAt > linesBefore) state.stageClearedAt++;
    return isNeeded;
  } finally {
    table.sectionFrom = outer;
  }
}
