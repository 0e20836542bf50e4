// Coming and going: into the game, into the order, and out again.
import { LIMITS } from '../base/limits';
import { refuse } from '../base/refusal';
import type { Id } from '../base/schemas';
import { folded, grouped, splitNumber } from '../base/words';
import { copyOf } from '../kernel/changes';
import { notify, record } from '../kernel/log';
import { newId, type Table } from '../kernel/table';
import type { Campaign } from '../model/campaign';
import { freshBody, type Character, type Profile } from '../model/character';
import { hasBeenOfParty } from '../model/former-party';
import { atTheTable, bodyOf, characterOf, isInGame, isPresent, stillHere } from '../model/people';
import { snapshot } from '../model/snapshot';
import { isHandedOn } from '../model/turn-order';
import { endEffect, mentionOf } from './effects';
import { hasHadTurn, newPlace, placeOf, runningEncounter, slotsOf, sortTeamsIn } from './order';
import { campOf } from './sides';
import { crossEdge } from './turn-edges';
import { passTurnOn } from './turns';

/** Makes someone who is hidden and away, for the caller to reveal and bring in. */
export function createCharacter(table: Table, profile: Profile): Character {
  const { state } = table;
  const id = newId(table);
  state.characters[id] = { ...copyOf(profile), id, alias: '', revealsOnTurn: false, shownAs: null };
  state.world.bodies[id] = freshBody();
  return characterOf(state, id);
}

/** Names for some more of a kind, numbered on from those that there are. */
export function numberedNames(state: Campaign, name: string, count: number): string[] {
  const names = Object.values(state.characters).map((character) => folded(character.name));
  const isTaken = names.includes(folded(name));
  const kind = isTaken ? splitNumber(name).kind : name;
  const numbers = names.map(splitNumber).flatMap((other) => (other.kind === folded(kind) ? (other.number ?? 1) : []));
  if (count === 1 && !isTaken && numbers.length === 0) return [name];
  const highest = Math.max(0, ...numbers);
  const stem = kind.slice(0, LIMITS.name - 7);
  return Array.from({ length: count }, (_, index) => `${stem} ${highest + index + 1}`);
}

export function checkRoomFor(state: Campaign, count: number): void {
  if (atTheTable(state).length + count > LIMITS.combatants)
    refuse(`An encounter can have at most ${grouped(LIMITS.combatants)} combatants.`);
}

/** Brings in teams that will each share a turn. In a fight, no initiative puts a team with its side, or else last. */
export function bringTeamsIn(table: Table, teams: readonly { ids: readonly Id[]; initiative: number | null }[]): void {
  const { state } = table;
  const { encounter } = state.world;
  for (const { ids, initiative } of teams) {
    const group = ids.length > 1 ? newId(table) : null;
    for (const id of ids)
      Object.assign(bodyOf(state, id), { away: false, group, initiative: encounter ? null : initiative });
  }
  if (!encounter) return;

  const slowest = encounter.places[encounter.order.at(-1) ?? '']?.initiative ?? 1;
  const last = state.settings.lowestFirst ? Math.ceil(slowest) + 1 : Math.floor(slowest) - 1;
  const usual = ([leader = '']: readonly Id[]) => encounter.sides?.[campOf(characterOf(state, leader))] ?? last;
  const arrivals = new Set(teams.flatMap(({ ids }) => ids));
  for (const id of arrivals) encounter.places[id] = newPlace(0);
  sortTeamsIn(
    state,
    teams.map(({ ids, initiative }) => ({ ids, initiative: initiative ?? usual(ids) })),
  );

  const active = new Set(encounter.active.filter((id) => !placeOf(state, id).leading));
  // Where the turn is handed on, no place is ever passed.
  const activeAt = isHandedOn(state.settings.turnOrder) ? -1 : encounter.order.findLastIndex((id) => active.has(id));
  encounter.order.forEach((id, at) => {
    const hasActed = encounter.departed[id] === encounter.round;
    if (arrivals.has(id) && (hasActed || at < activeAt))
      Object.assign(placeOf(state, id), { lastTurn: encounter.round, arrivedLate: !hasActed });
  });
}

export const bringIn = (table: Table, ids: readonly Id[], initiative: number | null): void =>
  bringTeamsIn(table, [{ ids, initiative }]);

export function announceArrival(table: Table, ids: readonly Id[]): void {
  const change = table.state.world.encounter ? 'joined' : 'arrived';
  if (ids.length > 0) record(table, { type: 'roster', change, who: [...ids] });
}

/** Takes them out of the order. If it was their turn, it ends and the next begins. */
export function sendAway(table: Table, ids: readonly Id[]): void {
  const { state } = table;
  const { encounter } = state.world;
  letGo(table, new Set(ids));
  const fighting = ids.filter((id) => encounter?.places[id]);
  if (encounter && fighting.length > 0) {
    record(table, { type: 'roster', change: 'left', who: fighting });
    const active = new Set(encounter.active);
    crossEdge(
      table,
      fighting.filter(
        (id) => (active.has(id) && !encounter.closing && !encounter.isEncore) || placeOf(state, id).holding,
      ),
      'end',
    );
    handOnAnchors(state, new Set(fighting));
    for (const id of fighting) {
      if (hasHadTurn(encounter, id) && !placeOf(state, id).arrivedLate) encounter.departed[id] = encounter.round;
      delete encounter.places[id];
    }
    encounter.order = encounter.order.filter((id) => id in encounter.places);
    encounter.active = encounter.active.filter((id) => id in encounter.places);
    if (active.size > 0 && encounter.active.length === 0 && encounter.order.length > 0) passTurnOn(table);
  }
  for (const id of ids) Object.assign(bodyOf(state, id), { away: true, initiative: null, group: null });
  callOffCastsAt(table, new Set(ids));
}

