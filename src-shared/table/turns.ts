// Turns and rounds. Each one in the order gets exactly one turn a round, however the order is edited.
import { entryOf } from '../base/maps';
import { refuse } from '../base/refusal';
import type { Id } from '../base/schemas';
import { isSame } from '../kernel/changes';
import { notify, record } from '../kernel/log';
import { raisedSince, type Table } from '../kernel/table';
import type { Campaign } from '../model/campaign';
import { bodyOf, characterOf, isHazard, isHidden, stillHere } from '../model/people';
import { snapshot } from '../model/snapshot';
import { isHandedOn, isRedrawnEachRound } from '../model/turn-order';
import { passRound } from './clock';
import { runCountBefore } from './counts';
import { defeatedAs } from './defeat';
import { runOut } from './effects';
import { canAct, hasTurnLeft, isRoundSpent, takersOfTurn } from './handing-on';
import { effectsOn, taggedEffect } from './modifiers';
import { groupOf, hasHadTurn, placeOf, runningEncounter, updateLeaders, waitingSlots } from './order';
import { reveal } from './secrecy';
import { takeUpPassage } from './unseen-turns';
import { refillCounters, tickEffect } from './upkeep';

/** If the turn's end raises a prompt, the turn stays until that is answered or Next is pressed again. */
export function nextTurn(table: Table): void {
  const encounter = runningEncounter(table.state);
  const [active, firstNewId] = [[...encounter.active], table.state.nextId];
  if (!encounter.closing) markForBack(table);
  endActiveTurn(table);
  if (!staysForPrompts(table, active, firstNewId)) passTurnOn(table);
}

/** Keeps a turn that is over on the table, so that its last rolls are seen and logged as part of it. */
function staysForPrompts(table: Table, ids: Id[], firstNewId: number): boolean {
  const closing = raisedSince(table, firstNewId);
  if (closing.length > 0) Object.assign(runningEncounter(table.state), { active: ids, closing });
  return closing.length > 0;
}

export function passOnClosedTurn(table: Table): void {
  const { encounter, procedures } = table.state.world;
  if (encounter?.closing?.every((id) => !(id in procedures))) nextTurn(table);
}

export function hold(table: Table): void {
  const encounter = runningEncounter(table.state);
  if (encounter.active.length === 0) refuse('It is nobody’s turn.');
  if (encounter.closing) refuse('This turn is already ending. Answer its prompt, or go to the next turn.');
  if (encounter.isEncore) refuse('They have had their turn in this round, so there is none to hold.');
  markForBack(table);
  takeUpPassage(table);
  for (const id of encounter.active) placeOf(table.state, id).holding = true;
  record(table, { type: 'turn', change: 'held', who: encounter.active });
  encounter.active = [];
  passTurnOn(table);
}

/**
 * Ends the present turn, and gives the next to one who is holding or has not acted in this round.
 * The last to act may pick anyone to open the next round, and the spotlight can go to anyone at any time.
 */
export function stepIn(table: Table, id: Id): void {
  const { state } = table;
  const encounter = runningEncounter(state);
  const { holding } = placeOf(state, id);
  const character = characterOf(state, id);
  const { name } = character;
  if (bodyOf(state, id).defeated) refuse(`${name} is ${defeatedAs(table.system, character)}, and cannot act.`);
  const hindrance = taggedEffect(state, id, 'helpless');
  if (hindrance) refuse(`${name} cannot act, because of ${hindrance.name}.`);
  if (!takersOfTurn(snapshot(state)).has(id)) {
    if (encounter.active.includes(id)) refuse(`It is already ${name}’s turn.`);
    refuse(`${name} is not holding, and has had a turn in this round.`);
  }

  if (!holding) {
    encounter.chosen = id;
    return nextTurn(table);
  }
  markForBack(table);
  endActiveTurn(table);
  delete encounter.chosen;
  // A helpless holder's hold stays, and lapses with the round.
  const ids = alikeInGroup(state, id).filter((one) => !taggedEffect(state, one, 'helpless'));
  for (const holder of ids) placeOf(state, holder).holding = false;
  encounter.active = ids;
  countSpotlight(state, ids, true);
  record(table, { type: 'turn', change: 'resumed', who: ids });
}

