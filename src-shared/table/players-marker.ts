// Whose turn the players are shown. While the hidden act it is someone else's, since nobody being up would betray them.
import type { Id } from '../base/schemas';
import { isSame } from '../kernel/changes';
import type { Campaign } from '../model/campaign';
import type { Encounter } from '../model/encounter';
import { characterOf, isHidden } from '../model/people';
import { isHandedOn } from '../model/turn-order';
import { canAct } from './handing-on';
import { longestWaitingFirst, slotsOf, waitingSlots } from './order';

/**
 * Moves the marker to the present turn, unless that belongs to the hidden alone. It then stays where it is, or if it
 * has nobody to stay with, goes ahead to the next in sight. `linesBefore` is `publicLines` as the step began.
 */
export function showTurn(state: Campaign, linesBefore: number): void {
  const { encounter } = state.world;
  if (!encounter || encounter.active.length === 0) return;
  const { round, shown, places } = encounter;
  const isInSight = (id: Id) => id in places && !isHidden(characterOf(state, id));
  const active = encounter.active.filter(isInSight);
  if (active.length > 0) {
    const isShown = shown.round === round && !shown.lineUp && !shown.holding && isSame(shown.active, active);
    if (!isShown) encounter.shown = { round, active };
    return;
  }
  // Where turns are handed on, nobody is up until the first is given.
  const awaitsFirst = shown.active.length === 0 && isHandedOn(state.settings.turnOrder);
  const coming = !awaitsFirst && !shown.active.some(isInSight) && nextInSight(state, round, isInSight);
  if (!coming) return;
  encounter.shown = coming;
  // As that turn's heading would.
  state.stageClearedAt = Math.max(state.stageClearedAt, linesBefore);
}

function nextInSight(state: Campaign, round: number, isInSight: (id: Id) => boolean): Encounter['shown'] | undefined {
  const firstOf = (slots: Id[][]) =>
    slots.map((ids) => ids.filter((id) => isInSight(id) && canAct(state, id))).find((ids) => ids.length > 0);
  const inThisRound = firstOf(waitingSlots(state));
  if (inThisRound) return { round, active: inThisRound };
  const inTheNext = firstOf(longestWaitingFirst(state, slotsOf(state)));
  return inTheNext && { round: round + 1, active: inTheNext };
}

/** A hold is seen to begin and to lapse only as the marker moves on. */
export function isSeenHolding({ round, places, shown }: Encounter, id: Id): boolean {
  if (shown.active.includes(id) || shown.round > round) return false;
  return places[id]?.holding === true || shown.holding?.includes(id) === true;
}
