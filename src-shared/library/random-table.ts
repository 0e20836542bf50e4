// Reads a page as a table to roll on, whether it was typed as a list or pasted from a book or a spreadsheet.
import { attempt, refuse } from '../base/refusal';
import { boundsOf } from '../dice/bounds';
import { parseDice } from '../dice/notation';
import { canRoll, evenDiceFor, possibleTotals } from '../dice/totals';
import { BLOCK_ID, bodyOf, isOnlyTags, TAG } from './page';
import { footnoteBlocksIn, footnotesSpelledOut } from './page-text/footnotes';
import { spliced } from './page-text/prose';

export interface RandomTable {
  dice: string;
  /** Lowest first, with no gap that the dice can fall in. */
  rows: { from: number; to: number; text: string }[];
}
/** An open end stands for all numbers beyond it too. */
type Row = RandomTable['rows'][number] & { isOpenBelow?: boolean; isOpenAbove?: boolean };

const DICE = /^[*`\s]*(?:dice: *|roll +)?(\d*[dw](?:\d+|%)(?: *[+-] *(?:\d*d)?\d+)*)[*`:\s]*$/i;
const SPAN = String.raw`(?:[<≤]=? ?)?\d{1,5}(?:(?: *[-–—] *| to )\d{1,5}| ?\+| or (?:more|less|higher|lower|above|below))?`;
const SPANS = String.raw`${SPAN}(?:(?: *[,/] *| or )${SPAN})*[.):]?`;
/** A spreadsheet may write 3 as 3.0. */
const DECIMAL = /^(\d{1,5})(?:[.,]0+|(?:\.0+)?E\+00)[.):]?$/;
const RANGE = new RegExp(`${DECIMAL.source}|^${SPANS}$`, 'i');
/** In a line of text, “1,000” is part of a result. */
const NUMBERED = new RegExp(String.raw`^(?!\d+,\d{3})(${SPANS}) +(.+)$`, 'i');
/** Rows count from 1, or from 2 or 3 for several dice. */
const FIRST_ROW = /^\D*0?[1-3](?!\d)/;
const OPEN_BELOW = /[<≤]|less|lower|below/i;
const OPEN_ABOVE = /\+|more|higher|above/i;
const BULLET = /^[-*+•] +/;
const RULE = /^[-|:*_\s]+$/;

/** The dice, if a cell or a line has nothing else. */
export const diceIn = (cell = ''): string | undefined => DICE.exec(cell)?.[1];

/** Percentile dice show 100 as 00. */
const faceOf = (digits: string) => (digits === '00' ? 100 : Number(digits));

/** Empty if the cells are no numbered row. “1, 6” makes two rows. An open end needs none, since the nearest row is read. */
function rowsOf([written = '', ...cells]: readonly string[]): Row[] {
  const range = written.normalize('NFKC').replace(DECIMAL, '$1');
  const text = cells.filter(Boolean).join(' · ');
  const rows: Row[] = [];
  if (!text || !RANGE.test(range) || /,\d{3}/.test(range)) return rows;
  for (const span of range.split(/[,/]| or (?=\d)/i)) {
    const [from = 0, to = from] = (span.match(/\d+/g) ?? []).map(
      (digits) => faceOf(digits) - Number(/<(?!=)/.test(span)),
    );
    const last = rows.at(-1);
    if (last?.to === from - 1) Object.assign(last, { to, isOpenAbove: OPEN_ABOVE.test(span) });
    else rows.push({ from, to, text, isOpenBelow: OPEN_BELOW.test(span), isOpenAbove: OPEN_ABOVE.test(span) });
  }
  return rows;
}

const isRow = (cells: readonly string[]) => rowsOf(cells).length > 0;

