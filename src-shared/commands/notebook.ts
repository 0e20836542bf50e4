// The notebook's own commands. Its pages are entries of the library, and are saved and deleted as those are.
import { z } from 'zod';
import { LIMITS } from '../base/limits';
import { attempt, refuse } from '../base/refusal';
import { name, note, shortText } from '../base/schemas';
import type { LibraryEntry } from '../kernel/library';
import { record } from '../kernel/log';
import { instant, procedure } from '../kernel/procedure';
import { throwDice, type Run } from '../kernel/run';
import { newId, type Table } from '../kernel/table';
import { headedAs, severalTablesIn, tableUnder } from '../library/headed-tables';
import { partLabel } from '../library/intake/parts';
import { entryLinked } from '../library/linked';
import { folderOfPage, isRandomTable, pageData, tagsIn } from '../library/page';
import { withLinksReplaced, type Link } from '../library/page-text/links';
import { namesMeant } from '../library/page-text/paths';
import { randomTableIn, resultFor, type RandomTable } from '../library/random-table';
import { secretly } from '../model/line';

/** For one command. Tables that name each other could otherwise go on for ever. */
const MOST_ROLLS = 100;

const tableCalled = ({ library }: Table, target: string): LibraryEntry | undefined =>
  [...namesMeant(target).map((meant) => library.named('page', meant)), entryLinked(library, target)].find(
    (page) => page && isRandomTable(page),
  );

function read(page: LibraryEntry, heading = ''): RandomTable & { name: string } {
  const part = heading ? tableUnder(page.description, heading) : undefined;
  const name = part ? `${page.name}#${part.name}` : page.name;
  const table = attempt(() => randomTableIn(part?.text ?? page.description));
  return table.ok ? { ...table.value, name } : refuse(`${name} cannot be rolled on. ${table.reason}`);
}

/** A link to another table is replaced by a roll on that one. Null if there is no such table. */
function roller(run: Run, typed: readonly string[]) {
  let [lookups, rolls] = [0, 0];

  /** Empty for a page of one table. */
  function askHeading(target: string, key: string): string {
    const headings = run.once(`headings ${key}`, (table) =>
      severalTablesIn(tableCalled(table, target)?.description ?? '').map(({ name }) => name),
    );
    const [first] = headings;
    if (!first) return '';
    const options = headings.map((value) => ({ value, label: value }));
    return run.ask(`heading ${key}`, `Roll on ${target}`, (form) => ({
      heading: form.choice('heading', first, { label: 'Which table', options }),
    })).heading;
  }

  /** A link that `isWithin` its page may lead to a passage, which is not rolled on. */
  return function resultOn(target: string, given?: string, isWithin = false): { name: string; result: string } | null {
    const key = `${lookups++}`;
    const heading = given || askHeading(target, key);
    const table = run.once(`table ${key}`, (table) => {
      const page = tableCalled(table, target);
      if (!page || (isWithin && !headedAs(severalTablesIn(page.description), heading))) return null;
      return { ...read(page, heading), folder: folderOfPage(page) };
    });
    if (!table) return null;
    const at = rolls++;
    if (at >= MOST_ROLLS) refuse(`${table.name} leads to more than ${MOST_ROLLS} rolls. Give it a row with no link.`);
    const request = { label: secretly(table.name), dice: table.dice, by: null };
    const faces = typed[at];
    const roll = faces ? run.once(`typed ${at}`, (now) => throwDice(now, request, faces)) : run.roll(`${at}`, request);
    const rolledOn = (link: Link) => resultOn(link.target || target, link.heading, !link.target)?.result ?? link.shown;
    return { name: table.name, result: withLinksReplaced(resultFor(table, roll.total), rolledOn, table.folder) };
  };
}

const importedPage = z.object({ name, description: note, data: pageData });
export type ImportedPage = z.infer<typeof importedPage>;

export const notebookCommands = {
  /** In secret, like all of the notebook. Each of `faces` answers the next roll. */
  rollOnPage: procedure(
    z.object({
      table: name,
      heading: shortText.optional(),
      faces: z.array(z.string().max(LIMITS.expressionLength)).default([]),
    }),
    (run, { table, heading, faces }) => {
      const { name, result } =
        roller(run, faces)(table, heading) ?? refuse(`The notebook has no table called ${table}.`);
      run.once('tell', (now) => record(now, { type: 'say', told: secretly(`${name}: ${result}`) }));
      return `Roll on ${table}`;
    },
  ),

  /** One part of a folder of notes. A page that is there already is replaced. */
  importPages: instant(
    z.object({ pages: z.array(importedPage), from: shortText, isLast: z.boolean(), thread: z.int() }),
    (table, { pages, from, isLast, thread }) => {
      table.thread = thread;
      for (const page of pages) {
        const id = table.library.named('page', page.name)?.id ?? newId(table);
        table.library.put({ ...page, id, kind: 'page', tags: tagsIn(page.description) });
      }
      if (!isLast) return partLabel(from);
      record(table, { type: 'import', of: 'file', name: from });
      return `Import ${from}`;
    },
  ),
};
