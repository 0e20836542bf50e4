import type { MagicSystem } from '../../casting/system';
import { attempt, refuse } from '../../refusal';
import { shortened } from '../../words';
import { Haul, type Item } from '../batch';
import { labelled, paragraphs } from '../markdown';
import { AS_TEXT, SKIPPED, type Choices, type GridPreview } from '../preview';
import { isError, isNone, UNCALCULATED } from './cells';
import { columnsOf } from './columns';
import { layoutOf, type Grid, type Layout } from './layout';
import { isTotal, unguarded } from './write';

/** Reads each grid as the GM has corrected it. A workbook's `fileName` helps to tell what a lone "Sheet1" holds. */
export function readGrids(system: MagicSystem, format: string, all: readonly Grid[], choices: Choices, fileName = '') {
  const haul = new Haul(format);
  const filled = all.filter(({ rows }) => rows.some((cells) => cells.some(Boolean)));
  if (filled.length === 0) refuse('This spreadsheet is empty.');
  const grids = filled.map((grid, at) => {
    const corrected = choices.grids[at] ?? { columns: {} };
    const hinted = filled.length > 1 ? grid : { ...grid, name: `${grid.name} ${fileName}` };
    const layout = layoutOf(system, hinted, corrected, choices.expected);
    const isSkipped = corrected.kind === 'skipped';
    if (!isSkipped) readGrid(haul, system, grid, layout, filled.length > 1 ? shortened(grid.name) : '');
    return previewOf(system, grid, layout, isSkipped);
  });
  return { haul, grids };
}

function previewOf(system: MagicSystem, { name, rows }: Grid, layout: Layout, isSkipped: boolean): GridPreview {
  const { kind, headingRow, headings, uses } = layout;
  const body = rows.slice(headingRow + 1);
  const columns = headings.flatMap((heading, at) => {
    const example = body.find((cells) => cells[at])?.[at] ?? '';
    return heading || example
      ? { at, heading: shortened(heading), example: shortened(example), use: uses[at] ?? SKIPPED }
      : [];
  });
  const text = kind === 'character' || kind === 'creature' ? 'stat block' : 'description';
  return {
    name,
    kind: isSkipped ? 'skipped' : kind,
    hasHeadings: headingRow >= 0,
    columns,
    uses: [
      { value: SKIPPED, label: 'Leave out' },
      { value: AS_TEXT, label: `Add to the ${text}` },
      ...columnsOf(system, kind).map(({ key, title }) => ({ value: key, label: title })),
    ],
  };
}

/** Adds a grid's rows to the haul. `where` heads each row's place when a file has several grids. */
function readGrid(haul: Haul, system: MagicSystem, grid: Grid, layout: Layout, where: string): void {
  const { kind, headingRow, headings, uses } = layout;
  const placeOf = (row: number) => (where ? `${where}, row ${row + 1}` : `Row ${row + 1}`);
  const nameAt = uses.indexOf('name');
  if (nameAt < 0) {
    const reason = 'No column is headed “Name”. Choose the one that holds the names.';
    return haul.leaveOut(placeOf(Math.max(0, headingRow)), '', reason);
  }
  if (!grid.rows.some((cells, row) => row > headingRow && cells.some(Boolean)))
    return haul.leaveOut(placeOf(headingRow), '', 'There are headings, but no rows below them.');
  const columns = uses.map((use) => columnsOf(system, kind).find(({ key }) => key === use));
  const titleOf = (at: number) => shortened(headings[at] || (columns[at]?.title ?? `Column ${at + 1}`));
  const width = grid.rows[headingRow]?.length ?? Infinity;

  const readRow = (cells: string[], isLast: boolean): Item => {
    if (cells.slice(width).some(Boolean))
      refuse('It has more cells than there are headings. A value with a comma in it needs quotes around it.');
    if (isLast && grid.endsAbruptly && headingRow >= 0 && isAloneShort(grid.rows.slice(headingRow)))
      refuse('The file stops in the middle of this row, so it may have been cut off.');
    if (isTotal(cells[nameAt] ?? '')) refuse('It looks like a row of totals.');

    const item: Item = { kind, name: '', data: {} };
    const extras: string[] = [];
    cells.forEach((cell, at) => {
      if (!cell || uses[at] === SKIPPED) return;
      const text = unguarded(cell);
      if (isError(cell)) refuse(`${titleOf(at)}: ${errorInWords(cell)}`);
      if (uses[at] === AS_TEXT && !isNone(text)) extras.push(labelled(headings[at] || titleOf(at), text));
      const reading = attempt(() => columns[at]?.read(item, text));
      if (!reading.ok) refuse(`${titleOf(at)}: ${reading.reason}`);
    });
    if (!item.name) refuse('It has no name.');
    if (extras.length > 0) addText(item, extras);
    return item;
  };

  grid.rows.forEach((cells, row) => {
    const repeatsHeadings = headingRow >= 0 && headings.every((heading, at) => heading === (cells[at] ?? ''));
    if (row <= headingRow || !cells.some(Boolean) || repeatsHeadings) return;
    const isRemark = /^(#|\/\/)/.test(cells[0] ?? '') && cells.length === 1 && width > 1 && headingRow >= 0;
    const name = cells[nameAt] || cells.find(Boolean);
    if (isRemark) haul.leaveOut(placeOf(row), name, 'It looks like a comment.');
    else haul.take(placeOf(row), name, () => readRow(cells, row === grid.rows.length - 1));
  });
}

const errorInWords = (cell: string) =>
  cell === UNCALCULATED
    ? 'Its formula has not been calculated. Open the file in a spreadsheet program, and save it again.'
    : `The cell shows the error ${cell}`;

/** Whether the last row is shorter than the headings, and no other is. People do leave off empty cells by hand. */
function isAloneShort([headings = [], ...rows]: string[][]): boolean {
  const short = rows.filter((cells) => cells.some(Boolean) && cells.length < headings.length);
  return rows.length > 2 && short.length === 1 && short[0] === rows.at(-1);
}

/** Columns that the game has no field for are still worth reading at the table. */
function addText(item: Item, lines: string[]): void {
  const { statBlock } = item.data;
  if (item.kind === 'character' || item.kind === 'creature')
    item.data.statBlock = paragraphs([...lines, typeof statBlock === 'string' && statBlock]);
  else item.description = paragraphs([...lines, item.description]);
}
