// Playing again what a pool's movements set off, each with the pool as that movement should have left it.
import type { Id } from '../base/schemas';
import { following, withSecrecy } from '../kernel/log';
import type { Table } from '../kernel/table';
import { causeOf, type LoggedEntry } from '../model/entry';
import type { MovementEvent } from '../model/events';
import { bodyOf, isInGame } from '../model/people';
import { fells, findsAtZero, leavesAtZero, type Blow } from './correcting-falls';
import { afterMovement, reactToMovement } from './movements';
import { Drift, isOf } from './pool-history';
import { findPool, setPool } from './pools';
import type { Course } from './revision';

/**
 * The pool has its right value already, but for what the triggers do to it, as when one heals. That bears on the
 * movements after it in turn, so it gives those that came out otherwise again.
 */
export function playAgain(table: Table, course: Course): Blow[] {
  const { owner, key, turns } = course;
  const poolNow = () => (owner === null || isInGame(table.state, owner) ? findPool(table, owner, key) : undefined);
  const start = poolNow();
  if (!start || !turns.some(({ isAgain }) => isAgain)) return [];
  const setTo = (value: number) => {
    const pool = poolNow();
    return pool ? setPool(table.state, pool, value) : value;
  };
  const lastFall = course.isDown ? turns.findLast(({ event }) => fells(event)) : undefined;
  const drift = new Drift(start);

  const changed = turns.flatMap((turn) => {
    const { entry } = turn;
    const event = drift.restated(turn.event);
    drift.pass(turn.event, event);
    const play = () => {
      const value = setTo(event.left.value);
      const logged = table.entries.length;
      setOff(table, entry, event);
      for (const one of table.entries.slice(logged))
        if (one.event?.type === 'movement' && isOf(course, one.event)) one.comesAfter = entry.comesAfter ?? entry.id;
      drift.value += (poolNow()?.value ?? value) - value;
    };
    // One who is down still must lose what they have taken up since, and what holds them down may be new itself.
    if (turn.isAgain && (owner === null || turn === lastFall || findsAtZero(event))) play();
    else if (turn.isAgain && owner !== null) withoutLaterEffects(table, owner, entry, play);
    return event === turn.event ? [] : { entry, event };
  });
  const value = setTo(start.value + drift.value);
  if (drift.value !== 0) course.isDown = value === 0;
  return changed;
}

function setOff(table: Table, entry: LoggedEntry, event: MovementEvent): void {
  withSecrecy(table, table.isSecret === true || entry.isSecret, () =>
    following(table, [causeOf(entry)], () => {
      if (findsAtZero(event) !== leavesAtZero(event)) afterMovement(table, event.owner, event.pool, event.moved);
      reactToMovement(table, event);
    }),
  );
}

/** An effect that came after a movement neither answers it nor is ended by it. */
function withoutLaterEffects(table: Table, who: Id, entry: LoggedEntry, work: () => void): void {
  const { state, history, firstNewId } = table;
  const borne = [...bodyOf(state, who).effects];
  const then = borne.length > 0 ? history.worldAfter(entry.step - 1).effects : {};
  const known = Math.max(0, ...Object.keys(then).map(Number));
  const later = borne.filter((id) => Number(id) > known && Number(id) < firstNewId);
  if (later.length === 0) return work();
  bodyOf(state, who).effects = borne.filter((id) => !later.includes(id));
  work();
  if (!isInGame(state, who)) return;
  const body = bodyOf(state, who);
  body.effects = [...new Set([...borne, ...body.effects])].filter((id) => id in state.world.effects);
}
