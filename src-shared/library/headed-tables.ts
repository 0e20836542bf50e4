// A page that holds several tables, each under its own heading.
import { attempt, refuse } from '../base/refusal';
import { folded, listed } from '../base/words';
import { bodyOf } from './page';
import { footnoteBlocksIn } from './page-text/footnotes';
import { diceIn, randomTableIn } from './random-table';

export interface HeadedTable {
  /** Its heading. */
  name: string;
  text: string;
}

const ROW = /^(?:\||[-*+•] |\d+\S* |.*\t)/gm;
const NUMBERED_ROW = /^\|? *\d+(?![dw\d])/im;
const OPENING_ROW = /^\|? *0?1(?![dw\d])/im;

const hasRows = (part: string) => (part.match(ROW) ?? []).length > 1;

/** The parts of a page that have rows. Each has the page's footnotes, and any dice that stand above all of the headings. */
function headedIn(page: string): HeadedTable[] {
  const body = bodyOf(page);
  const footnotes = footnoteBlocksIn(body).map(({ from, to }) => body.slice(from, to));
  const parts = body.split(/^(?=#{1,6} )/m);
  const opening = parts.slice(0, parts.findIndex(hasRows)).join('\n');
  const dice = opening.split('\n').filter((line) => diceIn(line));
  return parts.filter(hasRows).map((part, at) => ({
    name: /^#{1,6} +(.*\S)/.exec(part)?.[1]?.replace(/[*_`]/g, '') ?? `Table ${at + 1}`,
    text: [part, ...dice, ...footnotes].join('\n\n'),
  }));
}

/** Empty if the page is one table, as it is where the numbers of the rows run on under a second heading. */
export function severalTablesIn(page: string): HeadedTable[] {
  const parts = headedIn(page);
  const runsOn = parts.slice(1).every(({ text }) => NUMBERED_ROW.test(text) && !OPENING_ROW.test(text));
  return parts.length < 2 || (runsOn && attempt(() => randomTableIn(page)).ok) ? [] : parts;
}

/** By its heading, the start of that, or the `^id` of its block. */
export function headedAs(tables: readonly HeadedTable[], heading: string): HeadedTable | undefined {
  const wanted = folded(heading.trim());
  return (
    tables.find(({ name }) => folded(name) === wanted) ??
    tables.find(({ name }) => folded(name).startsWith(wanted)) ??
    tables.find(({ text }) => wanted.startsWith('^') && folded(text).split(/\s/).includes(wanted))
  );
}

/** On a page of one table, any heading means that one. */
export function tableUnder(page: string, heading: string): HeadedTable | undefined {
  const tables = severalTablesIn(page);
  if (tables.length === 0) return undefined;
  const names = tables.map(({ name }) => name);
  return headedAs(tables, heading) ?? refuse(`No table is headed “${heading}”. Try ${listed(names, 'or')}.`);
}
