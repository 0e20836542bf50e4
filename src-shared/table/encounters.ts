// Starting, ending, pausing and resuming a fight.
import { refuse } from '../base/refusal';
import type { Id } from '../base/schemas';
import { record } from '../kernel/log';
import { newId, type Table } from '../kernel/table';
import type { Campaign } from '../model/campaign';
import type { Encounter } from '../model/encounter';
import type { FightEvent } from '../model/events';
import { atTheTable, bodyOf, stillHere } from '../model/people';
import { isHandedOn } from '../model/turn-order';
import { callOffCounts } from './counts';
import { expireWhere } from './effects';
import { effectsOn } from './modifiers';
import { endTimers, isInPausedFight, leaveTimersToClock, pauseTimers, resumeTimers, startTimers } from './off-turns';
import { initiativeOf, lineUp, newPlace, runningEncounter, setPlace } from './order';
import { recordOrder } from './reordering';
import { forgetTheGone, remove } from './roster';
import { openRound } from './rounds';
import { tallyFallen } from './spoils';
import { passTurnOn } from './turns';
import { refillCounters } from './upkeep';

export const encounterName = ({ name }: Encounter): string => name || 'The fight';

function recordFight(table: Table, change: FightEvent['change'], encounter: Encounter): void {
  const { name, isNamePublic, round, prepared } = encounter;
  record(table, { type: 'fight', change, name, isNamePublic, round, prepared: prepared && Object.keys(prepared) });
}

/** Starts with everyone present, by the initiative that they have been given. */
export function startEncounter(table: Table, opening: Pick<Encounter, 'name' | 'isNamePublic' | 'sides'>): void {
  const { state } = table;
  const order = lineUp(state);
  state.world.encounter = {
    id: newId(table),
    ...opening,
    round: 0,
    turnOrder: state.settings.turnOrder,
    lowestFirst: state.settings.lowestFirst,
    order,
    places: Object.fromEntries(order.map((id) => [id, newPlace(initiativeOf(state, id) ?? 0)])),
    active: [],
    departed: {},
    shown: { round: 1, active: [] },
    marks: { start: table.step, round: table.step, turn: null },
    upkeepDice: {},
    casts: [],
  };
  for (const [id, { initiative }] of Object.entries(state.world.encounter.places)) {
    setPlace(state, id, initiative);
    bodyOf(state, id).initiative = null;
  }
  recordFight(table, 'began', state.world.encounter);
  recordOrder(table);
  startTimers(table, state.world.encounter);
  table.react({ on: 'fight start' });
  openRound(table);
  // Where turns are handed on, the first is the GM's to give.
  if (!isHandedOn(state.settings.turnOrder)) passTurnOn(table);
}

export function endEncounter(table: Table): void {
  const { state } = table;
  const encounter = runningEncounter(state);
  recordFight(table, 'ended', encounter);
  const fallen = stillHere(state, encounter.order).filter(
    ({ id, side }) => side === 'foe' && bodyOf(state, id).defeated,
  );
  const totals = tallyFallen(table, encounter, fallen);
  leaveTimersToClock(state, encounter);
  callOffCounts(table);
  state.world.encounter = null;
  remove(
    table,
    fallen.map(({ id }) => id),
  );

  expireWhere(table, ({ ends }) => ends.kind === 'encounter' && (ends.encounter ?? encounter.id) === encounter.id);
  endTimers(table);
  refillCounters(table, 'encounter', (owner) => owner === null || owner in encounter.places);
  table.system.reactions.encounterEnd?.(table);
  table.react({ on: 'fight end', names: { fallen: totals } });
}

/** Its foes and allies stay behind with it. The party is free to go on. */
export function pauseEncounter(table: Table): void {
  setAside(table);
  table.react({ on: 'fight pause' });
}

function setAside(table: Table): void {
  const { state } = table;
  const encounter = runningEncounter(state);
  recordFight(table, 'paused', encounter);
  for (const { id, side } of stillHere(state, encounter.order)) if (side !== 'party') bodyOf(state, id).away = true;
  pauseTimers(state, encounter);
  state.world.paused[encounter.id] = encounter;
  state.world.encounter = null;
  forgetTheGone(state);
}

/** Whoever was not in it goes away, so that it is as it was. */
export function resumeEncounter(table: Table, id: Id): void {
  const { state } = table;
  const encounter = state.world.paused[id] ?? refuse('That fight is no longer paused.');
  if (state.world.encounter) setAside(table);
  for (const character of atTheTable(state)) bodyOf(state, character.id).away = true;
  for (const member of encounter.order) Object.assign(bodyOf(state, member), { away: false, initiative: null });
  delete state.world.paused[id];
  resumeTimers(state, encounter);
  encounter.marks = { start: table.step, round: table.step, turn: null };
  state.world.encounter = encounter;
  recordFight(table, 'resumed', encounter);
  record(table, { type: 'round', round: encounter.round });
}

/** Freezes the effects on those who are only in a paused fight, and thaws the rest. */
export function updateFrozen(state: Campaign, wasAnyPaused: boolean): void {
  const { world } = state;
  if (!wasAnyPaused && Object.keys(world.paused).length === 0) return;
  for (const [id, body] of Object.entries(world.bodies)) {
    const isFrozen = body.away && isInPausedFight(state, id);
    for (const effect of effectsOn(state, id)) {
      if (isFrozen) effect.frozenAt ??= world.clock;
      if (isFrozen || effect.frozenAt === null) continue;
      const pause = world.clock - effect.frozenAt;
      effect.began += pause;
      if (effect.ends.kind === 'clock') effect.ends.at += pause;
      if (effect.nextTick !== null) effect.nextTick += pause;
      effect.frozenAt = null;
    }
  }
}
