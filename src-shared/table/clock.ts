// Time passing: whatever falls due on the way happens in order, at its own moment.
import { say } from '../chronicle/line';
import { log } from '../chronicle/log';
import { LIMITS } from '../limits';
import { refuse } from '../refusal';
import type { Campaign } from '../state/campaign';
import { snapshot } from '../state/snapshot';
import { Agenda, type Pace } from './agenda';
import { calendarTime, dayOf } from './calendar';
import { DAY, YEAR } from './durations';
import { endEffect, expireWhere, tickInterval, ticksOnTurns } from './effects';
import type { AnyCommand, Table } from './table';
import { isIdle, refillCounters, tickEffect } from './upkeep';

/** Runs the clock toward `until`, and says whether it got there. `shouldPause` is asked after each event. */
function runClock(table: Table, until: number, pace: Pace, shouldPause: () => boolean): boolean {
  const { state, entries } = table;
  const agenda = new Agenda(state, until, pace);
  for (;;) {
    const { world, nextId } = state;
    const due = agenda.next;
    const horizon = due?.at ?? until;
    const entriesBefore = entries.length;
    // Something that falls due at dawn itself still belongs to the old day.
    if (due ? world.nextDawn < horizon : world.nextDawn <= horizon) dawn(table, horizon);
    else if (due) happen(table, agenda);
    else break;

    const pauses = shouldPause();
    if (pauses || entries.length > entriesBefore) agenda.wake();
    if (pauses) return false;
    for (let id = nextId; id < state.nextId; id++) {
      const fresh = world.effects[id];
      if (fresh) for (const what of ['tick', 'ending'] as const) agenda.schedule(fresh, what);
    }
  }
  state.world.clock = until;
  agenda.wake();
  return true;
}

function happen(table: Table, agenda: Agenda): void {
  const { state } = table;
  const due = agenda.take();
  const effect = due && state.world.effects[due.effect];
  if (!effect) return;
  state.world.clock = Math.max(state.world.clock, due.at);
  if (due.what === 'ending' || !effect.tick) {
    // A stack that has grown since has started its time again.
    if (effect.ends.kind === 'clock' && effect.ends.at === due.at) endEffect(table, effect.id, 'expired');
    else agenda.schedule(effect, 'ending');
    return;
  }
  effect.nextTick = due.at + tickInterval(state, effect.tick);
  if (isIdle(table, effect)) return agenda.sleep(effect);
  agenda.schedule(effect, 'tick');
  tickEffect(table, effect);
}

function dawn(table: Table, horizon: number): void {
  const { world } = table.state;
  world.clock = Math.max(world.clock, world.nextDawn);
  world.nextDawn += DAY;
  const isLast = world.nextDawn > horizon;
  const entriesBefore = table.entries.length;
  if (isLast) log(table, 'time', say`A new day begins: day ${dayOf(calendarTime(world))}`);
  beginDay(table);
  // After a dawn that changed nothing, neither will the others before the next event.
  if (!isLast && table.entries.length === entriesBefore)
    world.nextDawn += Math.floor((horizon - world.nextDawn) / DAY) * DAY;
}

export function beginDay(table: Table): void {
  const { world } = table.state;
  world.dayBegan = world.clock;
  expireWhere(table, ({ ends }) => ends.kind === 'day');
  refillCounters(table, 'day', () => true);
  table.system.reactions.day?.(table);
}

/** A round's worth of time. Prompts that it raises wait while the fight goes on. */
export function passRound(table: Table): void {
  runClock(table, table.state.world.clock + table.state.settings.roundSeconds, 'round', () => false);
}

export function checkJump(state: Campaign, seconds: number): void {
  if (state.world.jump) refuse('Time is already passing. Finish that wait or stop it first.');
  if (seconds > LIMITS.jumpYears * YEAR) refuse(`The clock can jump at most ${LIMITS.jumpYears} years at once.`);
}

/** Waits, pausing at each prompt. `onArrival` runs only if the wait is seen through. */
export function startJump(table: Table, seconds: number, onArrival: AnyCommand | null = null): void {
  const { world } = table.state;
  checkJump(table.state, seconds);
  world.jump = { until: world.clock + seconds, awaits: [], onArrival };
  // One that is due this very moment has just had its turn.
  armTurnTicks(table.state, world.clock + 1);
  continueJump(table);
}

/** With no turns to tick on, each effect that is not already due by the clock ticks a round from now. */
function armTurnTicks({ world, settings }: Campaign, earliest: number): void {
  for (const { id, tick, bearer, nextTick } of Object.values(snapshot(world.effects))) {
    const effect = tick && ticksOnTurns(tick, bearer) && (nextTick ?? -1) < earliest && world.effects[id];
    if (effect) effect.nextTick = world.clock + settings.roundSeconds;
  }
}

export function continueJump(table: Table): void {
  const { world } = table.state;
  const { jump } = world;
  if (!jump) return;
  armTurnTicks(table.state, world.clock);
  const firstNewId = table.state.nextId;
  const raised = () =>
    table.state.nextId === firstNewId ? [] : Object.keys(world.procedures).filter((id) => Number(id) >= firstNewId);
  let events = 0;
  const until = Math.max(jump.until, world.clock);
  if (!runClock(table, until, 'jump', () => ++events >= LIMITS.eventsPerJump || raised().length > 0)) {
    jump.awaits = raised();
    return;
  }
  world.jump = null;
  if (jump.onArrival) table.begin(jump.onArrival);
}
