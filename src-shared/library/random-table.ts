// Reads a page as a table to roll on, whether it was typed as a list or pasted from a book or a spreadsheet.
import { refuse } from '../base/refusal';
import { boundsOf } from '../dice/bounds';
import { parseDice } from '../dice/notation';
import { bodyOf, isOnlyTags, TAG } from './page';

export interface RandomTable {
  dice: string;
  /** Lowest first, with no gap between them. */
  rows: { from: number; to: number; text: string }[];
}
type Row = RandomTable['rows'][number];

const DICE = /^[*`\s]*(?:dice: *|roll +)?(\d*[dw](?:\d+|%)(?: *[+-] *(?:\d*d)?\d+)*)[*`:\s]*$/i;
const RANGE = /^(\d{1,5})(?: *[-–—] *(\d{1,5}))?[.):]?$/;
const NUMBERED = /^(\d{1,5}(?: *[-–—] *\d{1,5})?[.):]?) +(.+)$/;
const BULLET = /^[-*+•] +/;
const RULE = /^[-|:*_\s]+$/;

const diceIn = (cell = '') => DICE.exec(cell)?.[1];

/** Percentile dice show 100 as 00. */
const faceOf = (digits: string) => (digits === '00' ? 100 : Number(digits));

function rowOf([range = '', ...cells]: readonly string[]): Row | undefined {
  const [, from, to = from] = RANGE.exec(range) ?? [];
  const text = cells.filter(Boolean).join(' · ');
  return from && to && text ? { from: faceOf(from), to: faceOf(to), text } : undefined;
}

/** A bar inside a link parts no cells. */
const cellsOf = (line: string) =>
  (line.startsWith('|') ? line.replace(/^\||\|$/g, '').split(/(?<!\\)\|(?![^[]*\]\])/) : line.split('\t')).map((cell) =>
    cell.trim(),
  );

const gapIn = (rows: readonly Row[]) =>
  rows.findIndex(({ from }, at) => at > 0 && from !== (rows[at - 1]?.to ?? 0) + 1);

/** 1–20 is a d20, and 2–12 is 2d6. */
function usualDice(rows: readonly Row[]): string | undefined {
  const [least, most] = [rows[0]?.from ?? 0, rows.at(-1)?.to ?? 0];
  if (least === 1) return `d${most}`;
  return least > 1 && most % least === 0 && most / least >= 4 ? `${least}d${most / least}` : undefined;
}

function numbered(rows: Row[], given: string | undefined): RandomTable {
  const gap = gapIn(rows);
  if (gap > 0) refuse(`After the row that ends at ${rows[gap - 1]?.to} comes one that starts at ${rows[gap]?.from}.`);
  const dice = given ?? usualDice(rows) ?? refuse('Write its dice on a line above the rows, such as 2d6.');
  return { dice, rows };
}

function evenly(texts: readonly string[], given: string | undefined): RandomTable {
  const dice = given ?? `d${texts.length}`;
  const { least, most } = boundsOf(parseDice(dice).term);
  if (most - least + 1 !== texts.length)
    refuse(
      `${dice} needs ${most - least + 1} rows, and there are ${texts.length}. Number them, or take the dice away.`,
    );
  return { dice, rows: texts.map((text, at) => ({ from: least + at, to: least + at, text })) };
}

function fromGrid(lines: readonly string[], given: string | undefined): RandomTable {
  const [first = [], ...rest] = lines.map(cellsOf);
  const hasHeading = !rowOf(first) && (lines[0]?.startsWith('|') || !!diceIn(first[0]) || rest.every(rowOf));
  const body = hasHeading ? rest : [first, ...rest];
  const dice = diceIn(first[0]) ?? given;
  const rows = body.flatMap((cells) => rowOf(cells) ?? []);
  if (rows.length === 0)
    return evenly(
      body.map((cells) => cells.filter(Boolean).join(' · ')),
      dice,
    );
  const odd = body.find((cells) => !rowOf(cells));
  return odd ? refuse(`The row “${odd.join(' ').trim()}” needs a number and a result.`) : numbered(rows, dice);
}

function fromLines(lines: readonly string[], given: string | undefined): RandomTable {
  const bullets = lines.filter((line) => BULLET.test(line)).map((line) => line.replace(BULLET, ''));
  if (bullets.length > 0) return evenly(bullets, given);
  const rows = lines.flatMap((line) => rowOf(NUMBERED.exec(line)?.slice(1) ?? []) ?? []);
  // Markdown lets every item of a list be numbered 1.
  if (rows.length > 1 && rows.every(({ to }) => to === 1))
    return evenly(
      rows.map(({ text }) => text),
      given,
    );
  // In “2 wolves” and “5 rats” the numbers belong to the results.
  const isMarked = lines.some((line) => /^\d+(?:[.):]| *[-–—] *\d+[.):]?) /.test(line));
  const isCounted = rows.length === lines.length && gapIn(rows) < 0 && !!(given ?? usualDice(rows));
  return isMarked || isCounted ? numbered(rows, given) : evenly(lines, given);
}

/** Headings, and any prose around a list or a grid, are passed over. */
export function randomTableIn(text: string): RandomTable {
  const all = bodyOf(text)
    .replace(TAG, (tag, name: string) => (name.toLowerCase() === 'table' ? '' : tag))
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => !isOnlyTags(line) && !/^#+ /.test(line) && !RULE.test(line));
  const given = all.map((line) => diceIn(line)).find(Boolean);
  const lines = all.filter((line) => !diceIn(line));
  const grid = lines.filter((line) => line.startsWith('|') || line.includes('\t'));
  if (lines.length < 2) refuse('A table needs at least two rows, each on a line of its own.');
  return grid.length > 1 ? fromGrid(grid, given) : fromLines(lines, given);
}

/** A roll that is off either end reads the nearest row. */
export const resultFor = ({ rows }: RandomTable, total: number): string =>
  (rows.find(({ to }) => total <= to) ?? rows.at(-1))?.text ?? '';
