// Who stands where in an encounter. Nothing here starts or ends a turn.
import { refuse } from '../base/refusal';
import type { Id } from '../base/schemas';
import type { Campaign } from '../model/campaign';
import { faceOf } from '../model/cards';
import { side } from '../model/character';
import type { Encounter, Place } from '../model/encounter';
import { atTheTable, bodyOf, characterOf, isHazard, isHidden } from '../model/people';
import { snapshot } from '../model/snapshot';
import { goesBefore, haste } from '../model/turn-order';
import { isSuppressed } from './modifiers';

export const runningEncounter = (state: Campaign): Encounter =>
  state.world.encounter ?? refuse('No fight is running. Start one first.');

export function placeOf(state: Campaign, id: Id): Place {
  return runningEncounter(state).places[id] ?? refuse(`${characterOf(state, id).name} is not in this fight.`);
}

export const hasHadTurn = (encounter: Encounter, id: Id): boolean =>
  (encounter.places[id]?.lastTurn ?? 0) >= encounter.round;

export const initiativeOf = (state: Campaign, id: Id): number | null =>
  state.world.encounter?.places[id]?.initiative ??
  bodyOf(state, id).initiative ??
  characterOf(state, id).hazardAt ??
  null;

/** The card that they hold. Before a fight, that is an initiative which they have been given. */
export function cardOf(state: Campaign, id: Id): number | undefined {
  const { encounter } = state.world;
  return encounter ? encounter.places[id]?.card : asCard(state, id, bodyOf(state, id).initiative);
}

/** The defeated are dealt no card, and the 0 that puts them last is no count to show. */
export const sitsOut = (state: Campaign, id: Id): boolean =>
  state.settings.turnOrder === 'cards' && initiativeOf(state, id) === 0 && !isHazard(characterOf(state, id));

const asCard = (state: Campaign, id: Id, initiative: number | null) =>
  state.settings.turnOrder === 'cards' && initiative !== null && faceOf(initiative) && !isHazard(characterOf(state, id))
    ? initiative
    : undefined;

/** Gives them an initiative, with its card if it is one. A card that the players see is out of the deck. */
export function setPlace(state: Campaign, id: Id, initiative: number): void {
  const [place, card] = [placeOf(state, id), asCard(state, id, initiative)];
  place.initiative = initiative;
  if (card === undefined) return void delete place.card;
  place.card = card;
  if (isHidden(characterOf(state, id))) return;
  const dealt = (runningEncounter(state).dealt ??= []);
  if (!dealt.includes(card)) dealt.push(card);
}

