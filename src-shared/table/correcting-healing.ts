// Healing that was worked out from a blow is worked out again when the blow is corrected.
import { sum } from '../base/breakdown';
import { numberOf } from '../dice/evaluate';
import type { Table } from '../kernel/table';
import { causeOf, correctableIn, drawOn, type LoggedEntry } from '../model/entry';
import type { Drawing, MovementEvent } from '../model/events';
import { isInGame } from '../model/people';
import { drainedBy } from './correcting-drains';

interface Redrawn {
  entry: LoggedEntry;
  /** As it was logged, but with the blow's new share. */
  event: MovementEvent;
  amount: number;
}

function amountOf({ formula, name, values, shares }: Drawing): number {
  const all = { ...values, [name]: sum(Object.values(shares)) };
  return Math.max(0, Math.floor(numberOf(formula, (one) => all[one.join('.')])));
}

/** The healing among the `later` entries that the right blow changes. `right` is null if it is cancelled. */
export function healingRedrawn(
  table: Table,
  blow: LoggedEntry,
  right: MovementEvent | null,
  later: readonly LoggedEntry[],
): Redrawn[] {
  const cause = causeOf(blow);
  return later.flatMap((entry) => {
    const event = entry.follows?.includes(drawOn(cause)) ? correctableIn(entry) : undefined;
    if (event?.type !== 'movement' || !event.drawing || !isInGame(table.state, event.owner)) return [];
    const share = right ? drainedBy(table, { countsDamage: event.drawing.counting }, right) : 0;
    if (share === event.drawing.shares[cause]) return [];
    const drawing = { ...event.drawing, shares: { ...event.drawing.shares, [cause]: share } };
    return { entry, event: { ...event, drawing }, amount: amountOf(drawing) };
  });
}
