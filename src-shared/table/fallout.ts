// Taking back what a mistaken blow set off: a fall, the effects that began or ended with it, and the pools that it moved.
import { entryOf } from '../base/maps';
import type { Id } from '../base/schemas';
import { copyOf } from '../kernel/changes';
import type { Table } from '../kernel/table';
import type { World } from '../model/campaign';
import type { Effect } from '../model/effect';
import type { LoggedEntry } from '../model/entry';
import type { EffectEvent, MovementEvent } from '../model/events';
import { bodyOf, isInGame } from '../model/people';
import { endEffect } from './effects';
import { effectsOn } from './modifiers';
import { findPool, HEALTH, setPool } from './pools';

export function takeBack(table: Table, fact: MovementEvent): void {
  const { state } = table;
  if (fact.owner !== null && !isInGame(state, fact.owner)) return;
  const pool = findPool(table, fact.owner, fact.pool);
  if (!pool) return;
  let refund = 0 - fact.moved;
  if (fact.owner !== null && fact.pool === HEALTH && fact.kind !== 'gain') {
    const body = bodyOf(state, fact.owner);
    body.temporaryHealth += fact.absorbed;
    // Someone at 0 may have been hit again since. Those blows found no health to take, and were counted as overkill.
    // They take the refund first, and only what is left of it comes back.
    if (pool.value === pool.min) {
      const surplus = refund + fact.overkill - body.overkill;
      body.overkill = Math.max(0, -surplus);
      refund = Math.min(Math.max(0, surplus), refund);
    }
  }
  setPool(state, pool, pool.value + refund);
}

/** An effect that was put on twice is one effect, stacked or with a new end. Taking back the second leaves the first. */
export function withdraw(table: Table, effect: Effect, { renewed }: EffectEvent): void {
  if (effect.count === 1 && (!renewed || effect.stacks)) return endEffect(table, effect.id, 'silently');
  if (effect.count > 1) effect.count--;
  Object.assign(effect, renewed);
  if (effect.ends.kind === 'clock' && effect.ends.at < table.state.world.clock) endEffect(table, effect.id, 'expired');
}

interface Ended {
  effect: Effect;
  isSecret: boolean;
}

const ENDINGS: EffectEvent['change'][] = ['expired', 'removed', 'used'];

/** The latest first, so that each finds things as it left them. */
export function takeBackFallout(table: Table, mistake: LoggedEntry, fallout: readonly LoggedEntry[]): void {
  const { state, history } = table;
  const worlds = new Map<number, World>();
  const effectBefore = (step: number, id: Id) => entryOf(worlds, step, () => history.worldAfter(step - 1)).effects[id];
  const ended: Ended[] = [];
  for (const { event, step } of fallout.toReversed()) {
    if (event?.type === 'movement') takeBack(table, event);
    if (event?.type === 'fate' && event.fate === 'defeated' && isInGame(state, event.who))
      Object.assign(bodyOf(state, event.who), { defeated: false, isFelled: false });
    if (event?.type !== 'effect') continue;
    const { id } = event.effect;
    const running = state.world.effects[id];
    if (running && event.change === 'began') withdraw(table, running, event);
    if (running || !ENDINGS.includes(event.change)) continue;
    // An earlier correction may have brought it back and ended it again in one step.
    const earlier = effectBefore(step, id) ?? effectBefore(mistake.step, id);
    if (earlier) ended.unshift({ effect: earlier, isSecret: event.effect.isSecret });
  }
  restore(table, ended);
}

/** Not those whose time has run out since, nor what someone held who has gone on to hold something else. */
function restore({ state }: Table, ended: readonly Ended[]): void {
  const isOver = ({ bearer, ends, isHolder }: Effect) =>
    (bearer !== null && !isInGame(state, bearer)) ||
    (ends.kind === 'clock' && ends.at < state.world.clock) ||
    (ends.kind === 'encounter' && ends.encounter !== null && ends.encounter !== state.world.encounter?.id) ||
    (isHolder === true && bearer !== null && effectsOn(state, bearer).some((other) => other.isHolder));
  const lost = new Set(ended.flatMap(({ effect }) => (isOver(effect) ? [effect.id, ...effect.sustains] : [])));
  for (const { effect, isSecret } of ended) {
    if (lost.has(effect.id)) continue;
    if (isSecret) state.secretEffects[effect.id] = true;
    state.world.effects[effect.id] = copyOf(effect);
    if (effect.bearer !== null) bodyOf(state, effect.bearer).effects.push(effect.id);
  }
}
