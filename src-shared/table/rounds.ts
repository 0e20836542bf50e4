// Closing a round, with the holds that lapse in it, and opening the next.
import type { Id } from '../base/schemas';
import { record } from '../kernel/log';
import type { Table } from '../kernel/table';
import { bodyOf } from '../model/people';
import { snapshot } from '../model/snapshot';
import { isRedrawnEachRound } from '../model/turn-order';
import { passRound } from './clock';
import { placeOf, runningEncounter } from './order';
import { crossEdge, staysForPrompts } from './turn-edges';
import { refillCounters } from './upkeep';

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

export function closeRound(table: Table): void {
  const encounter = runningEncounter(table.state);
  const { order, places, round, shown } = snapshot(encounter);
  const holders = order.filter((id) => places[id]?.holding);
  if (holders.length > 0 && shown.round === round) encounter.shown.holding = holders;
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

/** Rolls or deals the new round's order, and says whether the round must wait for real dice or cards. */
export function awaitsNewOrder(table: Table): boolean {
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
