import type { MagicSystem } from '../../casting/system';
import type { Item, ItemKind } from '../batch';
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
const INTRICATE = ['data.maxima', 'data.secretPools', 'data.healthDice', 'health'];

/** Headings and a row for each item. With no items it is the template. */
export function gridOf(system: MagicSystem, kind: ItemKind, items: readonly Item[]): string[][] {
  const columns = columnsOf(system, kind).filter(
    (column) => !INTRICATE.includes(column.key) || items.some((item) => column.write(item)),
  );
  const rows = items.map((item) => columns.map((column) => guarded(column.write(item))));
  return [columns.map(({ title }) => title), ...rows];
}
