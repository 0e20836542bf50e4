// Commands that the rules set off themselves: triggers, and timers that run out.
import { Refusal, Runaway } from '../base/refusal';
import { applyToDraft, changesBetween } from '../kernel/changes';
import { notify } from '../kernel/log';
import type { Table } from '../kernel/table';
import type { AnyCommand } from '../model/command';
import { snapshot } from '../model/snapshot';
import { begin, CannotTakeBack } from './waiting';

const underWay = new WeakSet<Table>();

/** One that cannot be carried out is taken back whole, and does not stand in the way of the turn that set it off. */
export function setOff(table: Table, command: AnyCommand): void {
  const isOutermost = !underWay.has(table);
  const [before, logged] = [snapshot(table.state), table.entries.length];
  underWay.add(table);
  try {
    begin(table, command, null);
  } catch (error) {
    if (!(error instanceof Refusal) || (error instanceof Runaway && !isOutermost)) throw error;
    if (table.events) throw new CannotTakeBack();
    // In place, because those who set it off still hold parts of the state.
    applyToDraft(table.state, changesBetween(snapshot(table.state), before));
    table.entries.length = logged;
    notify(table, error.message);
  } finally {
    if (isOutermost) underWay.delete(table);
  }
}
