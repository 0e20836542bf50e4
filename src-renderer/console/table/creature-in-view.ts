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
  const everyone = inTurnOrder(state);
  const isWhole = (one: Character) => (one.statBlock ? one.statBlock.length > FEW_LINES : hasStatBlock(session, one));
  const needsRoom = everyone.some(isWhole);
  // A line or two on one of the party, such as who plays them, is not worth the room that a whole block is given.
  const isWorthIt = (one: Character) => (needsRoom && one.side === 'party' ? isWhole(one) : hasStatBlock(session, one));
  const firstOf = (ids: (Id | null | undefined)[]) =>
    stillHere(state, ids).find((one) => isPresent(state, one.id) && isWorthIt(one))?.id;
  const foremost = firstOf([showing.actor, selection.focus, selection.actor]);
  const at = everyone.findIndex(({ id }) => id === selection.actor) + 1;
  const upcoming = () =>
    [aiming.target, earlier, ...[...everyone.slice(at), ...everyone.slice(0, at)].map(({ id }) => id)].filter(
      (id) => id && isPresent(state, id) && !bodyOf(state, id).defeated,
    );
  const id = foremost ?? firstOf(upcoming());
  return id ? { id, isForemost: !!foremost, needsRoom } : null;
}
