// Correcting damage, healing, spending or an effect that was logged wrongly. The wrong one is taken off the game as it
// is now and the right one is applied, as a new step, so the turns that were played in between stay as they are.
import { z } from 'zod';
import { refuse } from '../base/refusal';
import { id, whole } from '../base/schemas';
import { recordCorrection, withSecrecy } from '../kernel/log';
import { instant } from '../kernel/procedure';
import { correctableIn } from '../model/entry';
import { correctEffect } from './correcting-effects';
import { correctMovement } from './correcting-movements';
import { releaseHolderOf } from './effects';

const correction = z.object({
  entry: z.int(),
  /** For an effect: its whole length, in rounds if it was timed in rounds and otherwise in minutes. */
  amount: whole(0).optional(),
  target: id.optional(),
  cancel: z.boolean().default(false),
});

export const correct = instant(correction, (table, change) => {
  const entry = table.history.entry(change.entry);
  if (entry?.standing && entry.standing !== 'corrected')
    refuse('That entry no longer counts, so there is nothing to correct.');
  const logged = entry && correctableIn(entry);
  if (!entry || !logged) refuse('Only damage, healing, spending and effects can be corrected.');
  if (entry.step < (table.state.renamedAt ?? 0))
    refuse('The game’s names have been changed since that entry. Put it right by hand, or undo the change first.');

  withSecrecy(table, entry.isSecret, () => {
    if (logged.type === 'movement') return correctMovement(table, entry, logged, change);
    recordCorrection(table, entry, correctEffect(table, logged, change));
    if (change.cancel) releaseHolderOf(table, logged.effect);
  });
});
