// Who stands where in an encounter. Nothing here starts or ends a turn.
import { refuse } from '../refusal';
import type { Id } from '../schemas';
import type { Campaign } from '../state/campaign';
import type { Encounter, Place } from '../state/encounter';
import { bodyOf, characterOf, present } from './characters';
import { taggedEffect } from './modifiers';

export const runningEncounter = (state: Campaign): Encounter =>
  state.world.encounter ?? refuse('No fight is running. Start one first.');

export function placeOf(state: Campaign, id: Id): Place {
  return runningEncounter(state).places[id] ?? refuse(`${characterOf(state, id).name} is not in this fight.`);
}

export const hasHadTurn = (encounter: Encounter, id: Id): boolean =>
  (encounter.places[id]?.lastTurn ?? 0) >= encounter.round;

export const initiativeOf = (state: Campaign, id: Id): number | null =>
  state.world.encounter?.places[id]?.initiative ?? bodyOf(state, id).initiative;

/** Lower goes first among equal initiatives. */
function tieRank(state: Campaign, id: Id): number {
  const rank = ['party', 'ally', 'foe'].indexOf(characterOf(state, id).side);
  return { players: rank, foes: -rank, arrival: 0 }[state.settings.ties];
}

/** Splits a list into runs of those who share a turn. */
function bundled(state: Campaign, ids: readonly Id[]): Id[][] {
  const slots: Id[][] = [];
  let previous: Id | null = null;
  for (const id of ids) {
    const { group } = bodyOf(state, id);
    if (group !== null && group === previous) slots.at(-1)?.push(id);
    else slots.push([id]);
    previous = group;
  }
  return slots;
}

/** The turns of a round, each with those who share it. Outside a fight: who is present, as they would line up. */
export function slotsOf(state: Campaign): Id[][] {
  const { encounter } = state.world;
  if (!encounter) return bundled(state, lineUp(state));
  const leaders = encounter.order.filter((id) => encounter.places[id]?.leading);
  if (leaders.length === 0) return bundled(state, encounter.order);
  return [
    leaders,
    ...bundled(
      state,
      encounter.order.filter((id) => !encounter.places[id]?.leading),
    ),
  ];
}

/** Those present, by initiative and then by the rule for ties, with groups side by side. */
export function lineUp(state: Campaign): Id[] {
  const ranked = present(state).map(({ id }) => {
    const { initiative, group } = bodyOf(state, id);
    return { id, initiative: initiative ?? -Number.MAX_VALUE, rank: tieRank(state, id), team: group ?? id };
  });
  ranked.sort((a, b) => b.initiative - a.initiative || a.rank - b.rank);
  return [...Map.groupBy(ranked, ({ team }) => team).values()].flat().map(({ id }) => id);
}

export const newPlace = (initiative: number): Place => ({
  initiative,
  lastTurn: 0,
  holding: false,
  arrivedLate: false,
  leading: false,
  passing: false,
});

/** Everyone who shares a turn with them by being in their group, themselves included. */
export function groupOf(state: Campaign, id: Id): Id[] {
  const { group } = bodyOf(state, id);
  if (group === null) return [id];
  return (state.world.encounter?.order ?? lineUp(state)).filter((other) => bodyOf(state, other).group === group);
}

/** Puts them where their initiative belongs, and disturbs nobody else, so an order set by hand sticks. */
export function sortIn(state: Campaign, ids: readonly Id[], initiative: number): void {
  const encounter = runningEncounter(state);
  const rank = Math.min(...ids.map((id) => tieRank(state, id)));
  const slots = bundled(
    state,
    encounter.order.filter((id) => !ids.includes(id)),
  );
  const at = slots.findIndex(([leader = '']) => {
    const theirs = placeOf(state, leader).initiative;
    return theirs < initiative || (theirs === initiative && tieRank(state, leader) > rank);
  });
  for (const id of ids) placeOf(state, id).initiative = initiative;
  encounter.order = slots.toSpliced(at < 0 ? slots.length : at, 0, [...ids]).flat();
}

/** Moves them, with their group, by some places. The initiative follows, so that later arrivals sort in rightly. */
export function shift(state: Campaign, id: Id, places: number): number {
  const encounter = runningEncounter(state);
  const slots = bundled(state, encounter.order);
  const from = slots.findIndex((slot) => slot.includes(id));
  const own = placeOf(state, id).initiative;
  const to = Math.min(Math.max(from + places, 0), slots.length - 1);
  const [moving = []] = slots.splice(from, 1);

  const initiativeAt = (index: number) => encounter.places[slots[index]?.[0] ?? '']?.initiative;
  const initiative = Math.max(Math.min(own, initiativeAt(to - 1) ?? Infinity), initiativeAt(to) ?? -Infinity);
  for (const member of moving) placeOf(state, member).initiative = initiative;
  encounter.order = slots.toSpliced(to, 0, moving).flat();
  return to - from;
}

/** Whoever is made to go first leads from the next turn that they are owed, and falls back when that ends. */
export function updateLeaders(state: Campaign): void {
  const { encounter } = state.world;
  if (!encounter) return;
  for (const [id, place] of Object.entries(encounter.places)) {
    if (!taggedEffect(state, id, 'goesFirst')) place.leading = false;
    else if (place.lastTurn < encounter.round) place.leading = true;
  }
}

/** Those who would act next in this round, the defeated and the helpless included. */
export function waitingSlot(state: Campaign): Id[] | undefined {
  const encounter = runningEncounter(state);
  const isOwed = (id: Id) => !hasHadTurn(encounter, id);
  return slotsOf(state)
    .find((slot) => slot.some(isOwed))
    ?.filter(isOwed);
}
