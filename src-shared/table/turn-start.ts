// Giving a turn to those whose place has come, or passing it for those who cannot act.
import type { Id } from '../base/schemas';
import { underHeading } from '../kernel/headings';
import { record } from '../kernel/log';
import { raisedSince, type Table } from '../kernel/table';
import type { Campaign } from '../model/campaign';
import type { TurnEvent } from '../model/events';
import { bodyOf, stillHere } from '../model/people';
import { canAct } from './handing-on';
import { placeOf, runningEncounter } from './order';
import { reveal } from './secrecy';
import { crossEdge, staysForPrompts, timersOfThisRound, type Timers } from './turn-edges';

const standingAmong = (state: Campaign, ids: readonly Id[]) => ids.filter((id) => !bodyOf(state, id).defeated);
const ableAmong = (state: Campaign, ids: readonly Id[]) => ids.filter((id) => canAct(state, id));
const beginning = (who: Id[]): TurnEvent => ({ type: 'turn', change: 'began', who });

/** Runs the turn's opening upkeep, and says whether it stays: someone can take it, or its end awaits a save. */
export function beginTurn(table: Table, ids: Id[], timers = timersOfThisRound(table.state)): boolean {
  const { state } = table;
  const encounter = runningEncounter(state);
  for (const id of ids) Object.assign(placeOf(state, id), { lastTurn: encounter.round, arrivedLate: false });
  const able = ableAmong(state, ids);
  const emerging = stillHere(state, able).filter(({ revealsOnTurn }) => revealsOnTurn);
  reveal(state, emerging);
  encounter.active = ids;
  const helpless = able.length > 0 || table.isUnwatched ? [] : standingAmong(state, ids);
  // Their turn may pass with nothing to tell, and then has no heading.
  if (helpless.length > 0)
    return underHeading(table, beginning(helpless), () => runOpening(table, ids, helpless, timers));
  announce(table, able);
  return runOpening(table, ids, able, timers);
}

/** The upkeep of a turn's start, and of its end for those who cannot take it. */
function runOpening(table: Table, ids: Id[], announced: readonly Id[], timers: Timers): boolean {
  const { state } = table;
  const encounter = runningEncounter(state);
  const [standing, able] = [() => standingAmong(state, ids), () => ableAmong(state, ids)];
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
  return stays;
}

function announce(table: Table, ids: Id[]): void {
  if (ids.length > 0) record(table, beginning(ids));
}

/** A turn that is passed sends its owner to the back of the queue, but adds to nobody's wait. */
export function countSpotlight(state: Campaign, ids: readonly Id[], isTaken: boolean): void {
  if (state.settings.turnOrder !== 'none') return;
  const encounter = runningEncounter(state);
  encounter.spotlights = (encounter.spotlights ?? 0) + Number(isTaken);
  for (const id of ids) placeOf(state, id).lastSpotlight = encounter.spotlights;
}
