import type { JsonObject } from '../../../base/schemas';
import { nameKey } from '../../../dice/formula';

/** A file's `con_save` is stored on a sheet as `consave`. Under any other spelling, the rules would not find it. */
export const asStored = (stats: JsonObject): JsonObject =>
  Object.fromEntries(Object.entries(stats).map(([name, value]) => [nameKey(name), value]));
