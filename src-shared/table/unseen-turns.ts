// The players see one turn follow another, however many hidden turns and prompts the GM goes through in between. So the
// steps of one such passage are logged in one thread, as if a single Next had done it all. Undo still takes them apart.
import type { Table } from '../kernel/table';
import type { Campaign } from '../model/campaign';
import { characterOf, isHidden } from '../model/people';

/** As the turn begins to move. Anything that the players have been told since the passage stopped has ended it. */
export function takeUpPassage(table: Table): void {
  const { passage, publicLines } = table.state;
  table.loggedThread ??= passage?.publicLines === publicLines ? passage.thread : table.thread;
}

/** After a step, keeps the passage if it has stopped short of a turn that the players can see. */
export function keepPassage({ state, thread, loggedThread }: Table, before: Campaign): void {
  const { encounter, procedures } = state.world;
  const { passage, publicLines } = state;
  const { active = [], closing } = encounter ?? {};
  const isUnseen = active.length > 0 && active.every((id) => isHidden(characterOf(state, id)));
  if (!closing && !isUnseen) {
    if (passage) delete state.passage;
    return;
  }
  const isAnswered = closing?.some((id) => id in before.world.procedures && !(id in procedures));
  if (loggedThread !== undefined) state.passage = { thread: loggedThread, publicLines };
  // With no other prompt to wait for, this answer would have passed the turn on.
  else if (isAnswered && passage?.publicLines !== publicLines) state.passage = { thread, publicLines };
}
