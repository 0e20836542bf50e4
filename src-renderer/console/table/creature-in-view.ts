// Whose stat block is beside the fight.
import type { Id } from '@shared/base/schemas';
import { hasStatBlock } from '@shared/mechanics/describing/stat-block';
import { inTurnOrder } from '@shared/mechanics/targets';
import type { Character } from '@shared/model/character';
import { bodyOf, isPresent, stillHere } from '@shared/model/people';
import { aiming } from '../prompt/aiming.svelte';
import { showing } from '../prompt/showing.svelte';
import { selection } from '../selection.svelte';
import { session } from '../session.svelte';

export interface InView {
  id: Id;
  /** They are acting or selected, and not merely at hand. */
  isForemost: boolean;
  /** Someone here has a whole stat block, and not only a line or two, so the console is laid out for it. */
  needsRoom: boolean;
}

const FEW_LINES = 400;

/**
 * Whose prompt is open, or who is selected, or acts. Failing those, the prompt's target, the one read `earlier` in this
 * turn, or the next to act.
 */
export function creatureInView(earlier: Id | undefined): InView | null {
  const { state } = session;
  if (!session.system.statBlock && !Object.values(state.characters).some(({ statBlock }) => statBlock)) return null;
  const firstOf = (ids: (Id | null | undefined)[]) =>
    stillHere(state, ids).find((one) => isPresent(state, one.id) && hasStatBlock(session, one))?.id;
  const foremost = firstOf([showing.actor, selection.focus, selection.actor]);
  const everyone = inTurnOrder(state);
  const at = everyone.findIndex(({ id }) => id === selection.actor) + 1;
  const upcoming = () =>
    [aiming.target, earlier, ...[...everyone.slice(at), ...everyone.slice(0, at)].map(({ id }) => id)].filter(
      (id) => id && isPresent(state, id) && !bodyOf(state, id).defeated,
    );
  const id = foremost ?? firstOf(upcoming());
  const isWhole = (one: Character) => (one.statBlock ? one.statBlock.length > FEW_LINES : hasStatBlock(session, one));
  return id ? { id, isForemost: !!foremost, needsRoom: everyone.some(isWhole) } : null;
}
