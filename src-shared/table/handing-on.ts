// Who may be given the next turn, and who gets it if nobody says.
import type { Id } from '../base/schemas';
import type { Campaign } from '../model/campaign';
import type { Encounter } from '../model/encounter';
import { bodyOf } from '../model/people';
import { isHandedOn } from '../model/turn-order';
import { taggedEffect } from './modifiers';
import { hasHadTurn, longestWaitingFirst, slotsOf, waitingSlots } from './order';

export const canAct = (state: Campaign, id: Id): boolean =>
  !bodyOf(state, id).defeated && !taggedEffect(state, id, 'helpless');

const firstAble = (state: Campaign, slots: Id[][]) => slots.find((ids) => ids.some((id) => canAct(state, id)));

/** Nobody who can act is still owed a turn in this round. */
export const isRoundSpent = (state: Campaign): boolean => !firstAble(state, waitingSlots(state));

/** Those to whom Next would go as things stand, leaving aside a new round's dice or cards. */
export function nextUp(state: Campaign): Id[] {
  const slot = firstAble(state, waitingSlots(state)) ?? firstAble(state, longestWaitingFirst(state, slotsOf(state)));
  return slot?.filter((id) => canAct(state, id)) ?? [];
}

/** One who came late has not had this round's turn, although Next passes them by. */
export const hasTurnLeft = (encounter: Encounter, id: Id): boolean =>
  !hasHadTurn(encounter, id) || encounter.places[id]?.arrivedLate === true;

/** Those who may be given the turn now. The last to act may pick anyone, and so may the GM who has no order. */
export function takersOfTurn(state: Campaign): Set<Id> {
  const { encounter } = state.world;
  if (!encounter) return new Set();
  const kind = state.settings.turnOrder;
  const opensRound = isHandedOn(kind) && isRoundSpent(state);
  const isDue = (id: Id) => kind === 'none' || encounter.places[id]?.holding || hasTurnLeft(encounter, id);
  const mayTake = (id: Id) => opensRound || (isDue(id) && !encounter.active.includes(id));
  return new Set(encounter.order.filter((id) => mayTake(id) && canAct(state, id)));
}

/** How often the spotlight has moved since it left them. Null if they have not had it. */
export function turnsWaited({ places, spotlights = 0 }: Encounter, id: Id): number | null {
  const last = places[id]?.lastSpotlight;
  return last === undefined ? null : spotlights - last;
}
