// Time passing: whatever falls due on the way happens in order, at its own moment.
import { say } from '../chronicle/line';
import { log } from '../chronicle/log';
import { LIMITS } from '../limits';
import { refuse } from '../refusal';
import type { Id } from '../schemas';
import type { Campaign } from '../state/campaign';
import type { Effect } from '../state/effect';
import { calendarTime, dayOf } from './calendar';
import { DAY, YEAR } from './durations';
import { endEffect, expireWhere, tickInterval, ticksOnTurns } from './effects';
import { liveAnchor } from './endings';
import type { AnyCommand, Table } from './table';
import { isIdle, refillCounters, tickEffect } from './upkeep';

interface Due {
  at: number;
  effect: Id;
  /** At one moment ticks come before endings, so an effect ticks in its last second too. */
  what: 'tick' | 'ending';
}

type Pace = 'round' | 'jump';

const latestFirst = (a: Due, b: Due) =>
  b.at - a.at || a.what.localeCompare(b.what) || Number(b.effect) - Number(a.effect);

function tickDue(effect: Effect, pace: Pace): Due[] {
  const { tick, nextTick } = effect;
  if (!tick || nextTick === null) return [];
  if (ticksOnTurns(tick, effect.bearer) && (pace === 'round' || tick.onlyInFights)) return [];
  return [{ at: nextTick, effect: effect.id, what: 'tick' }];
}

function endingDue(state: Campaign, { id, ends }: Effect, until: number): Due[] {
  // An anchored effect lives on into the round that begins at its moment.
  if (ends.kind !== 'clock' || (ends.at === until && liveAnchor(state, ends))) return [];
  return [{ at: ends.at, effect: id, what: 'ending' }];
}

function agenda(state: Campaign, until: number, pace: Pace): Due[] {
  return Object.values(state.world.effects)
    .filter((effect) => effect.frozenAt === null)
    .flatMap((effect) => [...tickDue(effect, pace), ...endingDue(state, effect, until)])
    .filter(({ at }) => at <= until)
    .sort(latestFirst);
}

/** Runs the clock toward `until`, and says whether it got there. `shouldPause` is asked after each event. */
function runClock(table: Table, until: number, pace: Pace, shouldPause: () => boolean): boolean {
  const { state } = table;
  let queue = agenda(state, until, pace);
  for (;;) {
    const { world } = state;
    const due = queue.at(-1);
    const horizon = due?.at ?? until;
    const idsBefore = state.nextId;
    // Something that falls due at dawn itself still belongs to the old day.
    if (due ? world.nextDawn < horizon : world.nextDawn <= horizon) dawn(table, horizon);
    else if (due) happen(table, queue, until, pace);
    else break;
    if (shouldPause()) return false;
    if (state.nextId !== idsBefore) queue = agenda(state, until, pace);
  }
  state.world.clock = until;
  return true;
}

function happen(table: Table, queue: Due[], until: number, pace: Pace): void {
  const { state } = table;
  const due = queue.pop();
  const effect = due && state.world.effects[due.effect];
  if (!effect) return;
  state.world.clock = Math.max(state.world.clock, due.at);
  if (due.what === 'ending' || !effect.tick) return endEffect(table, effect.id, 'expired');

  // An idle tick stays idle until something else happens, so it skips ahead to then.
  const interval = tickInterval(state, effect.tick);
  const wakes = isIdle(table, effect) ? nextStir(table, queue, until) : due.at;
  effect.nextTick = due.at + interval * Math.max(1, Math.ceil((wakes - due.at) / interval));
  for (const next of tickDue(effect, pace).filter(({ at }) => at <= until)) {
    queue.splice(queue.findLastIndex((other) => latestFirst(other, next) < 0) + 1, 0, next);
  }
  tickEffect(table, effect);
}

function nextStir(table: Table, queue: Due[], until: number): number {
  const stirs = ({ what, effect: id }: Due) => {
    const effect = table.state.world.effects[id];
    return effect !== undefined && (what === 'ending' || !isIdle(table, effect));
  };
  return queue.findLast(stirs)?.at ?? until;
}

function dawn(table: Table, horizon: number): void {
  const { world } = table.state;
  world.clock = Math.max(world.clock, world.nextDawn);
  world.nextDawn += DAY;
  const isLast = world.nextDawn > horizon;
  const entriesBefore = table.entries.length;
  beginDay(table, isLast);
  // After a dawn that changed nothing, neither will the others before the next event.
  if (!isLast && table.entries.length === entriesBefore)
    world.nextDawn += Math.floor((horizon - world.nextDawn) / DAY) * DAY;
}

export function beginDay(table: Table, isAnnounced = true): void {
  const { world } = table.state;
  world.dayBegan = world.clock;
  if (isAnnounced) log(table, 'time', say`A new day begins: day ${dayOf(calendarTime(world))}`);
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
  const { state } = table;
  const { world } = state;
  checkJump(state, seconds);
  for (const effect of Object.values(world.effects)) {
    if (effect.tick && ticksOnTurns(effect.tick, effect.bearer) && (effect.nextTick ?? -1) <= world.clock) {
      effect.nextTick = world.clock + state.settings.roundSeconds;
    }
  }
  world.jump = { until: world.clock + seconds, awaits: [], onArrival };
  continueJump(table);
}

export function continueJump(table: Table): void {
  const { world } = table.state;
  const { jump } = world;
  if (!jump) return;
  const firstNewId = table.state.nextId;
  const raised = () => Object.keys(world.procedures).filter((id) => Number(id) >= firstNewId);
  let events = 0;
  const until = Math.max(jump.until, world.clock);
  if (!runClock(table, until, 'jump', () => ++events >= LIMITS.eventsPerJump || raised().length > 0)) {
    jump.awaits = raised();
    return;
  }
  world.jump = null;
  if (jump.onArrival) table.begin(jump.onArrival);
}
