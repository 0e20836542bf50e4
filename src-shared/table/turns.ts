// Turns and rounds. Each one in the order gets exactly one turn a round, however the order is edited.
import { say, series } from '../chronicle/line';
import { log, notify } from '../chronicle/log';
import { refuse } from '../refusal';
import type { Id } from '../schemas';
import { bodyOf, characterOf, isHidden, stillHere } from './characters';
import { passRound } from './clock';
import { expireWhere } from './effects';
import { effectsOn, taggedEffect } from './modifiers';
import { groupOf, placeOf, runningEncounter, updateLeaders, waitingSlot } from './order';
import { reveal } from './secrecy';
import type { Table } from './table';
import { refillCounters, tickEffect } from './upkeep';

export function nextTurn(table: Table): void {
  markForBack(table);
  endActiveTurn(table);
  passTurnOn(table);
}

export function hold(table: Table): void {
  const encounter = runningEncounter(table.state);
  if (encounter.active.length === 0) refuse('It is nobody’s turn.');
  markForBack(table);
  for (const id of encounter.active) placeOf(table.state, id).holding = true;
  log(table, 'turn', say`${series(stillHere(table.state, encounter.active))}’s turn is held`);
  encounter.active = [];
  passTurnOn(table);
}

/** Ends the present turn, and gives the next to one who is holding or has not acted in this round. */
export function stepIn(table: Table, id: Id): void {
  const { state } = table;
  const encounter = runningEncounter(state);
  const { holding, lastTurn, arrivedLate } = placeOf(state, id);
  const { name } = characterOf(state, id);
  if (encounter.active.includes(id)) refuse(`It is already ${name}’s turn.`);
  if (!holding && !arrivedLate && lastTurn === encounter.round)
    refuse(`${name} is not holding, and has had a turn in this round.`);

  markForBack(table);
  endActiveTurn(table);
  const isAlike = (other: Id) => {
    const place = placeOf(state, other);
    return place.holding === holding && place.lastTurn === lastTurn && place.arrivedLate === arrivedLate;
  };
  const ids = groupOf(state, id).filter(isAlike);
  if (holding) {
    for (const holder of ids) placeOf(state, holder).holding = false;
    activate(table, ids);
    log(table, 'turn', say`${series(stillHere(state, ids))}’s held turn`);
  } else if (!beginTurn(table, ids)) {
    passTurnOn(table);
  }
}

function markForBack(table: Table): void {
  const encounter = runningEncounter(table.state);
  encounter.marks.turn = table.step;
  encounter.upkeepDice = {};
}

export function endActiveTurn(table: Table): void {
  const encounter = runningEncounter(table.state);
  const { active } = encounter;
  encounter.active = [];
  crossEdge(table, active, 'end');
}

/** Finds the next who can act, passing over the rest. Gives up after a whole round in which nobody could. */
export function passTurnOn(table: Table): void {
  let hasOpenedRound = false;
  for (;;) {
    updateLeaders(table.state);
    const slot = waitingSlot(table.state);
    if (slot) {
      if (beginTurn(table, slot)) return;
    } else if (hasOpenedRound) {
      return notify(table, 'Nobody could act in this round.');
    } else {
      closeRound(table);
      openRound(table);
      hasOpenedRound = true;
    }
  }
}

/** Runs the turn's opening upkeep, and says whether anyone is then able to take it. */
function beginTurn(table: Table, ids: Id[]): boolean {
  const { state } = table;
  const encounter = runningEncounter(state);
  const standing = () => ids.filter((id) => !bodyOf(state, id).defeated);
  const able = () => standing().filter((id) => !taggedEffect(state, id, 'helpless'));

  for (const id of ids) Object.assign(placeOf(state, id), { lastTurn: encounter.round, arrivedLate: false });
  reveal(
    state,
    stillHere(state, able()).filter(({ revealsOnTurn }) => revealsOnTurn),
  );
  encounter.active = ids;
  const announced = able();
  announce(table, announced);
  crossEdge(table, ids, 'start');

  const acting = able();
  announce(
    table,
    acting.filter((id) => !announced.includes(id)),
  );
  for (const id of standing()) {
    const place = placeOf(state, id);
    const isPassed = !acting.includes(id);
    if (isPassed && !place.passing)
      log(table, 'result', say`${characterOf(state, id)} cannot act, and their turns are passed`);
    place.passing = isPassed;
  }
  activate(table, acting);
  crossEdge(
    table,
    ids.filter((id) => !acting.includes(id)),
    'end',
  );
  return acting.length > 0;
}

function announce(table: Table, ids: Id[]): void {
  if (ids.length > 0) log(table, 'turn', say`${series(stillHere(table.state, ids))}’s turn`);
}

function activate({ state }: Table, ids: Id[]): void {
  const encounter = runningEncounter(state);
  encounter.active = ids;
  const seen = ids.filter((id) => !isHidden(characterOf(state, id)));
  if (seen.length > 0) encounter.shown = { round: encounter.round, active: seen };
}

/** The start or end of a turn: ticks, then what lasted until now, then refills, then the magic system. */
export function crossEdge(table: Table, ids: readonly Id[], edge: 'start' | 'end'): void {
  if (ids.length === 0) return;
  const { state, system } = table;
  const standing = stillHere(state, ids).filter(({ id }) => !bodyOf(state, id).defeated);
  const moment = edge === 'start' ? 'turnStart' : 'turnEnd';

  for (const effect of standing.flatMap(({ id }) => effectsOn(state, id))) {
    if (effect.tick?.when === moment && effect.id in state.world.effects) tickEffect(table, effect);
  }
  expireWhere(
    table,
    ({ ends }) =>
      ends.kind === 'clock' &&
      ends.at <= state.world.clock &&
      ends.anchor?.edge === edge &&
      ids.includes(ends.anchor.of),
  );
  if (edge === 'start') refillCounters(table, 'turn', (owner) => standing.some(({ id }) => id === owner));
  for (const character of standing) system.reactions[moment]?.(table, character);
}

function closeRound(table: Table): void {
  const { state } = table;
  const holders = runningEncounter(state).order.filter((id) => placeOf(state, id).holding);
  for (const id of holders) {
    placeOf(state, id).holding = false;
    log(table, 'result', say`${characterOf(state, id)}’s hold lapses`);
  }
  crossEdge(table, holders, 'end');
  passRound(table);
}

export function openRound(table: Table): void {
  const encounter = runningEncounter(table.state);
  encounter.round++;
  encounter.marks.round = table.step;
  log(table, 'round', say`Round ${encounter.round}`);
  refillCounters(table, 'turn', (owner) => owner === null);
  table.system.reactions.round?.(table);
}