/** Those of their group who stand with this round's turn as they do. */
function alikeInGroup(state: Campaign, id: Id): Id[] {
  const { holding, lastTurn, arrivedLate } = placeOf(state, id);
  return groupOf(state, id).filter((other) => {
    const place = placeOf(state, other);
    return place.holding === holding && place.lastTurn === lastTurn && place.arrivedLate === arrivedLate;
  });
}

/** A turn that is passed sends its owner to the back of the queue, but adds to nobody's wait. */
function countSpotlight(state: Campaign, ids: readonly Id[], isTaken: boolean): void {
  if (state.settings.turnOrder !== 'none') return;
  const encounter = runningEncounter(state);
  encounter.spotlights = (encounter.spotlights ?? 0) + Number(isTaken);
  for (const id of ids) placeOf(state, id).lastSpotlight = encounter.spotlights;
}

function markForBack(table: Table): void {
  const encounter = runningEncounter(table.state);
  encounter.marks.turn = table.step;
  encounter.upkeepDice = {};
}

function endActiveTurn(table: Table): void {
  takeUpPassage(table);
  const encounter = runningEncounter(table.state);
  const ending = encounter.closing ? [] : [...encounter.active];
  const { isEncore } = encounter;
  encounter.active = [];
  delete encounter.closing;
  delete encounter.isEncore;
  if (isEncore) expireAtEdge(table, ending, 'end', timersOfThisRound(table.state));
  else crossEdge(table, ending, 'end');
}

/** Gives the turn to whoever was picked for it, and says whether it stays there. A pick for the next round waits. */
function turnToChosen(table: Table): boolean {
  const { state } = table;
  const encounter = runningEncounter(state);
  const { chosen } = encounter;
  if (chosen === undefined) return false;
  const isAble = chosen in encounter.places && canAct(state, chosen);
  if (isAble && !hasTurnLeft(encounter, chosen) && isRoundSpent(state)) return false;
  delete encounter.chosen;
  if (!isAble) return false;
  if (hasTurnLeft(encounter, chosen)) return beginTurn(table, alikeInGroup(state, chosen));
  if (state.settings.turnOrder !== 'none') return false;

  const ids = alikeInGroup(state, chosen).filter((id) => canAct(state, id));
  Object.assign(encounter, { active: ids, isEncore: true });
  countSpotlight(state, ids, true);
  record(table, { type: 'turn', change: 'again', who: ids });
  return true;
}

/** Rolls or deals the new round's order, and says whether the round must wait for real dice or cards. */
function awaitsNewOrder(table: Table): boolean {
  const { state } = table;
  const kind = state.settings.turnOrder;
  if (!isRedrawnEachRound(kind)) return false;
  const { id, round, order, places, shown } = snapshot(runningEncounter(state));
  const cards = Object.entries(places).flatMap(([one, { card }]) => (card === undefined ? [] : [[one, card] as const]));
  if (!shown.lineUp) runningEncounter(state).shown.lineUp = { order: [...order], cards: Object.fromEntries(cards) };
  const firstNewId = state.nextId;
  table.begin({ type: 'reorder', encounter: id, round, kind });
  return staysForPrompts(table, [], firstNewId);
}

/** Finds the next who can act, passing over the rest. Gives up after a whole round in which nobody could. */
export function passTurnOn(table: Table): void {
  takeUpPassage(table);
  const encounter = runningEncounter(table.state);
  delete encounter.closing;
  delete encounter.isEncore;
  let hasOpenedRound = false;
  for (;;) {
    updateLeaders(table.state);
    const firstNewId = table.state.nextId;
    // Where nobody has a number, every count comes as the round opens.
    if (isHandedOn(table.state.settings.turnOrder) && runCountBefore(table, table.counts())) {
      if (staysForPrompts(table, [], firstNewId)) return;
      continue;
    }
    if (turnToChosen(table)) return;
    const slots = waitingSlots(table.state);
    if (slots.length > 0) {
      if (goDownOrder(table, slots)) return;
    } else if (runCountBefore(table, table.counts())) {
      if (staysForPrompts(table, [], firstNewId)) return;
    } else if (hasOpenedRound) {
      return notify(table, 'Nobody could act in this round.');
    } else {
      closeRound(table);
      openRound(table);
      if (awaitsNewOrder(table)) return;
      hasOpenedRound = true;
    }
  }
}

