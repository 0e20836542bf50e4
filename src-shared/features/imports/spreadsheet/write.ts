import type { GameSystem } from '../../../kernel/system';
import type { Item, ItemKind } from '../../../library/intake/batch';
import { isError } from './cells';
import { columnsOf } from './columns';

export const isTotal = (text: string): boolean => /^(grand |sub)?(total|sum)s?:?$/i.test(text);

/** A spreadsheet would run it as a formula, or we would skip its row. An apostrophe before it makes it plain text. */
function needsGuard(text: string): boolean {
  const bare = text.replace(/^'+/, '');
  return /^[=+\-@]/.test(bare) || isTotal(bare) || isError(bare);
}

const guarded = (text: string) => (needsGuard(text) && !/^-\d*$/.test(text) ? `'${text}` : text);

export const unguarded = (text: string): string => (text.startsWith("'") && needsGuard(text) ? text.slice(1) : text);

/** Rarely wanted, and not meant to be written by hand. */
const INTRICATE = [
  'data.maxima',
  'data.secretPools',
  'data.healthDice',
  'health',
  'data.actions',
  'data.modifiers',
  'data.triggers',
  'source',
];

/** A cell for each of the columns that its kind can have. */
export const cellsOf = (system: GameSystem, item: Item): string[] =>
  columnsOf(system, item.kind).map((column) => guarded(column.write(item)));

/** The headings that these rows need, and a way to narrow each to them. With no rows they are the template's. */
export function tableFor(system: GameSystem, kind: ItemKind, rows: readonly string[][]) {
  const columns = columnsOf(system, kind);
  const isKept = columns.map(({ key }, at) => !INTRICATE.includes(key) || rows.some((cells) => cells[at]));
  const narrowed = (cells: string[]) => cells.filter((_, at) => isKept[at]);
  return { headings: narrowed(columns.map(({ title }) => title)), narrowed };
}
