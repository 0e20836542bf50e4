// Counting, at the GM's word, the foes who fell in the last fight without being seen.
import { z } from 'zod';
import { refuse } from '../base/refusal';
import { listed, withRanges } from '../base/words';
import { record } from '../kernel/log';
import { instant } from '../kernel/procedure';
import type { Game, Happening } from '../kernel/table';
import { mentionsIn } from '../mechanics/mentions';
import { runTriggered } from '../mechanics/reactions';
import { triggeredBy } from '../mechanics/triggers';
import type { Block } from '../model/progress';

interface Offer {
  names: string;
  happening: Happening;
  /** The triggers of a fight's end that go by the fallen. The others have had their say. */
  blocks: Block[];
}

/** Undefined if there are none, or if the game's rules would make nothing of them. */
export function unseenOnOffer(game: Game): Offer | undefined {
  const { unseenFallen } = game.state;
  if (!unseenFallen) return undefined;
  const happening: Happening = { on: 'fight end', names: { fallen: { ...unseenFallen.totals } } };
  const blocks = triggeredBy(game, happening).filter(({ steps }) => mentionsIn(steps).has('fallen'));
  return blocks.length > 0 ? { names: listed(withRanges([...unseenFallen.names])), happening, blocks } : undefined;
}

export const countUnseen = instant(z.object({}), (table) => {
  const { names, happening, blocks } = unseenOnOffer(table) ?? refuse('Nobody who fell unseen is left to count.');
  delete table.state.unseenFallen;
  record(table, { type: 'unseenCounted', names });
  runTriggered(table, happening, blocks);
  return `Count ${names} too`;
});