/** Tells each who bears an effect of theirs, once, while they can still be named. */
function letGo(table: Table, leaving: ReadonlySet<Id>): void {
  const told = new Set<string>();
  for (const { bearer, source } of Object.values(snapshot(table.state.world.effects))) {
    if (bearer === null || source === null || bearer === source || !leaving.has(source)) continue;
    if (!told.has(`${bearer} ${source}`)) table.react({ on: 'source leaves', who: bearer, other: source });
    told.add(`${bearer} ${source}`);
  }
}

function callOffCastsAt(table: Table, leaving: ReadonlySet<Id>): void {
  const { state } = table;
  for (const effect of Object.values(snapshot(state.world.effects))) {
    const { aimedAt = [], frozenAt } = effect;
    // A paused fight's targets are away too, but they will be back.
    const remains = (id: Id) => !leaving.has(id) && (frozenAt === null ? isPresent(state, id) : isInGame(state, id));
    if (!aimedAt.some((id) => leaving.has(id)) || aimedAt.some(remains)) continue;
    record(table, { type: 'effect', change: 'calledOff', effect: mentionOf(state, effect) });
    endEffect(table, effect.id, 'silently');
  }
}

/** An effect timed by the turn of someone who leaves still ends where that turn would have been. */
function handOnAnchors(state: Campaign, leaving: ReadonlySet<Id>): void {
  const encounter = runningEncounter(state);
  const heirs = new Map<Id, { thisRound?: Id; later?: Id }>();
  let following: { thisRound?: Id; later?: Id } = {};
  for (const id of slotsOf(state).flat().reverse()) {
    if (leaving.has(id)) heirs.set(id, following);
    else following = { later: id, thisRound: hasHadTurn(encounter, id) ? following.thisRound : id };
  }
  for (const { ends, frozenAt } of Object.values(state.world.effects)) {
    if (ends.kind !== 'clock' || !ends.anchor || !leaving.has(ends.anchor.of) || frozenAt !== null) continue;
    const heir = heirs.get(ends.anchor.of)?.[ends.at <= state.world.clock ? 'thisRound' : 'later'];
    ends.anchor = heir === undefined ? null : { of: heir, edge: 'start' };
    if (heir === undefined) ends.at += state.settings.roundSeconds;
    if (ends.shownAs !== 'time') ends.shownAs = 'rounds';
  }
}

/** Whoever has been of the party only goes away, and keeps their sheet. The rest are dismissed. */
export function remove(table: Table, ids: readonly Id[]): void {
  const { state } = table;
  const kept = stillHere(state, ids).filter((one) => hasBeenOfParty(state, one));
  sendAway(table, ids);
  for (const { name, side } of kept)
    if (side !== 'party') notify(table, `${name} has been of the party, and so goes Away with their sheet`);
  dismiss(
    table,
    ids.filter((id) => !kept.some((one) => one.id === id)),
  );
}

/** Takes them out of the game altogether. */
export function dismiss(table: Table, ids: readonly Id[]): void {
  const { state } = table;
  sendAway(table, ids);
  const lost = new Set(ids.flatMap((id) => [...bodyOf(state, id).effects]));
  for (const id of ids) {
    for (const effect of [...bodyOf(state, id).effects]) endEffect(table, effect, 'silently');
    delete state.world.bodies[id];
    for (const paused of Object.values(state.world.paused).filter(({ places }) => id in places)) {
      delete paused.places[id];
      paused.order = paused.order.filter((other) => other !== id);
      paused.active = paused.active.filter((other) => other !== id);
    }
  }
  untieEffects(table, lost);
  if (!state.world.encounter) forgetTheGone(state);
}

/** Nothing stays timed by the turn of someone who has gone, and no spell is held up for effects that went with them. */
function untieEffects(table: Table, lost: ReadonlySet<Id>): void {
  const { state } = table;
  for (const { id, ends, spell, sustains, isHolder } of Object.values(state.world.effects)) {
    if (ends.kind === 'clock' && ends.anchor && !isInGame(state, ends.anchor.of)) {
      ends.anchor = null;
      if (ends.shownAs !== 'time') ends.shownAs = 'rounds';
    }
    const holdsNothing = sustains.some((one) => lost.has(one)) && !sustains.some((one) => one in state.world.effects);
    if ((spell !== null || isHolder) && holdsNothing) endEffect(table, id, 'expired');
  }
}

/** Drops the records that were kept only because Back or a rewind might have needed them. */
export function forgetTheGone(state: Campaign): void {
  for (const id of Object.keys(state.characters)) if (!isInGame(state, id)) delete state.characters[id];
  for (const id of Object.keys(state.secretEffects)) if (!(id in state.world.effects)) delete state.secretEffects[id];
  for (const { id, owner } of Object.values(state.counters))
    if (owner !== null && !isInGame(state, owner)) delete state.counters[id];
  for (const id of Object.keys(state.world.counters))
    if (/^\d+$/.test(id) && !(id in state.counters)) delete state.world.counters[id];
  state.spareDice = {};
}
