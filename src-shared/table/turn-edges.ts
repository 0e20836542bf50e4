// What happens as someone's turn starts or ends.
import { entryOf } from '../base/maps';
import type { Id } from '../base/schemas';
import { raisedSince, type Table } from '../kernel/table';
import type { Campaign } from '../model/campaign';
import { bodyOf, isHazard, stillHere } from '../model/people';
import { snapshot } from '../model/snapshot';
import { runOut } from './effects';
import { effectsOn } from './modifiers';
import { runningEncounter } from './order';
import { refillCounters, tickEffect } from './upkeep';

export type Timers = ReadonlyMap<string, Id[]>;

/** The effects that end at a turn in this round, by that turn's edge and owner. */
export function timersOfThisRound({ world }: Campaign): Timers {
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

export function expireAtEdge(table: Table, ids: readonly Id[], edge: 'start' | 'end', timers: Timers): void {
  const { world } = table.state;
  if (timers.size === 0) return;
  for (const id of ids.flatMap((one) => timers.get(`${edge} ${one}`) ?? [])) {
    const ends = world.effects[id]?.ends;
    // A tick may have renewed it.
    if (ends?.kind === 'clock' && ends.at <= world.clock) runOut(table, id);
  }
}

/** Keeps a turn that is over on the table, so that its last rolls are seen and logged as part of it. */
export function staysForPrompts(table: Table, ids: Id[], firstNewId: number): boolean {
  const closing = raisedSince(table, firstNewId);
  if (closing.length > 0) Object.assign(runningEncounter(table.state), { active: ids, closing });
  return closing.length > 0;
}
