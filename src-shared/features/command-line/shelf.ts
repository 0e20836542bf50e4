import type { EntryKind, LibraryEntry } from '../../kernel/library';
import type { Context } from './intent';

export const entriesOf = ({ library }: Context, kind: EntryKind): LibraryEntry[] =>
  library.filter((entry) => entry.kind === kind);
