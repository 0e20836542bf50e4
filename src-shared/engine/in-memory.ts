// What stands in for a campaign's file, where a command is only being tried.
import { refuse } from '../base/refusal';
import { folded } from '../base/words';
import type { LibraryEntry, Shelf } from '../kernel/library';
import type { History } from '../kernel/table';

export function shelfOf(entries: readonly LibraryEntry[]): Shelf {
  const all: Shelf['all'] = (kind) => entries.filter((entry) => entry.kind === kind);
  const allNamed: Shelf['allNamed'] = (kind, names) =>
    all(kind).filter((entry) => names.some((name) => folded(name) === folded(entry.name)));
  return {
    get: (id) => entries.find((entry) => entry.id === id),
    named: (kind, name) => allNamed(kind, [name])[0],
    allNamed,
    all,
    deleted: () => [],
    size: () => entries.length,
  };
}

export const NO_HISTORY: History = {
  worldAfter: () => refuse('Nothing can be rewound here.'),
  entry: () => undefined,
  since: () => [],
  latelyTold: () => [],
};
