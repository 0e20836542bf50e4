// A modifier was `{ stat, amount }`. It can now do more than add, and is `{ on, add }`.
import { withNewModifiers } from '@shared/library/intake/first-modifiers';
import type { Migration } from '../migrations';

export const modifiers: Migration = {
  state: withNewModifiers,
  libraryEntry: withNewModifiers,
  logEntry: withNewModifiers,
};
