// Time passing: whatever falls due on the way happens in order, at its own moment.
import { LIMITS } from '../base/limits';
import { refuse } from '../base/refusal';
import { record } from '../kernel/log';
import { raisedSince, type Table } from '../kernel/table';
import { calendarTime, dayOf } from '../model/calendar';
import type { Campaign } from '../model/campaign';
import type { Character } from '../model/character';
import type { AnyCommand } from '../model/command';
import { DAY, YEAR } from '../model/durations';
import type { Effect } from '../model/effect';
import { everyone, isHazard } from '../model/people';
import { snapshot } from '../model/snapshot';
import { Agenda } from './agenda';
import { expireWhere, runOut, tickInterval, ticksOnTurns } from './effects';
import { Stint, WORK } from './stint';
import { TickRuns } from './tick-runs';
import { isIdle, isInert, refillCounters, tickEffect } from './upkeep';

/** Runs the clock toward `until`, and says whether it got there. Only a jump has a stint, and stops on the way. */
function runClock(table: Table, until: number, stint?: Stint): boolean {
  const { state, entries } = table;
  const agenda = new Agenda(state, until, stint ? 'jump' : 'round');
  const runs = stint && new TickRuns(table, until, stint);
  const firstNewId = state.nextId;
  const lookingAtAll = Object.keys(snapshot(state.world.effects)).length * WORK.effectLookedAt;
  if (stint) stint.work += lookingAtAll;

  for (;;) {
    const { world, nextId } = state;
    const due = agenda.next;
    const effect = due && world.effects[due.effect];
    const isRunDue = runs && effect && due.what === 'tick' && runs.canCount(effect) && !isIdle(table, effect);
    const entriesBefore = entries.length;
    // Something that falls due at dawn itself still belongs to the old day.
    if (due ? world.nextDawn < due.at : world.nextDawn <= until) {
      dawn(table, due?.at ?? until, isRunDue ? until : undefined);
      if (stint) stint.work += lookingAtAll;
      stint?.countEvent();
    } else if (isRunDue) {
      countRuns(table, agenda, runs, until);
    } else if (due) {
      if (effect && due.what === 'ending') runs?.close([effect.id, ...effect.sustains]);
      happen(table, agenda);
      stint?.countEvent();
    } else break;

    const stops = stint !== undefined && (stint.isOver || raisedSince(table, firstNewId).length > 0);
    if (stops || entries.length > entriesBefore) agenda.wake();
    if (stops) {
      runs?.close();
      return false;
    }
    for (let id = nextId; id < state.nextId; id++) {
      const fresh = world.effects[id];
      if (fresh) for (const what of ['tick', 'ending'] as const) agenda.schedule(fresh, what);
    }
  }
  state.world.clock = until;
  agenda.wake();
  runs?.close();
  return true;
}

/** Counts all the ticks that come before anything else does. */
function countRuns(table: Table, agenda: Agenda, runs: TickRuns, until: number): void {
  const { world } = table.state;
  world.clock = Math.max(world.clock, (agenda.next?.at ?? 0) - 1);
  // A tick that had nothing to do may be given something by the others.
  agenda.wake();
  const counted: Effect[] = [];
  for (let due = agenda.next; due?.what === 'tick' && due.at <= world.nextDawn; due = agenda.next) {
    const effect = world.effects[due.effect];
    if (effect && runs.canCount(effect)) counted.push(effect);
    else if (effect && isInert(table, effect)) agenda.sleep(effect);
    else if (effect) break;
    agenda.take();
  }
  counted.sort((a, b) => Number(a.id) - Number(b.id));
  runs.count(counted, Math.min(agenda.next?.at ?? until, world.nextDawn));
  for (const effect of counted) if (effect.id in world.effects) agenda.schedule(effect, 'tick');
}

