// Whose stat block is beside the fight.
import type { Id } from '@shared/base/schemas';
import { hasStatBlock } from '@shared/mechanics/describing/stat-block';
import { inTurnOrder } from '@shared/mechanics/targets';
import { bodyOf, isPresent, stillHere } from '@shared/model/people';
import { showing } from '../prompt/showing.svelte';
import { selection } from '../selection.svelte';
import { session } from '../session.svelte';

export interface InView {
  id: Id;
  /** They are acting or selected, and not merely at hand. */
  isForemost: boolean;
}

/** Whose prompt is open, or who is selected, or acts. Failing those, the one read `earlier` in this turn, or the next to act. */
export function creatureInView(earlier: Id | undefined): InView | null {
  const { state } = session;
  const firstOf = (ids: (Id | null | undefined)[]) =>
    stillHere(state, ids).find((one) => isPresent(state, one.id) && hasStatBlock(session, one))?.id;
  const foremost = firstOf([showing.actor, selection.focus, selection.actor]);
  if (foremost) return { id: foremost, isForemost: true };
  const order = inTurnOrder(state).map(({ id }) => id);
  const at = order.indexOf(selection.actor ?? '') + 1;
  const standing = [earlier, ...order.slice(at), ...order.slice(0, at)].filter(
    (id) => id && isPresent(state, id) && !bodyOf(state, id).defeated,
  );
  const id = firstOf(standing);
  return id ? { id, isForemost: false } : null;
}
