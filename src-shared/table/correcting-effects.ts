// Correcting an effect: its bearer, its length, or that it began at all.
import { refuse } from '../base/refusal';
import { isFields, type Id } from '../base/schemas';
import { copyOf } from '../kernel/changes';
import type { Table } from '../kernel/table';
import { markedName } from '../model/disguises';
import { MINUTE } from '../model/durations';
import { countsOwnTurns, type Effect } from '../model/effect';
import { isTurnToCome } from '../model/encounter';
import type { EffectEvent } from '../model/events';
import { bodyOf } from '../model/people';
import { mentionOf, register, runOut } from './effects';
import { countAddedBy, withdraw } from './fallout';

export interface Change {
  amount?: number;
  target?: Id;
  cancel: boolean;
}

/** One that its bearer's turns were to end has as many of its new bearer's left. */
function handOver({ state }: Table, effect: Effect, bearer: Id): Effect {
  const { ends, source } = effect;
  const { encounter } = state.world;
  const anchor = ends.kind === 'clock' && (ends.shownAs === 'turn' || countsOwnTurns(ends)) && ends.anchor;
  if (anchor && anchor.of === effect.bearer && anchor.of !== source) {
    const later = Number(isTurnToCome(encounter, anchor.of)) - Number(isTurnToCome(encounter, bearer));
    ends.at = Math.max(state.world.clock, ends.at + later * state.settings.roundSeconds);
    anchor.of = bearer;
  }
  // What it does as it runs out is done as its bearer.
  const names = effect.onExpiry?.names;
  if (isFields(names) && names.actor === effect.bearer) names.actor = bearer;
  return Object.assign(effect, { bearer });
}

function moveEffect(table: Table, effect: Effect, fact: EffectEvent, bearer: Id): Effect {
  const { state } = table;
  // A count that was set may have added nothing.
  const count = countAddedBy(fact) > 0 ? countAddedBy(fact) : fact.effect.count;
  // Only its own share of a stack moves, whether the rest came before it or after.
  if (fact.renewed || effect.count > count) {
    const own = handOver(table, { ...copyOf(effect), count, sustains: [] }, bearer);
    const isSecret = effect.id in state.secretEffects;
    withdraw(table, effect, fact);
    return register(table, own, isSecret);
  }
  const from = effect.bearer === null ? undefined : bodyOf(state, effect.bearer);
  if (from) from.effects = from.effects.filter((other) => other !== effect.id);
  bodyOf(state, bearer).effects.push(effect.id);
  return handOver(table, effect, bearer);
}

/** The line stands where the mistake stood, so it tells how long the effect was to last, and not what is left. */
function wholeLengthOf({ state }: Table, { began, ends, singleUse }: Effect): EffectEvent['lasts'] {
  if (ends.kind !== 'clock') return { ends, singleUse };
  const seconds = ends.at - began;
  if (ends.shownAs === 'time') return seconds % MINUTE === 0 ? { amount: seconds / MINUTE, unit: 'minute' } : undefined;
  const isPlain = ends.shownAs === 'rounds' && !countsOwnTurns(ends);
  return isPlain ? { amount: Math.ceil(seconds / state.settings.roundSeconds), unit: 'round' } : undefined;
}

export function correctEffect(table: Table, logged: EffectEvent, change: Change): EffectEvent | null {
  const { state } = table;
  const running = state.world.effects[logged.effect.id];
  if (change.cancel) {
    if (running) withdraw(table, running, logged);
    return null;
  }
  const name = markedName(logged.effect.name, logged.effect.trueName);
  if (!running) refuse(`${name} has already ended. It can only be cancelled.`);

  const { target } = change;
  const effect = target && target !== running.bearer ? moveEffect(table, running, logged, target) : running;
  let lasts = wholeLengthOf(table, effect);
  if (change.amount !== undefined) {
    const { ends } = effect;
    if (ends.kind !== 'clock' || ends.shownAs === 'turn') refuse(`${name} is not timed in rounds or minutes.`);
    lasts = { amount: change.amount, unit: ends.shownAs === 'rounds' ? 'round' : 'minute' };
    ends.at = effect.began + change.amount * (lasts.unit === 'round' ? state.settings.roundSeconds : MINUTE);
  }
  const renewed = effect === running ? logged.renewed : undefined;
  const corrected = { ...logged, effect: mentionOf(state, effect), lasts, renewed, added: renewed && logged.added };
  if (effect.ends.kind === 'clock' && effect.ends.at < state.world.clock) runOut(table, effect.id);
  return corrected;
}
