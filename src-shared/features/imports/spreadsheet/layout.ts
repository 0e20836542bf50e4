// Working out what a grid holds: where its headings are, what kind of thing it lists, and what each column is.
import { LIMITS } from '../../../base/limits';
import { refuse } from '../../../base/refusal';
import { grouped } from '../../../base/words';
import type { GameSystem } from '../../../kernel/system';
import type { ItemKind } from '../../../library/intake/batch';
import { AS_TEXT, SKIPPED, type Corrections } from '../preview';
import { columnsOf } from './columns';
import { findHeadings, matched, OPENING_ROWS } from './headings';
import { guessKind, type Hints } from './kind';

export interface Grid {
  /** The worksheet's name, or the file's. */
  name: string;
  rows: string[][];
  /** What its text was split at, if a value may well have that in it. */
  delimiter?: string;
  /** Its text stopped short of a line's end. */
  endsAbruptly?: boolean;
  /** It is one of several in a workbook, and may be no list at all. */
  hasSiblings?: boolean;
  /** Cells that are copied often come without their headings. */
  isPasted?: boolean;
}

const MAX_COLUMNS = 500;
export const TOO_MANY_ROWS = `This has far more rows than the ${grouped(LIMITS.libraryEntries)} entries that a library holds.`;

/** Cells without their padding, visible or not. */
export function tidied(rows: readonly string[][]): string[][] {
  const tidy = rows.map((cells) => {
    if (cells.findLastIndex(Boolean) >= MAX_COLUMNS) refuse(`A spreadsheet can have at most ${MAX_COLUMNS} columns.`);
    return cells.slice(0, MAX_COLUMNS).map(
      (cell) =>
        cell &&
        cell
          .replace(/[\u200b\u2060\ufeff]/g, '')
          .trim()
          .normalize(),
    );
  });
  if (tidy.filter((cells) => cells.some(Boolean)).length > LIMITS.libraryEntries * 2) refuse(TOO_MANY_ROWS);
  return tidy;
}

export interface Layout {
  kind: ItemKind;
  /** -1 if there are no headings. */
  headingRow: number;
  headings: string[];
  /** A column's key, `SKIPPED` or `AS_TEXT`, for each column of the grid. */
  uses: string[];
}

export function layoutOf(system: GameSystem, grid: Grid, corrected: Corrections, hints: Hints): Layout {
  const found = findHeadings(system, grid.rows);
  const width = grid.rows.reduce((widest, cells) => Math.max(widest, cells.findLastIndex(Boolean) + 1), 0);
  const filled = grid.rows.slice(0, OPENING_ROWS).map((cells) => cells.filter(Boolean).length);
  const likely = found.row >= 0 ? found.row : filled.indexOf(Math.max(...filled));
  const hasHeadings =
    corrected.hasHeadings ??
    (!grid.isPasted || found.score > 1 || /^name$/i.test(grid.rows[found.row]?.find(Boolean) ?? ''));
  const headingRow = hasHeadings ? likely : -1;
  const headings = Array.from({ length: width }, (_, at) => grid.rows[headingRow]?.[at] ?? '');

  const above = grid.rows.slice(0, Math.max(0, headingRow));
  const below = grid.rows.slice(headingRow + 1, headingRow + 1 + OPENING_ROWS);

  const chosen = corrected.kind === 'skipped' ? undefined : corrected.kind;
  const kind = chosen ?? guessKind(system, { name: grid.name, headings, above, below, ...hints });
  const columns = columnsOf(system, kind);
  const guesses = matched(columns, headings).map((key) => key ?? AS_TEXT);
  // Under no heading at all, or beside others that we know, the first column of words holds the names.
  if (!guesses.includes('name') && (headingRow < 0 || (found.score > 0 && !grid.hasSiblings))) {
    const at = guesses.findIndex((use, at) => use === AS_TEXT && below.some((cells) => /\p{L}/u.test(cells[at] ?? '')));
    if (at >= 0) guesses[at] = 'name';
  }

  const isOffered = (use = '') => use === SKIPPED || use === AS_TEXT || columns.some(({ key }) => key === use);
  const given = Object.values(corrected.columns).filter((use) => use !== SKIPPED && use !== AS_TEXT);
  const uses = guesses.map((guess, at) => {
    const use = corrected.columns[at];
    return use !== undefined && isOffered(use) ? use : given.includes(guess) ? AS_TEXT : guess;
  });
  return { kind, headingRow, headings, uses };
}
