// What someone gathers while they are down, such as failed death saves, and the end that a full tally came to.
import { sum } from '../base/breakdown';
import { notify } from '../kernel/log';
import type { Table } from '../kernel/table';
import { causeOf, type LoggedEntry } from '../model/entry';
import type { MovementEvent } from '../model/events';
import { bodyOf, characterOf, isInGame } from '../model/people';
import { defeatedAs } from './defeat';
import { falloutOf, fatesIn, worksOfFall } from './fallout';
import { valueBefore } from './pool-history';
import { HEALTH } from './pools';

const movementsOf = (entries: readonly LoggedEntry[], { owner }: MovementEvent, pool: string) =>
  entries.flatMap((entry) => {
    const { event } = entry;
    return event?.type === 'movement' && event.owner === owner && event.pool === pool ? { entry, event } : [];
  });

/** Where it is a later blow that fells them: all that their fall did up to that blow, or in answer to it. */
export function worksBeforeTrueFall(
  wrong: MovementEvent,
  right: MovementEvent | null,
  fallout: readonly LoggedEntry[],
  since: readonly LoggedEntry[],
): LoggedEntry[] {
  let health = right?.owner === wrong.owner ? right.left.value : valueBefore(wrong);
  if (health <= 0 || fatesIn(since, wrong.owner).includes('up')) return [];
  const works = worksOfFall(fallout, since, wrong.owner);
  const isWork = (one: LoggedEntry) => !fallout.includes(one) && one.follows?.some((cause) => works.includes(cause));
  for (const { entry, event } of movementsOf(since, wrong, HEALTH)) {
    if (!isWork(entry)) health += event.moved - event.overkill;
    if (health > 0) continue;
    // One that goes so far past 0 may be their end by itself.
    if (-health >= (event.left.max ?? Infinity)) return [];
    return since.filter((one) => isWork(one) && (one.id < entry.id || one.follows?.includes(causeOf(entry))));
  }
  return [];
}

/** What followed from one of their pools' filling, where it would not have filled without the gains `takenBack`. */
export function unfilledBy(
  wrong: MovementEvent,
  takenBack: readonly LoggedEntry[],
  since: readonly LoggedEntry[],
): LoggedEntry[] {
  if (fatesIn(since, wrong.owner).includes('up')) return [];
  const pools = new Set(takenBack.flatMap(({ event }) => (event?.type === 'movement' ? event.pool : [])));
  pools.delete(HEALTH);
  return [...pools].flatMap((pool) => {
    const all = movementsOf(since, wrong, pool);
    const filling = all.find(({ entry, event }) => event.left.value === event.left.max && !takenBack.includes(entry));
    const before = all.filter(({ entry }) => filling && entry.id < filling.entry.id);
    if (!filling || before.some(({ event }) => event.moved < 0)) return [];
    const less = sum(before.map(({ entry, event }) => (takenBack.includes(entry) ? event.moved : 0)));
    const { entry, event } = filling;
    return valueBefore(event) - less + event.amount < event.left.value ? falloutOf(entry, since) : [];
  });
}

/** For a correction that changes how they went down, where a later defeat is among the entries still `standing`. */
export function warnOfDefeat(table: Table, { owner }: MovementEvent, standing: readonly LoggedEntry[]): void {
  const { state, system } = table;
  if (!isInGame(state, owner) || !bodyOf(state, owner).defeated || !fatesIn(standing, owner).includes('defeated'))
    return;
  const one = characterOf(state, owner);
  if (one.side === 'foe') return;
  const advice = 'If that is wrong, undo as far as the mistake, or heal them by hand';
  notify(table, `${one.name} is still ${defeatedAs(system, one)}, by what came later. ${advice}`);
}
