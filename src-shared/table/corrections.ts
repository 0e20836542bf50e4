// Correcting damage, healing, spending or an effect that was logged wrongly. The wrong one is taken off the game as it
// is now and the right one is applied, as a new step, so the turns that were played in between stay as they are.
import { z } from 'zod';
import { refuse } from '../base/refusal';
import { id, whole, type Id } from '../base/schemas';
import { copyOf } from '../kernel/changes';
import { recordCorrection } from '../kernel/log';
import { instant } from '../kernel/procedure';
import type { Table } from '../kernel/table';
import { markedName } from '../model/disguises';
import { MINUTE } from '../model/durations';
import { countsOwnTurns, type Effect } from '../model/effect';
import { correctableIn } from '../model/entry';
import type { EffectEvent } from '../model/events';
import { bodyOf } from '../model/people';
import { correctMovement } from './correcting-movements';
import { endEffect, mentionOf, register } from './effects';
import { withdraw } from './fallout';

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
  if (entry.step < (table.state.renamedAt ?? 0))
    refuse('The game’s names have been changed since that entry. Put it right by hand, or undo the change first.');

  if (logged.type === 'effect') recordCorrection(table, entry, correctEffect(table, logged, change));
  else correctMovement(table, entry, logged, change);
});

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

/** The line stands where the mistake stood, so it tells how long the effect was to last, and not what is left. */
function wholeLengthOf({ state }: Table, { began, ends, singleUse }: Effect): EffectEvent['lasts'] {
  if (ends.kind !== 'clock') return { ends, singleUse };
  const seconds = ends.at - began;
  if (ends.shownAs === 'time') return seconds % MINUTE === 0 ? { amount: seconds / MINUTE, unit: 'minute' } : undefined;
  const isPlain = ends.shownAs === 'rounds' && !countsOwnTurns(ends);
  return isPlain ? { amount: Math.ceil(seconds / state.settings.roundSeconds), unit: 'round' } : undefined;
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
  let lasts = wholeLengthOf(table, effect);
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