function happen(table: Table, agenda: Agenda): void {
  const { state } = table;
  const due = agenda.take();
  const effect = due && state.world.effects[due.effect];
  if (!effect) return;
  state.world.clock = Math.max(state.world.clock, due.at);
  if (due.what === 'ending' || !effect.tick) {
    // One that has been put on again since lasts longer.
    if (effect.ends.kind === 'clock' && effect.ends.at === due.at) runOut(table, effect.id);
    else agenda.schedule(effect, 'ending');
    return;
  }
  const [interval, entriesBefore] = [tickInterval(state, effect.tick), table.entries.length];
  effect.nextTick = due.at + interval;
  if (isIdle(table, effect)) return agenda.sleep(effect);
  tickEffect(table, effect);
  // A tick that cannot be carried out says why once, and not for the rest of the way.
  if (table.entries[entriesBefore]?.kind === 'notice')
    effect.nextTick += Math.floor((agenda.until - due.at) / interval) * interval;
  agenda.schedule(effect, 'tick');
}

/** Of the dawns before `horizon`, when something else is due, only the last before `nextNews` is announced. */
function dawn(table: Table, horizon: number, nextNews = horizon): void {
  const { world } = table.state;
  world.clock = Math.max(world.clock, world.nextDawn);
  world.nextDawn += DAY;
  const entriesBefore = table.entries.length;
  if (world.nextDawn > nextNews) record(table, { type: 'time', change: 'day', day: dayOf(calendarTime(world)) });
  // A foe who is bleeding all the while would otherwise fill the log with a line for each day.
  if (world.nextDawn > nextNews || nextNews === horizon) restFoes(table);
  beginDay(table);
  // After a dawn that changed nothing, neither will the others before the next event.
  if (world.nextDawn > horizon || table.entries.length > entriesBefore) return;
  world.nextDawn += Math.floor((horizon - world.nextDawn) / DAY) * DAY;
  world.clock = world.nextDawn - DAY;
}

/** Those who are standing, and in no fight: one that is paused must be found as it was left. */
export function restingFoes(draft: Campaign): Character[] {
  const state = snapshot(draft);
  const { bodies, encounter, paused } = state.world;
  const fights = [encounter, ...Object.values(paused)];
  return everyone(state).filter(
    (one) =>
      one.side === 'foe' &&
      !isHazard(one) &&
      !bodies[one.id]?.defeated &&
      !fights.some((fight) => fight?.places[one.id]),
  );
}

export function restFoes(table: Table): void {
  if (restingFoes(table.state).length > 0) table.begin({ type: 'recoverFoes' });
}

export function beginDay(table: Table): void {
  const { world } = table.state;
  world.dayBegan = world.clock;
  expireWhere(table, ({ ends }) => ends.kind === 'day');
  refillCounters(table, 'day', () => true);
  table.system.reactions.day?.(table);
  table.react({ on: 'day' });
}

/** A round's worth of time. Prompts that it raises wait while the fight goes on. */
export function passRound(table: Table): void {
  runClock(table, table.state.world.clock + table.state.settings.roundSeconds);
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
  for (const { id, tick, bearer, nextTick, frozenAt } of Object.values(snapshot(world.effects))) {
    // Thawing adds the whole pause to its next tick.
    if (frozenAt !== null) continue;
    const effect = tick && ticksOnTurns(tick, bearer) && (nextTick ?? -1) < earliest && world.effects[id];
    if (effect) effect.nextTick = world.clock + settings.roundSeconds;
  }
}

export function continueJump(table: Table, stint = new Stint()): void {
  const { world } = table.state;
  const { jump } = world;
  if (!jump) return;
  const from = jump.underWay?.from ?? world.clock;
  armTurnTicks(table.state, world.clock);
  const firstNewId = table.state.nextId;
  if (runClock(table, Math.max(jump.until, world.clock), stint)) {
    world.jump = null;
    if (jump.onArrival) table.begin(jump.onArrival);
    return;
  }
  jump.awaits = raisedSince(table, firstNewId);
  const { events, takesDefaults } = stint;
  if (!takesDefaults && (jump.awaits.length > 0 || stint.hasMetEventLimit)) delete jump.underWay;
  else jump.underWay = { from, thread: table.thread, events, takesDefaults };
}
