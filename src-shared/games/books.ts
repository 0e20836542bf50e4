// Bestiaries too large to load with their games. Only main, which serves the library, imports this.
import type { Book } from '../library/contents';
import fifthEdition from './fifth-edition/book.at-build';

/** By the game's id. */
export const BOOKS: Partial<Record<string, () => Book>> = { 'fifth-edition': fifthEdition };
