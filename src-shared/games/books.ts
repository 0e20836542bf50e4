// Bestiaries too large to load with their games. No page imports this: main serves the library from it, and
// the workshop's thread tries samples with it.
import type { Book } from '../library/contents';
import fifthEdition from './fifth-edition/book.at-build';

/** By the game's id. */
export const BOOKS: Partial<Record<string, () => Book>> = { 'fifth-edition': fifthEdition };
