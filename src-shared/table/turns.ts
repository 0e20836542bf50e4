// Whose turn comes next. Each one in the order gets exactly one turn a round, however the order is edited.
import { refuse } from '../base/refusal';
import type { Id } from '../base/schemas';
import { notify, record } from '../kernel/log';
import type { Table } from '../kernel/table';
import type { Campaign } from '../model/campaign';
import { bodyOf, characterOf } from '../model/people';
import { snapshot } from '../model/snapshot';
import { isHandedOn } from '../model/turn-order';
import { runCountBefore } from './counts';
import { defeatedAs } from './defeat';
import { canAct, hasTurnLeft, isRoundSpent, takersOfTurn } from './handing-on';
import { taggedEffect } from './modifiers';
import { groupOf, hasHadTurn, placeOf, runningEncounter, updateLeaders, waitingSlots } from './order';
import { awaitsNewOrder, closeRound, openRound } from './rounds';
import { crossEdge, expireAtEdge, staysForPrompts, timersOfThisRound } from './turn-edges';
import { beginTurn, countSpotlight } from './turn-start';
import { takeUpPassage } from './unseen-turns';

/** If the turn's end raises a prompt, the turn stays until that is answered or Next is pressed again. */
export function nextTurn(table: Table): void {
  const encounter = runningEncounter(table.state);
  const [active, firstNewId] = [[...encounter.active], table.state.nextId];
  if (!encounter.closing) markForBack(table);
  endActiveTurn(table);
  if (!staysForPrompts(table, active, firstNewId)) passTurnOn(table);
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
