import { refuse } from '../../../base/refusal';
import { shortened } from '../../../base/words';
import type { GameSystem } from '../../../kernel/system';
import type { Game } from '../../../kernel/table';
import { Haul, type Find } from '../../../library/intake/batch';
import { labelled, paragraphs } from '../../../library/intake/markdown';
import { textOf, withText } from '../../../library/intake/merging';
import { everyone } from '../../../model/people';
import { AS_TEXT, SKIPPED, type Choices, type GridPreview } from '../preview';
import { columnsOf } from './columns';
import { layoutOf, type Grid, type Layout } from './layout';
import { joined, type PlacedRow } from './overlap';
import { readRow } from './row';
import { isTotal } from './write';

/** Reads each grid as the GM has corrected it. A workbook's `fileName` helps to tell what a lone "Sheet1" holds. */
export function readGrids(
  { system, state }: Game,
  format: string,
  all: readonly Grid[],
  choices: Choices,
  fileName = '',
) {
  const haul = new Haul(format);
  const filled = all.filter(({ rows }) => rows.some((cells) => cells.some(Boolean)));
  if (filled.length === 0) refuse('This spreadsheet is empty.');
  const party = everyone(state).flatMap(({ name, side }) => (side === 'party' ? name : []));
  const rows: PlacedRow[][] = [];
  const grids = filled.map((grid, at) => {
    const corrected = choices.grids[at] ?? { columns: {} };
    const hinted = filled.length > 1 ? { ...grid, hasSiblings: true } : { ...grid, name: `${grid.name} ${fileName}` };
    const layout = layoutOf(system, hinted, corrected, { expected: choices.expected, party });
    const isSkipped = corrected.kind === 'skipped';
    if (!isSkipped) rows.push(readGrid(haul, system, grid, layout, filled.length > 1 ? shortened(grid.name) : ''));
    return previewOf(system, grid, layout, isSkipped);
  });
  for (const row of joined(rows.flat())) haul.finds.push(findOf(row));
  return { haul, grids };
}

function previewOf(system: GameSystem, { name, rows }: Grid, layout: Layout, isSkipped: boolean): GridPreview {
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

/** What cannot be read is added to the haul's omissions. `where` heads each row's place when a file has several grids. */
function readGrid(haul: Haul, system: GameSystem, grid: Grid, layout: Layout, where: string): PlacedRow[] {
  const { kind, headingRow, uses } = layout;
  const placeOf = (row: number) => (where ? `${where}, row ${row + 1}` : `Row ${row + 1}`);
  const leaveOut = (row: number, name: string | undefined, reason: string) => {
    haul.leaveOut(placeOf(row), name, reason);
    return [];
  };
  const nameAt = uses.indexOf('name');
  if (nameAt < 0)
    return leaveOut(Math.max(0, headingRow), '', 'No column is headed “Name”. Choose the one that holds the names.');
  if (!grid.rows.some((cells, row) => row > headingRow && cells.some(Boolean)))
    return leaveOut(headingRow, '', 'There are headings, but no rows below them.');
  const columns = uses.map((use) => columnsOf(system, kind).find(({ key }) => key === use));
  const headings = layout.headings.map((heading, at) =>
    shortened(heading || (columns[at]?.title ?? `Column ${at + 1}`)),
  );
  const width = grid.rows[headingRow]?.length ?? Infinity;

  const read = (cells: string[], row: number): PlacedRow => {
    if (grid.delimiter && cells.slice(width).some(Boolean))
      refuse(
        `It has more cells than there are headings. A value with “${grid.delimiter}” in it needs quotes around it.`,
      );
    if (
      row === grid.rows.length - 1 &&
      grid.endsAbruptly &&
      headingRow >= 0 &&
      isAloneShort(grid.rows.slice(headingRow))
    )
      refuse('The file stops in the middle of this row, so it may have been cut off.');
    if (isTotal(cells[nameAt] ?? '')) refuse('It looks like a row of totals.');
    const used = headings
      .map((heading, at) => ({ heading, column: columns[at], text: cells[at] ?? '' }))
      .filter(({ text }, at) => text && uses[at] !== SKIPPED);
    return { ...readRow(system, kind, used), place: placeOf(row), grid };
  };

  return grid.rows.flatMap((cells, row) => {
    const repeatsHeadings = headingRow >= 0 && layout.headings.every((heading, at) => heading === (cells[at] ?? ''));
    if (!cells.some(Boolean) || repeatsHeadings) return [];
    const name = cells[nameAt] || cells.find(Boolean);
    // One cell up there is a title.
    if (row < headingRow)
      return cells.filter(Boolean).length > 1 ? leaveOut(row, name, 'It is above the headings.') : [];
    if (/^(#|\/\/)/.test(cells[0] ?? '') && cells.length === 1 && width > 1 && headingRow >= 0)
      return leaveOut(row, name, 'It looks like a comment.');
    return haul.tolerate(placeOf(row), name, () => read(cells, row)) ?? [];
  });
}

/** Whether the last row is shorter than the headings, and no other is. People do leave off empty cells by hand. */
function isAloneShort([headings = [], ...rows]: string[][]): boolean {
  const short = rows.filter((cells) => cells.some(Boolean) && cells.length < headings.length);
  return rows.length > 2 && short.length === 1 && short[0] === rows.at(-1);
}

/** What the game has no field for is still worth reading at the table. */
function findOf({ place, item, texts, remarks }: PlacedRow): Find {
  if (texts.size === 0) return { place, item, remarks };
  const own = textOf(item);
  const text = paragraphs([...[...texts].map(([heading, all]) => labelled(heading, [...all].join('; '))), own]);
  return {
    place,
    item: withText(item, text),
    remarks,
    headings: own === undefined ? [...texts.keys()] : undefined,
  };
}
