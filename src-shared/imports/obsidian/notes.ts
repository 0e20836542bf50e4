// Encounters written in a Markdown note, for the Initiative Tracker plugin.
import { parseDocument } from 'yaml';
import { LIMITS } from '../../limits';
import { refuse } from '../../refusal';
import { isFields } from '../../schemas';
import { grouped } from '../../words';
import { Haul, type Item } from '../batch';
import { labelled, paragraphs } from '../markdown';
import { listingsIn } from './creature-spec';

/** In a callout or a list, a fence has a margin that its lines share. */
const OPENING = /^([ \t>]*)(`{3,}|~{3,})[ \t]*([\w-]*)[^`]*$/;

/** The YAML of one encounter. */
interface Block {
  line: number;
  lines: string[];
  isClosed: boolean;
}

export const hasEncounters = (note: string): boolean =>
  /^[ \t>]*(`{3,}|~{3,})[ \t]*encounter(-table)?[ \t]*$/im.test(note);

/** `title` names the encounters that have no name of their own. */
export function readNote(note: string, title: string): Haul {
  const haul = new Haul('Obsidian note');
  const blocks = blocksIn(note).filter(({ lines }) => lines.some((line) => line.trim()));
  blocks.forEach((block, at) => {
    const place = `Line ${block.line}`;
    const name = blocks.length > 1 ? `${title} ${at + 1}` : title;
    haul.take(place, '', () => encounterFrom(haul, place, fieldsIn(block), name));
  });
  return haul;
}

function blocksIn(note: string): Block[] {
  const blocks: Block[] = [];
  let open: { margin: RegExp; fence: string; block?: Block } | undefined;
  const begin = (line: number) => blocks[blocks.push({ line, lines: [], isClosed: false }) - 1];

  for (const [at, whole] of note.split('\n').entries()) {
    if (!open) {
      const [, margin = '', fence, tag = ''] = OPENING.exec(whole.slice(0, 200)) ?? [];
      const block = /^encounter(-table)?$/i.test(tag) ? begin(at + 2) : undefined;
      if (fence) open = { margin: new RegExp(`^[ \\t>]{0,${margin.length}}`), fence, block };
      continue;
    }
    const line = whole.replace(open.margin, '');
    const isEnd = line.trim().startsWith(open.fence) && /^[`~]+$/.test(line.trim());
    if (open.block && (isEnd || line.trim() === '---')) {
      open.block.isClosed = true;
      if (!isEnd) open.block = begin(at + 2);
    } else open.block?.lines.push(line);
    if (isEnd) open = undefined;
  }
  return blocks;
}

function fieldsIn({ line, lines, isClosed }: Block): Record<string, unknown> {
  if (!isClosed) refuse('Its block is never closed, so the note may have been cut off.');
  const written = lines.join('\n');
  if (written.length > LIMITS.note) refuse(`A block can have at most ${grouped(LIMITS.note)} characters.`);
  const yaml = written
    // YAML would read a link as a list in a list, and could then take nothing after it.
    .replace(
      /\[\[([^[\],\n]+)\]\]/g,
      (_, link: string) =>
        link
          .replace(/[|#].*/, '')
          .split('/')
          .at(-1) ?? '',
    )
    .replaceAll('\u00a0', ' ')
    .replace(/^[ \t]+/gm, (indent) => indent.replaceAll('\t', '    '));
  const document = parseDocument(yaml, { schema: 'failsafe', logLevel: 'silent' });
  const [error] = document.errors;
  if (error) {
    const [cause] = error.message.split(/ at line|\n/);
    refuse(`Line ${line + (error.linePos?.[0].line ?? 1) - 1} is not valid YAML: ${cause}.`);
  }
  try {
    const fields: unknown = document.toJS();
    if (isFields(fields)) return fields;
  } catch (error) {
    // The library's word for an alias that is missing, or that multiplies without end.
    if (!(error instanceof ReferenceError)) throw error;
  }
  return refuse('It is not a set of fields such as “name” and “creatures”.');
}

function encounterFrom(haul: Haul, place: string, fields: Record<string, unknown>, fallbackName: string): Item {
  const name = (typeof fields.name === 'string' && fields.name.trim()) || fallbackName;
  const items: unknown[] = [fields.creatures || []].flat();
  if (items.length === 0) refuse(`${name} has no creatures.`);
  const listings = items.flatMap(
    (item, at) => haul.tolerate(`${place}, creature ${at + 1}`, name, () => listingsIn(item)) ?? [],
  );
  if (listings.length === 0) refuse(`None of the creatures of ${name} could be read.`);

  const named = (value: unknown) =>
    [value]
      .flat()
      .filter((one) => typeof one === 'string' && !/^(true|false|none)$/i.test(one))
      .join(', ');
  const xp = listings.flatMap(({ troop, xp }) => (xp ? `${troop.creature} ${xp}` : []));
  const description = paragraphs([
    labelled('Party', named(fields.party)),
    labelled('Players', named(fields.players)),
    labelled('XP each', xp.join(', ')),
  ]);
  const data = { troops: listings.map(({ troop }) => troop) };
  return { kind: 'encounter', name, data, ...(description && { description }) };
}
