// Where the rests in the log ended. One that found a pool full logged nothing for it, but would have filled it.
import type { Id } from '../base/schemas';
import type { Game } from '../kernel/table';
import { HOUR, LONG_REST } from '../model/durations';
import type { LoggedEntry } from '../model/entry';
import { stillHere } from '../model/people';
import { isOf } from './pool-history';
import type { Pool } from './pools';

export interface PastRest {
  who: Id[];
  seconds: number;
  /** From its beginning to its end, with what it gave back. */
  entries: LoggedEntry[];
}

const movesClock = ({ event }: LoggedEntry) => event?.type === 'time' && ['rest', 'wait', 'set'].includes(event.change);

/** Each rest among the entries that counted as one, by the last entry that belongs to it. */
export function restsIn({ state }: Game, entries: readonly LoggedEntry[]): Map<LoggedEntry, PastRest> {
  const rests = new Map<LoggedEntry, PastRest>();
  entries.forEach((start, at) => {
    if (start.event?.type !== 'time' || start.event.change !== 'rest') return;
    let end = start.time + start.event.seconds;
    let isCutShort = false;
    const own = [start];
    for (let next = entries[at + 1]; next && !movesClock(next); next = entries[at + own.length]) {
      const { event, time, follows } = next;
      if (event?.type === 'time' && event.change === 'cutShort') [end, isCutShort] = [event.at, true];
      const isOwn = event?.type === 'movement' ? event.cause === 'rest' || event.effect : event?.type === 'time';
      if (time > end || (time === end && !isOwn && !follows)) break;
      own.push(next);
    }
    const seconds = end - start.time;
    const isUnderWay = state.world.jump !== null && !entries.slice(at + 1).some(movesClock);
    if (!isUnderWay && (!isCutShort || seconds >= HOUR))
      rests.set(own.at(-1) ?? start, { who: start.event.who, seconds, entries: own });
  });
  return rests;
}

export const isLong = ({ seconds }: PastRest): boolean => seconds >= LONG_REST;

/** By the game's rules. Where the rest logged what it gave, that has the last word, since the GM may have edited it. */
export function wouldHaveFilled(game: Game, rest: PastRest, pool: Pick<Pool, 'owner' | 'key'>): boolean {
  if (rest.entries.some(({ event }) => event?.type === 'movement' && event.cause === 'rest' && isOf(pool, event)))
    return false;
  const { refill, refillBy } = game.state.counters[pool.key] ?? {};
  if (refill) return !refillBy && (refill === 'rest' || (refill === 'longRest' && isLong(rest)));
  const kind = { seconds: rest.seconds, isLong: isLong(rest), isNewDay: isLong(rest) };
  return stillHere(game.state, [pool.owner])
    .flatMap((one) => game.system.recovery(game, one, kind))
    .some((one) => one.pool === pool.key && one.amount === 'all' && (isLong(rest) || !one.needsNight));
}
