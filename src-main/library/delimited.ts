// CSV and TSV.
import Papa from 'papaparse';
import { LIMITS } from '@shared/base/limits';
import { refuse } from '@shared/base/refusal';
import { findHeadings, OPENING_ROWS } from '@shared/features/imports/spreadsheet/headings';
import { tidied, TOO_MANY_ROWS, type Grid } from '@shared/features/imports/spreadsheet/layout';
import type { GameSystem } from '@shared/kernel/system';

const DELIMITERS = ['\t', ',', ';', '|'];

export function gridFromText(system: GameSystem, name: string, whole: string): Grid {
  const [declaration = '', declared] = /^"?sep=(.)"?[^\S\n]*\n/i.exec(whole) ?? [];
  const text = whole.slice(declaration.length);
  const delimiter = declared ?? likeliestDelimiter(system, text);
  // Enough rows to see that there are too many, with room for empty ones between them.
  const { data, errors, meta } = parse(text, delimiter, LIMITS.libraryEntries * 4);
  if (meta.truncated) refuse(TOO_MANY_ROWS);
  const [error] = errors;
  if (error) {
    const cause = errors.length > 1 ? 'has a stray quotation mark' : 'opens a quotation mark that is never closed';
    refuse(`Row ${(error.row ?? 0) + 1} ${cause}. The file may be damaged or cut off.`);
  }
  return {
    name,
    rows: tidied(data),
    delimiter: delimiter === '\t' ? undefined : delimiter,
    endsAbruptly: !text.endsWith('\n'),
  };
}

const parse = (text: string, delimiter: string, preview: number) =>
  Papa.parse<string[]>(withStrictQuotes(text, delimiter), { delimiter, newline: '\n', preview, fastMode: false });

/** Papa reads quotation marks by the standard. People write `Goblin, "small, green"` and `"Lefty" Malone`. */
function withStrictQuotes(text: string, delimiter: string): string {
  if (!text.includes('"')) return text;
  const ends = `${delimiter.replace(/[\\\]^-]/, '\\$&')}\\n`;
  const quoted = `("[^"]*(?:""[^"]*)*")[^\\S${ends}]*(?![^${ends}])`;
  // Between commas, a lone mark may open a value that was cut off. Between tabs, values are seldom quoted at all.
  const literal = delimiter === '\t' ? `("[^${ends}]*)` : `("[^"${ends}]*"[^${ends}]*)`;
  const cell = new RegExp(`(?<![^${ends}]) {0,100}(?:${quoted}|${literal})`, 'g');
  return text.replace(cell, (_, proper?: string, words = '') => proper ?? `"${String(words).replaceAll('"', '""')}"`);
}

/** Papa's own guess is misled by a title above the headings. The right one is that which shows the most of them. */
function likeliestDelimiter(system: GameSystem, text: string): string {
  const opening = text.slice(0, 100_000);
  const merits = DELIMITERS.map((delimiter) => {
    const rows = parse(opening, delimiter, OPENING_ROWS).data.map((cells) =>
      cells.slice(0, 500).map((cell) => cell.trim()),
    );
    const { score, row } = findHeadings(system, rows);
    // A lone heading means a lone column, and then a comma is part of a name.
    const split = rows[row]?.length === 1 && score === 1 ? 0 : rows.filter((cells) => cells.length > 1).length;
    return score * 1000 + (delimiter === '\t' && split > 0 ? 999 : split);
  });
  return DELIMITERS[merits.indexOf(Math.max(...merits))] ?? ',';
}

export const csvLine = (cells: string[]): string => `${Papa.unparse([cells])}\r\n`;

/** With a byte-order mark, without which Excel misreads accents. */
export const csvHeadings = (headings: string[]): string => `\ufeff${csvLine(headings)}`;
