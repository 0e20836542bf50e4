// What games have in code for importing. It is apart from the registry, which the console also loads.
import type { BlockReader } from '../library/intake/batch';
import { reader } from './fifth-edition/reader/reader';

/** By the game's id. */
export const READERS: Partial<Record<string, BlockReader>> = { 'fifth-edition': reader };

/** Other trackers' libraries are written in these words, whichever game they are imported into. */
export { attacksIn as attacksInProse } from './fifth-edition/reader/prose/attacks';
export { wordsOf as plainProse } from './fifth-edition/reader/json/fields';