/** Says whether play stays somewhere. A count ends the way, since its triggers may change the order. */
function goDownOrder(table: Table, slots: readonly Id[][]): boolean {
  const { state } = table;
  const encounter = runningEncounter(state);
  const [timers, counts] = [timersOfThisRound(state), table.counts()];
  for (const slot of slots) {
    // A passed turn's upkeep may have changed the order.
    const ids = slot.filter((id) => id in encounter.places && !hasHadTurn(encounter, id));
    const [place, firstNewId] = [encounter.places[ids[0] ?? ''], state.nextId];
    if (!place) continue;
    if (!place.leading && runCountBefore(table, counts, place.initiative))
      return staysForPrompts(table, [], firstNewId);
    if (!beginTurn(table, ids, timers)) continue;
    // Someone who came round in time for their turn has the pick now.
    if (!encounter.closing) delete encounter.chosen;
    return true;
  }
  return false;
}

/** Runs the turn's opening upkeep, and says whether it stays: someone can take it, or its end awaits a save. */
function beginTurn(table: Table, ids: Id[], timers = timersOfThisRound(table.state)): boolean {
  const { state } = table;
  const encounter = runningEncounter(state);
  const standing = () => ids.filter((id) => !bodyOf(state, id).defeated);
  const able = () => ids.filter((id) => canAct(state, id));

  for (const id of ids) Object.assign(placeOf(state, id), { lastTurn: encounter.round, arrivedLate: false });
  const emerging = stillHere(state, able()).filter(({ revealsOnTurn }) => revealsOnTurn);
  reveal(state, emerging);
  encounter.active = ids;
  // What the upkeep of the helpless logs belongs under their own heading, which is taken back if there is nothing.
  const isTentative = able().length === 0 && standing().length > 0 && !table.isUnwatched;
  const announced = isTentative ? standing() : able();
  const heading = table.entries.length;
  announce(table, announced);
  const firstOwnId = state.nextId;
  crossEdge(table, ids, 'start', timers);

  // A rule that has a question as the turn starts may yet bring the helpless round in time for it.
  const isAsking = raisedSince(table, firstOwnId).some((id) => state.world.procedures[id]?.command.type === 'proceed');
  const acting = isAsking && able().length === 0 ? standing() : able();
  announce(
    table,
    acting.filter((id) => !announced.includes(id)),
  );
  for (const id of standing()) {
    const place = placeOf(state, id);
    const isPassed = !acting.includes(id);
    if (isPassed && !place.passing) record(table, { type: 'turn', change: 'passed', who: [id] });
    place.passing = isPassed;
  }
  encounter.active = acting;
  countSpotlight(state, ids, acting.length > 0);
  const passed = ids.filter((id) => !acting.includes(id));
  const firstNewId = state.nextId;
  crossEdge(table, passed, 'end', timers);
  if (acting.length > 0) return true;
  const stays = staysForPrompts(table, standing(), firstNewId);
  if (stays && announced.length === 0) announce(table, standing());
  if (!stays && isTentative) trimHeading(table, heading);
  return stays;
}

/** A passed turn keeps its heading only for those who have something to read under it. */
function trimHeading({ entries, state }: Table, at: number): void {
  const [heading, ...later] = entries.slice(at);
  const lines = later.filter(({ event }) => event?.type !== 'turn');
  if (!heading || lines.some((line) => line.public)) return;
  if (heading.public) {
    state.publicLines--;
    for (const line of later) if (line.serial !== undefined) line.serial--;
  }
  if (lines.length === 0) return void entries.splice(at, 1);
  delete heading.public;
  delete heading.serial;
}

