// The notebook's words, in the form that a search compares. SQLite itself ignores case only in English.
import type { Id } from '@shared/base/schemas';
import { folded, unaccented } from '@shared/base/words';
import { linksIn } from '@shared/library/page-text/links';
import type { LibraryRows, Row } from './library-rows';

function textOf({ name, description }: Row): string {
  // A link to Zo%C3%AB.md names Zoë, and a page's backlinks are found by its name.
  const encoded = /%[\da-f]{2}/i.test(description) ? linksIn(description).map(({ target }) => target) : [];
  return unaccented(folded([name, description, ...encoded].join(' ')));
}

export class PageIndex {
  private texts: Map<Id, string> | undefined;
  private readonly stale = new Set<Id>();

  constructor(private readonly rows: LibraryRows) {}

  /** Those rows are read again at the next search, by when their step has been written or rolled back. */
  forget(ids: readonly Id[]): void {
    if (this.texts) for (const id of ids) this.stale.add(id);
  }

  holding(words: readonly string[]): Id[] {
    const sought = words.map(unaccented);
    const texts = (this.texts ??= new Map(this.rows.where("kind = 'page'").map((row) => [row.id, textOf(row)])));
    for (const id of this.stale) {
      const row = this.rows.get(id);
      if (row?.kind === 'page') texts.set(id, textOf(row));
      else texts.delete(id);
    }
    this.stale.clear();
    return [...texts].flatMap(([id, text]) => (sought.every((word) => text.includes(word)) ? id : []));
  }
}
