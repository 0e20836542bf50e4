import type { JsonObject } from '../schemas';
import { folded } from '../words';

/** Turns a list with one line for each creature into troops with counts. */
export function countedUp(singles: readonly JsonObject[]): JsonObject[] {
  const alike = Map.groupBy(singles, (single) => folded(JSON.stringify(single)));
  return [...alike.values()].map((troop) => ({ ...troop[0], count: `${troop.length}` }));
}
