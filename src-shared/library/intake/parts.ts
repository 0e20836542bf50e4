// A large import is several steps of one thread, so that the console is heard between them. They undo as one.

const PART_OF = 'Part of the import of ';

/** What Undo calls an import that has got as far as a step other than its last. */
export const partLabel = (from: string): string => PART_OF + from;

/** The file that is only partly imported, if this is what Undo would take back. */
export const partlyImported = (label: string | null): string | null =>
  label?.startsWith(PART_OF) ? label.slice(PART_OF.length) : null;

/** A step of this weight takes some tens of milliseconds. The unit is a character of JSON. */
const HEAVIEST_PART = 200_000;

/** Beside its text. A character also gets a body and a place at the table. */
const weightOf = (item: object) => ('kind' in item && item.kind === 'character' ? 8000 : 700);

/** `replaced` is what the item would update, which is read and journalled with it. There is always one part. */
export function inParts<Item extends object>(items: readonly Item[], replaced: (item: Item) => unknown): Item[][] {
  const parts: Item[][] = [[]];
  let load = 0;
  for (const item of items) {
    const weight = weightOf(item) + JSON.stringify([item, replaced(item)]).length;
    if (load > 0 && load + weight > HEAVIEST_PART) {
      parts.push([]);
      load = 0;
    }
    parts.at(-1)?.push(item);
    load += weight;
  }
  return parts;
}