/** A bar inside a link parts no cells. A spreadsheet puts quotes round a cell that has its `divider` in it. */
function cellsOf(line: string, divider: string): string[] {
  const cells = line.startsWith('|')
    ? line.replace(/^\||\|$/g, '').split(/(?<!\\)\|(?![^[]*\]\])/)
    : [
        ...(divider + line).matchAll(
          new RegExp(`${divider}(?:"((?:[^"]|"")*)"(?=${divider}|$)|([^${divider}]*))`, 'g'),
        ),
      ].map(([, quoted, plain = '']) => quoted?.replaceAll('""', '"') ?? plain);
  return cells.map((cell) => cell.replace(/\s+/g, ' ').trim());
}

/** In “1,2 Rain” and “3,4 Fog” the comma is between a row's own numbers, which follow on. */
const listsNumbers = (text: string) => /^0?1, ?0?2(?:, ?\d+)* +\S/m.test(text) && !/^0?2,/m.test(text);

/** A comma or a semicolon parts cells only where a row's first cell is dice, or rows begin with numbers. */
function dividerIn(text: string): string {
  if (text.includes('\t') || listsNumbers(text)) return '\t';
  return /^"?(?:\d*[dw](?:\d+|%)|0?1(?:[-–]\d+)?)"?([,;])(?!\d{3}\b)/im.exec(text)?.[1] ?? '\t';
}

/** A cell of several lines is in quotes too. */
const withCellsOnOneLine = (text: string, divider: string) =>
  text.replace(new RegExp(`(?<=${divider})"(?:[^"]|"")*"(?=${divider}|$)`, 'gm'), (cell) => cell.replaceAll('\n', ' '));

/** The first row that does not follow on from the one before, or -1. */
function gapIn(rows: readonly Row[], dice: string | undefined): number {
  const term = attempt(() => parseDice(dice ?? '').term);
  return rows.findIndex(({ from }, at) => {
    const next = (rows[at - 1]?.to ?? from - 1) + 1;
    return from < next || (from > next && canRoll(term.ok ? term.value : null, [next, from - 1]));
  });
}

/** 1–20 is a d20, 2–12 is 2d6, and 11–66 is a d66. With both ends open, nothing tells. */
function usualDice(rows: readonly Row[]): string | undefined {
  if (rows[0]?.isOpenBelow && rows.at(-1)?.isOpenAbove) return undefined;
  const [least, most] = [rows[0]?.isOpenBelow ? 1 : (rows[0]?.from ?? 0), rows.at(-1)?.to ?? 0];
  if (least === 1) return evenDiceFor(most);
  if (least === 11 && most === 66) return 'd66';
  return least > 1 && most % least === 0 && most / least >= 4 ? `${least}d${most / least}` : undefined;
}

const SEVERAL = 'It seems to hold several tables. Put each under a heading of its own.';

function numbered(written: Row[], given: string | undefined): RandomTable {
  const rows = written.toSorted((a, b) => a.from - b.from);
  if (rows.length > 3 && rows[0]?.from === rows[1]?.from && written[0]?.from !== written[1]?.from) refuse(SEVERAL);
  const dice = given ?? usualDice(rows);
  const gap = gapIn(rows, dice);
  if (gap > 0) refuse(`After the row that ends at ${rows[gap - 1]?.to} comes one that starts at ${rows[gap]?.from}.`);
  if (!dice) refuse('Write its dice on a line above the rows, such as 2d6.');
  const { least, most } = boundsOf(parseDice(dice).term);
  const [first, last] = [rows[0], rows.at(-1)];
  if (first && least < first.from && !first.isOpenBelow)
    refuse(`${dice} can fall below the first row. Add rows, or number it “${first.to} or less”.`);
  if (last && most > last.to && !last.isOpenAbove)
    refuse(`${dice} can fall beyond the last row. Add rows, or number it “${last.from}+”.`);
  return { dice, rows };
}

function evenly(texts: readonly string[], given: string | undefined): RandomTable {
  const dice = given ?? evenDiceFor(texts.length);
  const { term } = parseDice(dice);
  const { least, most } = boundsOf(term);
  const totals = possibleTotals(term);
  const needed = totals?.length ?? most - least + 1;
  if (needed !== texts.length)
    refuse(`${dice} needs ${needed} rows, and there are ${texts.length}. Number them, or take the dice away.`);
  const rows = texts.map((text, at) => {
    const total = totals?.[at] ?? least + at;
    return { from: total, to: total, text };
  });
  return { dice, rows };
}

