// Correcting damage, healing, spending or an effect that was logged wrongly. The wrong one is taken off the game as it
// is now and the right one is applied, as a new step, so the turns that were played in between stay as they are.
import { z } from 'zod';
import { refuse } from '../base/refusal';
import { id, whole, type Id } from '../base/schemas';
import { copyOf } from '../kernel/changes';
import { markFallout, recordCorrection } from '../kernel/log';
import { instant } from '../kernel/procedure';
import type { Table } from '../kernel/table';
import { markedName } from '../model/disguises';
import { MINUTE } from '../model/durations';
import type { Effect } from '../model/effect';
import { correctableIn, type LoggedEntry } from '../model/entry';
import type { EffectEvent, Movement, MovementEvent } from '../model/events';
import { bodyOf, characterOf, isInGame } from '../model/people';
import { endEffect, mentionOf, register } from './effects';
import { takeBack, takeBackFallout, withdraw } from './fallout';
import { afterMovement, followMovement, movePool } from './movements';
import { HEALTH, isAtZeroHealth, poolsOf, valueOf } from './pools';

const correction = z.object({
  entry: z.int(),
  /** For an effect: its whole length, in rounds if it was timed in rounds and otherwise in minutes. */
  amount: whole(0).optional(),
  target: id.optional(),
  cancel: z.boolean().default(false),
});
type Correction = z.infer<typeof correction>;

export const correct = instant(correction, (table, change) => {
  const entry = table.history.entry(change.entry);
  if (entry?.standing && entry.standing !== 'corrected')
    refuse('That entry no longer counts, so there is nothing to correct.');
  const logged = entry && correctableIn(entry);
  if (!entry || !logged) refuse('Only damage, healing, spending and effects can be corrected.');

  if (logged.type === 'effect') recordCorrection(table, entry, correctEffect(table, logged, change));
  else correctMovement(table, entry, logged, change);
});

function correctMovement(table: Table, entry: LoggedEntry, fact: MovementEvent, change: Correction): void {
  const { state } = table;
  const owner = change.target ?? fact.owner;
  const pool = owner === fact.owner ? fact.pool : namesakePool(table, fact, owner);
  const touched = [
    ...new Map([
      [fact.owner, fact.pool],
      [owner, pool],
    ]),
  ].filter(([who]) => isInGame(state, who));
  const valuesBefore = touched.map(([who, key]) => valueOf(table, who, key));

  const fallout = table.history.falloutOf(entry.id);
  const fates = fallout.flatMap(({ event }) => (event?.type === 'fate' && event.who === fact.owner ? event.fate : []));
  const wasDown = isDown(table, fact);

  takeBack(table, fact);
  const applied = change.cancel
    ? null
    : movePool(table, { ...fact, owner, pool, amount: change.amount ?? fact.amount });
  const isStillDown = isDown(table, fact);
  // What followed from it stands if only its amount is another, unless that decides a fall or a death outright.
  const [felled, killed] = [fates.some((fate) => fate !== 'up'), fates.includes('down') && fates.includes('defeated')];
  const isAnew = applied?.owner !== fact.owner || (isStillDown ? !wasDown || killed : felled);
  // Later blows would have felled them anyway.
  const takenBack = isAnew && !(isStillDown && felled && applied?.owner !== fact.owner) ? fallout : [];
  takeBackFallout(table, entry, takenBack);
  recordCorrection(table, entry, applied, takenBack);

  const isNeverFelled = felled && takenBack.length > 0;
  if (isNeverFelled && !isStillDown && isInGame(state, fact.owner))
    Object.assign(bodyOf(state, fact.owner), { defeated: false, isFelled: false, overkill: 0 });
  const correcting = table.entries.length - 1;
  touched.forEach(([who, key], at) => {
    if (isAnew && applied?.owner === who) followMovement(table, applied);
    else if (!isNeverFelled) afterMovement(table, who, key, valueOf(table, who, key) - (valuesBefore[at] ?? 0));
  });
  markFallout(table, correcting);
}

const isDown = (table: Table, { owner, pool }: Movement) =>
  pool === HEALTH && isInGame(table.state, owner) && isAtZeroHealth(table, characterOf(table.state, owner));

/** When a spend moves to another character, their pool of the same name takes it: the GM's own pools differ by id. */
function namesakePool(table: Table, { pool }: Movement, owner: string | null): string {
  const name = table.state.counters[pool]?.name;
  return poolsOf(table, owner).find((other) => other.name === name)?.key ?? pool;
}

function moveEffect(table: Table, effect: Effect, fact: EffectEvent, bearer: Id): Effect {
  const { state } = table;
  if (fact.renewed) {
    const own = { ...copyOf(effect), bearer, count: 1, sustains: [] };
    const isSecret = effect.id in state.secretEffects;
    withdraw(table, effect, fact);
    return register(table, own, isSecret);
  }
  const from = effect.bearer === null ? undefined : bodyOf(state, effect.bearer);
  if (from) from.effects = from.effects.filter((other) => other !== effect.id);
  bodyOf(state, bearer).effects.push(effect.id);
  return Object.assign(effect, { bearer });
}

function correctEffect(table: Table, logged: EffectEvent, change: Correction): EffectEvent | null {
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
  let lasts: EffectEvent['lasts'];
  if (change.amount !== undefined) {
    const { ends } = effect;
    if (ends.kind !== 'clock' || ends.shownAs === 'turn') refuse(`${name} is not timed in rounds or minutes.`);
    lasts = { amount: change.amount, unit: ends.shownAs === 'rounds' ? 'round' : 'minute' };
    ends.at = effect.began + change.amount * (lasts.unit === 'round' ? state.settings.roundSeconds : MINUTE);
  }
  const renewed = effect === running ? logged.renewed : undefined;
  const corrected = { ...logged, effect: mentionOf(state, effect), lasts, renewed };
  if (effect.ends.kind === 'clock' && effect.ends.at < state.world.clock) endEffect(table, effect.id, 'expired');
  return corrected;
}
