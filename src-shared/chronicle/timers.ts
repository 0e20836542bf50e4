import type { PlayerView } from '../player-view/view';
import type { Campaign } from '../state/campaign';
import { stillHere } from '../table/characters';
import { timeLeft } from '../table/endings';
import type { RunningTimer } from './copy';

/** All that will end by themselves, soonest first. */
export function runningTimers(state: Campaign): RunningTimer[] {
  return Object.values(state.world.effects)
    .map((effect) => ({ effect, left: timeLeft(state, effect) }))
    .filter(({ left }) => left.words)
    .sort((a, b) => a.left.seconds - b.left.seconds)
    .map(({ effect: { name, count, bearer, place }, left }) => ({
      name: count > 1 ? `${name} ×${count}` : name,
      on: stillHere(state, [bearer])[0]?.name ?? place,
      left: left.words,
    }));
}

/** Those on the players' screen, and no others. */
export const publicTimers = ({ timers }: PlayerView): RunningTimer[] =>
  timers.filter(({ left }) => left).map(({ name, on, left }) => ({ name, on, left }));

/** "Blessed on Ana (2 rounds)" */
export const timerInWords = ({ name, on, left }: RunningTimer): string => `${name}${on && ` on ${on}`} (${left})`;