/** A book prints a long table in two or three columns side by side, each with the dice above it. */
function inOneColumn(grid: string[][]): string[][] {
  const [heading = [], ...rows] = grid;
  const starts = heading.flatMap((cell, at) => (diceIn(cell) && isRow(rows[0]?.slice(at, at + 2) ?? []) ? at : []));
  if (starts.length < 2 || starts[0] !== 0) return grid;
  if (starts.some((at) => diceIn(heading[at]) !== diceIn(heading[0]))) refuse(SEVERAL);
  const columns = starts.flatMap((from, at) => rows.map((cells) => cells.slice(from, starts[at + 1])));
  return [heading.slice(0, starts[1]), ...columns.filter((cells) => cells.some(Boolean))];
}

/** Whether its only cells are the rows' own numbers. Others, such as 10 and 50 with no dice above, are results. */
function lacksResults(grid: readonly string[][], given: string | undefined): boolean {
  const [first = [], ...rest] = grid;
  const heading = first.some((cell) => RANGE.test(cell)) ? [] : first;
  const body = heading.length > 0 ? rest : grid;
  const isUnderDice = (at: number) => !!diceIn(heading[at]) && !diceIn(heading[at - 1]);
  const isNumbering = (at: number) => isUnderDice(at) || (at === 0 && (!!given || FIRST_ROW.test(body[0]?.[0] ?? '')));
  const isBare = (cells: string[]) => cells.every((cell, at) => !cell || (isNumbering(at) && RANGE.test(cell)));
  return body.length > 0 && grid.some((cells) => cells.length > 1) && body.every(isBare);
}

function fromGrid(lines: readonly string[], divider: string, given: string | undefined): RandomTable {
  const written = lines.map((line) => cellsOf(line, divider)).filter((cells) => cells.some(Boolean));
  if (lacksResults(written, given)) refuse('Its column of results is empty. Write a result beside each number.');
  const grid = inOneColumn(written);
  // The numbers are under the dice, in whichever column those head.
  const key =
    isRow(grid[0] ?? []) || !grid[1]
      ? -1
      : (grid[0] ?? []).findIndex((cell, at) => diceIn(cell) && RANGE.test(grid[1]?.[at] ?? ''));
  const [first = [], ...rest] = key > 0 ? grid.map((cells) => [cells[key] ?? '', ...cells.toSpliced(key, 1)]) : grid;
  const hasHeading = !isRow(first) && (lines[0]?.startsWith('|') || !!diceIn(first[0]) || rest.every(isRow));
  const body = hasHeading ? rest : [first, ...rest];
  const dice = diceIn(first[0]) ?? given;
  const rows = body.flatMap(rowsOf);
  if (rows.length === 0)
    return evenly(
      body.map((cells) => cells.filter(Boolean).join(' · ')),
      dice,
    );
  const odd = body.find((cells) => !isRow(cells));
  if (diceIn(odd?.[0])) refuse(SEVERAL);
  return odd ? refuse(`The row “${odd.join(' ').trim()}” needs a number and a result.`) : numbered(rows, dice);
}

/** A row that is copied from a book may go on for several lines. After the last, only one in mid-sentence does. */
function unwrapped(lines: readonly string[], opensRow: (line: string, at: number) => boolean): string[] {
  const last = lines.findLastIndex(opensRow);
  const prose = lines.findIndex((line, at) => at > last && !/^\p{Ll}/u.test(line));
  const rows: string[] = [];
  for (const [at, line] of lines.slice(0, prose < 0 ? undefined : prose).entries())
    if (opensRow(line, at)) rows.push(line);
    else if (rows.length > 0) rows.push(`${rows.pop()} ${line}`);
  return rows;
}