function announce(table: Table, ids: Id[]): void {
  if (ids.length > 0) record(table, { type: 'turn', change: 'began', who: ids });
}

/** Moves the players' marker to the present turn, unless it belongs to the hidden alone. */
export function showTurn(state: Campaign): void {
  const { encounter } = state.world;
  if (!encounter) return;
  const active = encounter.active.filter((id) => !isHidden(characterOf(state, id)));
  const { round, shown } = encounter;
  const isShown = shown.round === round && !shown.lineUp && isSame(shown.active, active);
  if (active.length > 0 && !isShown) encounter.shown = { round, active };
}

/** The effects that end at a turn in this round, by that turn's edge and owner. */
function timersOfThisRound({ world }: Campaign): Map<string, Id[]> {
  const { clock } = world;
  const timers = new Map<string, Id[]>();
  for (const { id, ends, frozenAt } of Object.values(snapshot(world.effects)))
    if (ends.kind === 'clock' && ends.anchor && ends.at <= clock && frozenAt === null)
      entryOf(timers, `${ends.anchor.edge} ${ends.anchor.of}`, () => []).push(id);
  return timers;
}

/** The start or end of a turn: ticks, then what lasted until now, then refills, then the magic system. */
export function crossEdge(
  table: Table,
  ids: readonly Id[],
  edge: 'start' | 'end',
  timers = timersOfThisRound(table.state),
): void {
  if (ids.length === 0) return;
  const { state, system } = table;
  const standing = stillHere(state, ids).filter(({ id }) => !bodyOf(state, id).defeated);
  const moment = edge === 'start' ? 'turnStart' : 'turnEnd';

  for (const effect of standing.flatMap(({ id }) => effectsOn(state, id))) {
    if (effect.tick?.when === moment && effect.id in state.world.effects) tickEffect(table, effect);
  }
  expireAtEdge(table, ids, edge, timers);
  const owners = new Set<Id | null>(standing.map(({ id }) => id));
  if (edge === 'start') refillCounters(table, 'turn', (owner) => owners.has(owner));
  for (const character of standing) if (!isHazard(character)) system.reactions[moment]?.(table, character);
  for (const { id } of standing) table.react({ on: edge === 'start' ? 'turn start' : 'turn end', who: id });
}

function expireAtEdge(table: Table, ids: readonly Id[], edge: 'start' | 'end', timers: Map<string, Id[]>): void {
  const { world } = table.state;
  if (timers.size === 0) return;
  for (const id of ids.flatMap((one) => timers.get(`${edge} ${one}`) ?? [])) {
    const ends = world.effects[id]?.ends;
    // A tick may have renewed it.
    if (ends?.kind === 'clock' && ends.at <= world.clock) runOut(table, id);
  }
}

export function lapseHoldsOfDefeated(table: Table): void {
  const { encounter } = table.state.world;
  if (!encounter) return;
  const { order, places } = snapshot(encounter);
  const fallen = order.filter((id) => places[id]?.holding && bodyOf(table.state, id).defeated);
  if (fallen.length > 0) lapseHolds(table, fallen);
}

function lapseHolds(table: Table, holders: readonly Id[]): void {
  for (const id of holders) {
    placeOf(table.state, id).holding = false;
    record(table, { type: 'turn', change: 'lapsed', who: [id] });
  }
  crossEdge(table, holders, 'end');
}

function closeRound(table: Table): void {
  const { order, places } = snapshot(runningEncounter(table.state));
  const holders = order.filter((id) => places[id]?.holding);
  lapseHolds(table, holders);
  passRound(table);
}

export function openRound(table: Table): void {
  const encounter = runningEncounter(table.state);
  encounter.round++;
  delete encounter.counted;
  delete encounter.countedTo;
  for (const [id, { arrivedLate }] of Object.entries(snapshot(encounter).places))
    if (arrivedLate) placeOf(table.state, id).arrivedLate = false;
  encounter.marks.round = table.step;
  record(table, { type: 'round', round: encounter.round });
  refillCounters(table, 'turn', (owner) => owner === null);
  table.system.reactions.round?.(table);
  table.react({ on: 'round' });
}