/** Lower goes first among equal initiatives. A hazard loses every tie. */
function tieRank(state: Campaign, id: Id): number {
  const [character, { ties, turnOrder }] = [characterOf(state, id), state.settings];
  if (isHazard(character)) return side.options.length;
  const rank = side.options.indexOf(character.side);
  // Two sides that tie do not mingle.
  if (turnOrder === 'sides') return Number((character.side === 'foe') !== (ties === 'foes'));
  return { players: rank, foes: -rank, arrival: 0 }[ties];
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

/** Those who share each turn, by initiative alone. */
export function teamsInOrder(draft: Campaign): Id[][] {
  const state = snapshot(draft);
  return bundled(state, runningEncounter(state).order);
}

/** The turns of a round, each with those who share it. Outside a fight: who is present, as they would line up. */
export function slotsOf(draft: Campaign): Id[][] {
  const state = snapshot(draft);
  const { encounter } = state.world;
  if (!encounter) return bundled(state, lineUp(state));
  if (!isAnyoneLeading(encounter)) return bundled(state, encounter.order);
  const leaders = encounter.order.filter((id) => encounter.places[id]?.leading);
  return [
    leaders,
    ...bundled(
      state,
      encounter.order.filter((id) => !encounter.places[id]?.leading),
    ),
  ];
}

/** The same, one by one. */
export function turnsInOrder(draft: Campaign): readonly Id[] {
  const { encounter } = snapshot(draft).world;
  return encounter && !isAnyoneLeading(encounter) ? encounter.order : slotsOf(draft).flat();
}

const isAnyoneLeading = ({ places, order }: Encounter) => order.some((id) => places[id]?.leading);

/** Those present, by initiative and then by the rule for ties, with groups side by side. */
export function lineUp(state: Campaign): Id[] {
  const ranked = atTheTable(state).map(({ id, hazardAt }) => {
    const { initiative, group } = bodyOf(state, id);
    const count = initiative ?? hazardAt;
    const speed = count === undefined ? -Number.MAX_VALUE : haste(state.settings, count);
    return { id, speed, rank: tieRank(state, id), team: group ?? id };
  });
  ranked.sort((a, b) => b.speed - a.speed || a.rank - b.rank);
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

/** Whether the players see any of those who share a turn with them. */
export const isTeamInSight = (state: Campaign, id: Id): boolean =>
  !isHidden(characterOf(state, id)) || groupOf(state, id).some((one) => !isHidden(characterOf(state, one)));

/** Those who share a turn, and its initiative. */
export interface Team {
  ids: readonly Id[];
  initiative: number;
}

/** Puts each team where its initiative belongs, and disturbs nobody else, so an order set by hand sticks. */
export function sortTeamsIn(state: Campaign, teams: readonly Team[]): void {
  const encounter = runningEncounter(state);
  const direction = snapshot(state.settings);
  const moving = new Set(teams.flatMap(({ ids }) => ids));
  const ranked = (team: Team) => ({ ...team, rank: Math.min(...team.ids.map((id) => tieRank(state, id))) });
  const staying = encounter.order.filter((id) => !moving.has(id));
  const slots = bundled(state, staying).map((ids) =>
    ranked({ ids, initiative: placeOf(state, ids[0] ?? '').initiative }),
  );

  for (const team of teams.map(ranked)) {
    const at = slots.findIndex(
      ({ initiative, rank }) =>
        goesBefore(direction, team.initiative, initiative) || (initiative === team.initiative && rank > team.rank),
    );
    slots.splice(at < 0 ? slots.length : at, 0, team);
    for (const id of team.ids) setPlace(state, id, team.initiative);
  }
  encounter.order = slots.flatMap(({ ids }) => ids);
}

/** Moves them, with their group, by some places. The initiative follows, so that later arrivals sort in rightly. */
export function shift(state: Campaign, id: Id, places: number): number {
  const encounter = runningEncounter(state);
  const slots = bundled(state, encounter.order);
  const from = slots.findIndex((slot) => slot.includes(id));
  const own = placeOf(state, id).initiative;
  const to = Math.min(Math.max(from + places, 0), slots.length - 1);
  const [moving = []] = slots.splice(from, 1);

  const [ahead, behind] = [to - 1, to].map((at) => encounter.places[slots[at]?.[0] ?? '']?.initiative);
  const capped = ahead !== undefined && goesBefore(state.settings, own, ahead) ? ahead : own;
  const initiative = behind !== undefined && goesBefore(state.settings, behind, capped) ? behind : capped;
  for (const member of moving) placeOf(state, member).initiative = initiative;
  encounter.order = slots.toSpliced(to, 0, moving).flat();
  return to - from;
}

/** Whoever is made to go first leads from the next turn that they are owed, and falls back when that ends. */
export function updateLeaders(state: Campaign): void {
  const now = snapshot(state);
  const { encounter } = now.world;
  if (!encounter) return;
  const hastening = Object.values(now.world.effects).filter(({ tags }) => tags.includes('goesFirst'));
  if (hastening.length === 0 && !isAnyoneLeading(encounter)) return;
  const hastened = new Set(hastening.filter((effect) => !isSuppressed(now, effect)).map(({ bearer }) => bearer));
  for (const [id, { leading, lastTurn }] of Object.entries(encounter.places)) {
    const leads = hastened.has(id) && (leading || lastTurn < encounter.round);
    if (leads !== leading) placeOf(state, id).leading = leads;
  }
}

/** The turns that are still owed in this round, those of the defeated and the helpless included. */
export function waitingSlots(draft: Campaign): Id[][] {
  const state = snapshot(draft);
  const encounter = runningEncounter(state);
  const owed = slotsOf(state).map((slot) => slot.filter((id) => !hasHadTurn(encounter, id)));
  return longestWaitingFirst(
    state,
    owed.filter((slot) => slot.length > 0),
  );
}

/** With no turn order, the spotlight is due to whoever has waited longest. Any other order stays as it is. */
export function longestWaitingFirst(state: Campaign, slots: Id[][]): Id[][] {
  if (state.settings.turnOrder !== 'none') return slots;
  const since = (id: Id) => (placeOf(state, id).leading ? -2 : (placeOf(state, id).lastSpotlight ?? -1));
  return slots
    .map((ids) => ({ ids, since: Math.min(...ids.map(since)) }))
    .sort((a, b) => a.since - b.since)
    .map(({ ids }) => ids);
}