const rowsOn = (line: string) => rowsOf(NUMBERED.exec(line)?.slice(1) ?? []);

/** “30 feet of rope” between rows 2 and 3 is the rest of row 2. */
function numberedRowsIn(lines: readonly string[]): Row[] {
  const openings = lines.flatMap((line, at) => rowsOn(line).map(({ from, to }) => ({ at, from, to })));
  const strays = openings.filter(({ at }, place) => {
    const [before, after] = [openings[place - 1], openings[place + 1]];
    return before && after?.from === before.to + 1 && /^\d+ \p{Ll}/u.test(lines[at] ?? '');
  });
  return unwrapped(lines, (line, at) => NUMBERED.test(line) && !strays.some((one) => one.at === at)).flatMap(rowsOn);
}

function fromLines(all: readonly string[], above: string | undefined): RandomTable {
  const bullets = unwrapped(all, (line) => BULLET.test(line)).map((line) => line.replace(BULLET, ''));
  if (bullets.length > 0) return evenly(bullets, above);
  // A book heads its columns with “d6 Encounter”, and the first row follows.
  const heading = rowsOn(all[1] ?? '').length > 0 ? diceIn(all[0]?.split(' ')[0]) : undefined;
  const rows = numberedRowsIn(all);
  // Markdown lets every item of a list be numbered 1.
  if (rows.length > 1 && rows.every(({ to }) => to === 1))
    return evenly(
      rows.map(({ text }) => text),
      above,
    );
  // In “2 wolves” and “5 rats” the numbers belong to the results.
  const isMarked = all.some((line) => /^\d+(?:[.):]| *[-–—] *\d+[.):]?) /.test(line));
  const fewest = above ? 2 : Math.max(4, all.length / 2);
  const countsUp = heading ? rows.length > 1 : rows[0]?.to === 1 && rows.length >= fewest;
  const dice = above ?? heading ?? usualDice(rows);
  const isAllRows = rows.length >= all.length && all.every((line) => NUMBERED.test(line));
  const isCounted = (countsUp || isAllRows) && !!dice && gapIn(rows, dice) < 0;
  return isMarked || isCounted ? numbered(rows, above ?? heading) : evenly(all, above);
}

/** A number with only empty cells beside it keeps its tabs, which are all that mark it as a row of a sheet. */
const trimmed = (line: string) => (line.includes('\t') && RANGE.test(line.trim()) ? line : line.trim());

/** Headings, and any prose around a list or a grid, are passed over. A row has the words of its footnotes. */
export function randomTableIn(text: string): RandomTable {
  const whole = bodyOf(text);
  const body = spliced(
    whole,
    footnoteBlocksIn(whole).map((footnote) => ({ ...footnote, text: '' })),
  );
  const divider = dividerIn(body);
  const all = withCellsOnOneLine(body, divider)
    .replace(TAG, (tag, name: string) => (name.toLowerCase() === 'table' ? '' : tag))
    .split('\n')
    .map((line) => trimmed(line).replace(BLOCK_ID, ''))
    .filter((line) => !isOnlyTags(line) && !/^#+ /.test(line) && !RULE.test(line));
  const given = all.map((line) => diceIn(line)).find(Boolean);
  const lines = all.filter((line) => !diceIn(line));
  const grid = lines.filter((line) => line.startsWith('|') || line.includes(divider));
  if (lines.length < 2) refuse('A table needs at least two rows, each on a line of its own.');
  const { dice, rows } =
    grid.length > 1
      ? fromGrid(grid, divider, given)
      : fromLines(
          lines.map((line) => line.trim()),
          given,
        );
  const spelledOut = footnotesSpelledOut(whole);
  return { dice, rows: rows.map(({ from, to, text }) => ({ from, to, text: spelledOut(text) })) };
}

/** A roll that is beyond an open end reads the nearest row. */
export const resultFor = ({ rows }: RandomTable, total: number): string =>
  (rows.find(({ to }) => total <= to) ?? rows.at(-1))?.text ?? '';
