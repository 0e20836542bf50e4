// A workbook often lists one thing several times: among all spells, and again for each class. Those rows are one entry.
import { isFields } from '../../../base/schemas';
import { folded, listed } from '../../../base/words';
import { isSame } from '../../../kernel/changes';
import type { Item } from '../../../library/intake/batch';
import { merged } from '../../../library/intake/merging';
import type { Grid } from './layout';
import { addText, type Row } from './row';

export interface PlacedRow extends Row {
  place: string;
  grid: Grid;
}

/** A row is compared with this many of its namesakes, so that 50,000 Guards take no longer than 50,000 names. */
const MOST_COMPARED = 20;

export function joined(rows: readonly PlacedRow[]): PlacedRow[] {
  const namesakes = new Map<string, PlacedRow[]>();
  const alsoAt = new Map<PlacedRow, string[]>();
  const distinct = rows.filter((row) => {
    const key = `${row.item.kind} ${folded(row.item.name)}`;
    const earlier = namesakes.get(key) ?? [];
    const same = earlier.find((other) => isOneThing(other, row));
    if (same) {
      absorb(same, row);
      alsoAt.set(same, alsoAt.get(same) ?? []);
      alsoAt.get(same)?.push(row.place);
    } else if (earlier.length < MOST_COMPARED) namesakes.set(key, [...earlier, row]);
    return !same;
  });
  for (const [row, places] of alsoAt) {
    const some = places.slice(0, 2).map((place) => `“${place}”`);
    if (places.length > 2) some.push(`${places.length - 2} more`);
    row.remarks = [...new Set(row.remarks), `Joined with ${listed(some)}.`];
  }
  return distinct;
}

/** Two Guards in one list are two creatures, but a spell is listed once for each class that has it. */
function isOneThing(a: PlacedRow, b: PlacedRow): boolean {
  const mayRepeat = a.grid !== b.grid || a.item.kind === 'spell';
  return mayRepeat && agree(factsOf(a.item), factsOf(b.item));
}

const factsOf = ({ data, health }: Item) => ({ ...data, health, statBlock: undefined, notes: undefined });

function agree(a: unknown, b: unknown): boolean {
  if (a === undefined || b === undefined) return true;
  if (typeof a === 'string' && typeof b === 'string') return folded(a) === folded(b);
  return isFields(a) && isFields(b) ? Object.keys(a).every((key) => agree(a[key], b[key])) : isSame(a, b);
}

function absorb(first: Row, { item, texts, remarks }: Row): void {
  const prose = [
    ['Description', first.item.description, item.description],
    ['Stat block', first.item.data.statBlock, item.data.statBlock],
    ['Notes', first.item.data.notes, item.data.notes],
  ] as const;
  for (const [heading, kept, other] of prose)
    if (kept !== undefined && typeof other === 'string' && other && other !== kept)
      addText(first.texts, heading, other);
  for (const [heading, all] of texts) for (const text of all) addText(first.texts, heading, text);
  first.remarks.push(...remarks);

  const tags = new Set([...(first.item.tags ?? []), ...(item.tags ?? [])]);
  first.item = { ...item, ...first.item, data: merged(item.data, first.item.data) };
  if (tags.size > 0) first.item.tags = [...tags];
}
