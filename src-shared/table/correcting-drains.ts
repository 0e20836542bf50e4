// A drain is an effect whose count is what a blow dealt. When the blow is corrected, it is counted again.
import { sum } from '../base/breakdown';
import { recordCorrection } from '../kernel/log';
import type { Table } from '../kernel/table';
import { causeOf, correctableIn, rideOn, type LoggedEntry } from '../model/entry';
import type { EffectEvent, MovementEvent } from '../model/events';
import { characterOf } from '../model/people';
import { effectOf, endEffect } from './effects';
import { countAddedBy } from './fallout';
import { partsOf } from './movements';

interface Drain {
  entry: LoggedEntry;
  event: EffectEvent;
}

type Counting = Pick<EffectEvent, 'countsDamage'>;

const partCounted = ({ countsDamage }: Counting, blow: MovementEvent) =>
  partsOf(blow).find(({ type }) => type === countsDamage);

/** One that rides on this blow may count a later blow of the same hit. */
export function isDrainOf(event: EffectEvent, blow: MovementEvent): boolean {
  if (event.countsDamage === undefined || event.effect.bearer !== blow.owner) return false;
  return event.countsDamage ? partCounted(event, blow) !== undefined : countAddedBy(event) === -blow.moved;
}

/** As the step that dealt the blow would have counted it. */
export function drainedBy(table: Table, event: Counting, blow: MovementEvent): number {
  if (!event.countsDamage || blow.owner === null) return Math.abs(blow.moved);
  const softening = table.softening(characterOf(table.state, blow.owner), blow);
  return softening.ofPart(partCounted(event, blow)?.amount ?? 0, event.countsDamage);
}

/** Those of a blow that are still on its target. */
export function drainsOf(
  { state }: Table,
  blow: LoggedEntry,
  wrong: MovementEvent,
  since: readonly LoggedEntry[],
): Drain[] {
  return since.flatMap((entry) => {
    const event = entry.follows?.includes(rideOn(causeOf(blow))) ? correctableIn(entry) : undefined;
    if (event?.type !== 'effect' || !isDrainOf(event, wrong)) return [];
    return (state.world.effects[event.effect.id]?.count ?? 0) < countAddedBy(event) ? [] : { entry, event };
  });
}

/** Takes them off their stacks, so that the right blow finds the maximum as the wrong one did. */
export function liftDrains({ state }: Table, drains: readonly Drain[]): void {
  for (const { event } of drains) effectOf(state, event.effect.id).count -= countAddedBy(event);
}

/** How much more they took than they should have. `right` is null if their bearer is to take no blow. */
export const overdrained = (table: Table, drains: readonly Drain[], right: MovementEvent | null): number =>
  sum(drains.map(({ event }) => countAddedBy(event) - (right ? drainedBy(table, event, right) : 0)));

/** Puts back those that were lifted, at what the right blow deals. */
export function recountDrains(table: Table, drains: readonly Drain[], right: MovementEvent): void {
  for (const { entry, event } of drains) {
    const [was, count] = [countAddedBy(event), drainedBy(table, event, right)];
    const running = table.state.world.effects[event.effect.id];
    if (running) running.count += count;
    if (running?.count === 0) endEffect(table, running.id, 'silently');
    if (count === was) continue;
    const effect = { ...event.effect, count: event.effect.count - was + count };
    recordCorrection(table, entry, count > 0 ? { ...event, effect, added: event.renewed && count } : null);
  }
}
