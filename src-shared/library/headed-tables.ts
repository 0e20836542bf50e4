// A page that holds several tables, each under its own heading.
import { attempt, refuse } from '../base/refusal';
import { folded, listed } from '../base/words';
import { bodyOf } from './page';
import { footnoteBlocksIn } from './page-text/footnotes';
import { randomTableIn } from './random-table';

export interface HeadedTable {
  /** Its heading. */
  name: string;
  text: string;
}

const ROW = /^(?:\||[-*+•] |\d+\S* |.*\t)/gm;
const UNDERLINE = /^\|[ :|]*-[-:| ]*$/m;

/** The parts of a page that have rows. Each has the page's footnotes, wherever those stand. */
function headedIn(page: string): HeadedTable[] {
  const body = bodyOf(page);
  const footnotes = footnoteBlocksIn(body).map(({ from, to }) => body.slice(from, to));
  return body
    .split(/^(?=#{1,6} )/m)
    .filter((part) => (part.match(ROW) ?? []).length > 1)
    .map((part, at) => ({
      name: /^#{1,6} +(.*\S)/.exec(part)?.[1]?.replace(/[*_`]/g, '') ?? `Table ${at + 1}`,
      text: [part, ...footnotes].join('\n\n'),
    }));
}

/** Empty if the page is one table, as a list that only goes on under a second heading is. */
export function severalTablesIn(page: string): HeadedTable[] {
  const parts = headedIn(page);
  if (parts.length < 2) return [];
  const grids = parts.filter(({ text }) => UNDERLINE.test(text));
  return grids.length > 1 || !attempt(() => randomTableIn(page)).ok ? parts : [];
}

/** By its heading, the start of that, or the `^id` of its block. On a page of one table, any heading means that one. */
export function tableUnder(page: string, heading: string): HeadedTable | undefined {
  const parts = headedIn(page);
  if (parts.length < 2) return undefined;
  const wanted = folded(heading.trim());
  const found =
    parts.find(({ name }) => folded(name) === wanted) ??
    parts.find(({ name }) => folded(name).startsWith(wanted)) ??
    parts.find(({ text }) => wanted.startsWith('^') && folded(text).split(/\s/).includes(wanted));
  const names = parts.map(({ name }) => name);
  return found ?? refuse(`No table is headed “${heading}”. Try ${listed(names, 'or')}.`);
}
