// One row into an item. A cell that does not fit its field is kept as text.
import { attempt, refuse } from '../../../base/refusal';
import { shortened } from '../../../base/words';
import type { GameSystem } from '../../../kernel/system';
import { item as itemSchema, type Item, type ItemKind } from '../../../library/intake/batch';
import { dataSchema } from '../../../library/kinds';
import { withSpells } from '../../../library/spell-names';
import { isError, isNone, squashed, UNCALCULATED } from './cells';
import type { Column } from './columns';
import { unguarded } from './write';

export interface Cell {
  heading: string;
  /** Missing if the game has no field for it. */
  column?: Column;
  text: string;
}

export interface Row {
  item: Item;
  /** What no field holds, by heading. */
  texts: Map<string, Set<string>>;
  remarks: string[];
}

export function readRow(system: GameSystem, kind: ItemKind, cells: readonly Cell[]): Row {
  const misfits = new Map<Cell, string>();
  for (const cell of cells) if (isError(cell.text)) misfits.set(cell, errorInWords(cell.text));
  const name = cells.find(({ column }) => column?.key === 'name') ?? refuse('It has no name.');
  if (misfits.has(name)) refuse(`${name.heading}: ${misfits.get(name)}`);

  const item = itemOf(system, kind, cells, misfits);
  const texts = new Map<string, Set<string>>();
  for (const cell of cells) {
    const text = unguarded(cell.text);
    const isKept = cell.column ? misfits.has(cell) || saysMore(cell.column, text, item) : !isNone(text);
    if (isKept) addText(texts, cell.heading, text);
  }
  const remarks = [...misfits].map(([{ heading }, reason]) => `${heading} is kept as text: ${reason}`);
  return { item, texts, remarks };
}

export function addText(texts: Row['texts'], heading: string, text: string): void {
  texts.set(heading, (texts.get(heading) ?? new Set<string>()).add(text));
}

/** Reads the cells that fit, and adds the others to `misfits`. Some only prove not to fit beside another. */
function itemOf(system: GameSystem, kind: ItemKind, cells: readonly Cell[], misfits: Map<Cell, string>): Item {
  const item: Item = { kind, name: '', data: {} };
  for (const cell of cells) {
    if (misfits.has(cell)) continue;
    const reading = attempt(() => cell.column?.read(item, unguarded(cell.text)));
    if (!reading.ok) misfits.set(cell, reading.reason);
  }
  const known = misfits.size;
  for (const { path, message } of faultsIn(system, item)) {
    const cell = cells.find(({ column }) => column && isAt(column.key, path));
    if (!cell || misfits.has(cell)) continue;
    misfits.set(cell, message.startsWith('“') ? message : `“${shortened(cell.text)}” does not fit. ${message}`);
  }
  return misfits.size > known ? itemOf(system, kind, cells, misfits) : item;
}

/** The dice of `9 (2d6)` come from the column for health, and so does the 12 of `12/20`. */
const isAt = (key: string, path: string) =>
  key !== 'name' &&
  (`${path}.`.startsWith(`${key}.`) || (key === 'data.maxHealth' && ['health', 'data.healthDice'].includes(path)));

function faultsIn(system: GameSystem, item: Item): { path: string; message: string }[] {
  const { kind, name, data } = item;
  const isBody = kind === 'character' || kind === 'creature';
  // Its spells are looked up later, so any id will do.
  const given = isBody ? withSpells(system, data, () => '1') : data;
  const inData = dataSchema(system, isBody ? 'creature' : kind).safeParse({ ...given, name }).error?.issues ?? [];
  return [
    ...(itemSchema.safeParse(item).error?.issues ?? []).map(({ path, message }) => ({ path: path.join('.'), message })),
    ...inData.map(({ path, message }) => ({ path: `data.${path.join('.')}`, message })),
  ];
}

/** Whether the field lacks something of the cell, such as the armour in `15 (chain shirt)`. */
function saysMore(column: Column, text: string, item: Item): boolean {
  if (column.key === 'name') return text !== item.name;
  const [, remark] = /^[+−-]?\d+\s*\((.+)\)$/.exec(text) ?? [];
  return remark !== undefined && !squashed(column.write(item)).includes(squashed(remark));
}

const errorInWords = (cell: string) =>
  cell === UNCALCULATED
    ? 'Its formula has not been calculated. Open the file in a spreadsheet program, and save it again.'
    : `The cell shows the error ${cell}`;
