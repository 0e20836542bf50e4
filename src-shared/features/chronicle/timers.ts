import { listed, withCount } from '../../base/words';
import type { Campaign } from '../../model/campaign';
import { nameForGm } from '../../model/disguises';
import { bodyOf, stillHere } from '../../model/people';
import { timeLeft } from '../../table/endings';
import type { RunningTimer } from './copy';

/** All that will end by themselves, soonest first. `withUntimed` adds all else that is on someone who is not defeated. */
export function runningTimers(state: Campaign, { withUntimed = false } = {}): RunningTimer[] {
  return Object.values(state.world.effects)
    .map((effect) => ({ effect, left: timeLeft(state, effect) }))
    .filter(({ effect: { bearer }, left }) => left.words || (withUntimed && bearer && !bodyOf(state, bearer).defeated))
    .sort((a, b) => a.left.seconds - b.left.seconds)
    .map(({ effect, left }) => ({
      name: withCount(nameForGm(effect), effect.count),
      on: stillHere(state, [effect.bearer])[0]?.name ?? effect.place,
      left: left.words,
    }));
}

/** Those on the players' screen, and no others. */
export const publicTimers = ({ timers }: { timers: readonly RunningTimer[] }): RunningTimer[] =>
  timers.filter(({ left }) => left).map(({ name, on, left }) => ({ name, on, left }));

/** "Blessed on Ana and Bo (2 rounds)", for each name and time left. */
export const timersInWords = (timers: readonly RunningTimer[]): string[] =>
  [...Map.groupBy(timers, ({ name, left }) => `${name} (${left})`).values()].flatMap((alike) => {
    const on = listed(alike.flatMap((timer) => timer.on || []));
    return alike.slice(0, 1).map(({ name, left }) => `${name}${on && ` on ${on}`}${left && ` (${left})`}`);
  });
