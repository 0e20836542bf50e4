// The library is outside the state: the rules read it entry by entry, and its changes are journalled by row.
import { z } from 'zod';
import { isSame, type Change } from '../journal/changes';
import { LIMITS } from '../limits';
import { refuse } from '../refusal';
import { id, jsonObject, name, note, shortText, type Id } from '../schemas';
import { folded, grouped } from '../words';

export const entryKind = z.enum(['spell', 'condition', 'creature', 'encounter']);
export type EntryKind = z.infer<typeof entryKind>;

export const libraryEntry = z.object({
  id,
  kind: entryKind,
  name,
  description: note.default(''),
  tags: z.array(shortText).default([]),
  /** By its kind's schema: see `dataSchema`. */
  data: jsonObject.default({}),
});
export type LibraryEntry = z.infer<typeof libraryEntry>;

export interface Shelf {
  get(id: Id): LibraryEntry | undefined;
  /** By its whole name, whatever the case. */
  named(kind: EntryKind, name: string): LibraryEntry | undefined;
  /** It reads every one of them, so it is not for anything that happens often. */
  all(kind: EntryKind): LibraryEntry[];
  size(): number;
}

/** The shelf, with the changes of one step laid over it. */
export class Library implements Shelf {
  private readonly edits = new Map<Id, LibraryEntry | undefined>();
  private readonly editsByName = new Map<string, Id>();
  private count: number | undefined;

  constructor(private readonly shelf: Shelf) {}

  get(id: Id): LibraryEntry | undefined {
    return this.edits.has(id) ? this.edits.get(id) : this.shelf.get(id);
  }

  named(kind: EntryKind, name: string): LibraryEntry | undefined {
    const candidates = [this.editsByName.get(`${kind} ${folded(name)}`), this.shelf.named(kind, name)?.id];
    return candidates
      .map((id) => (id ? this.get(id) : undefined))
      .find((entry) => entry && folded(entry.name) === folded(name));
  }

  all(kind: EntryKind): LibraryEntry[] {
    const untouched = this.shelf.all(kind).filter(({ id }) => !this.edits.has(id));
    return [...untouched, ...[...this.edits.values()].flatMap((entry) => (entry?.kind === kind ? entry : []))];
  }

  size(): number {
    return (this.count ??= this.shelf.size());
  }

  put(entry: LibraryEntry): void {
    if (!this.get(entry.id)) this.count = this.size() + 1;
    if (this.size() > LIMITS.libraryEntries)
      refuse(`The library holds at most ${grouped(LIMITS.libraryEntries)} entries.`);
    this.edits.set(entry.id, entry);
    this.editsByName.set(`${entry.kind} ${folded(entry.name)}`, entry.id);
  }

  remove(id: Id): void {
    if (this.get(id)) this.count = this.size() - 1;
    this.edits.set(id, undefined);
  }

  /** One change for each row, with the entry's id as its path. */
  changes(): Change[] {
    return [...this.edits]
      .map(([id, after]) => ({ path: [id], before: this.shelf.get(id), after }))
      .filter(({ before, after }) => !isSame(before, after));
  }
}
