// Whether a fall in the log stands after a correction. One that does keeps its lines, its effects and its rolls.
import type { Table } from '../kernel/table';
import { calendarTime } from '../model/calendar';
import { causeOf, type LoggedEntry } from '../model/entry';
import type { MovementEvent } from '../model/events';
import { swaysTriggers } from './correcting-checks';
import { effectsBegunIn, effectsEndedIn, falloutOf, worksOfFall } from './fallout';
import { valueBefore, type Drift } from './pool-history';

/** A movement, and the entry that stands for it. */
export interface Blow {
  entry: LoggedEntry;
  event: MovementEvent;
}

export const leavesAtZero = ({ left }: MovementEvent): boolean =>
  left.isHealth && left.max !== null && left.value === 0;

export const findsAtZero = (event: MovementEvent): boolean =>
  event.left.isHealth && event.left.max !== null && valueBefore(event) === 0;

export const fells = (event: MovementEvent): boolean => leavesAtZero(event) && !findsAtZero(event);

const healthOfVictim = ({ event: { owner } }: Blow, entries: readonly LoggedEntry[]): Blow[] =>
  entries.flatMap((entry) => {
    const { event } = entry;
    return event?.type === 'movement' && event.owner === owner && event.left.isHealth ? { entry, event } : [];
  });

/** The later blow that should have felled them, if one came while they lay there. `drift` is used up. */
export function laterFelling(fall: Blow, later: readonly LoggedEntry[], drift: Drift): Blow | undefined {
  for (const { entry, event } of healthOfVictim(fall, later)) {
    if (!findsAtZero(event) || !leavesAtZero(event)) return undefined;
    const should = drift.restated(event);
    if (leavesAtZero(should)) return { entry, event: should };
    drift.pass(event, should);
  }
  return undefined;
}

/**
 * It stands if the rules make the same of the blow that should have felled them, and more has come of it than playing
 * the blows again would bring back: time, a roll, or something done by hand. `later` is all that came after the fall.
 */
export function fallStands(table: Table, fall: Blow, felling: Blow, later: readonly LoggedEntry[]): boolean {
  const { world } = table.state;
  const moments = felling.entry === fall.entry ? undefined : (['zero'] as const);
  if (swaysTriggers(table, fall.entry, fall.event, felling.event, moments)) return false;

  const { time, encounter, id } = felling.entry.id > fall.entry.id ? felling.entry : fall.entry;
  if (time !== calendarTime(world) || encounter !== (world.encounter?.id ?? null)) return true;
  const fallout = falloutOf(fall.entry, later);
  const causes = new Set([fall, ...healthOfVictim(fall, later)].map(({ entry }) => causeOf(entry)));
  const byBlows = later.filter(({ follows }) => follows?.some((cause) => causes.has(cause)));
  const works = worksOfFall(fallout, later, fall.event.owner);
  const isWork = ({ follows = [] }: Pick<LoggedEntry, 'follows'>) =>
    follows.some((cause) => works.includes(cause)) && !follows.some((cause) => causes.has(cause));
  const ended = effectsEndedIn(byBlows).map(({ effect }) => effect.id);
  return (
    fallout.some(({ roll }) => roll) ||
    later.some((one) => one.id > id && isWork(one)) ||
    Object.values(world.procedures).some(isWork) ||
    effectsBegunIn(byBlows).some(({ effect }) => !(effect.id in world.effects) && !ended.includes(effect.id))
  );
}
