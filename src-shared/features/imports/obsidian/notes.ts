// Encounters written in a Markdown note, for the Initiative Tracker plugin.
import { parseDocument } from 'yaml';
import { z } from 'zod';
import { LIMITS } from '../../../base/limits';
import { refuse } from '../../../base/refusal';
import { isFields } from '../../../base/schemas';
import { grouped, shortened } from '../../../base/words';
import type { Haul, Item } from '../../../library/intake/batch';
import { escaped, labelled, paragraphs } from '../../../library/intake/markdown';
import { troopsInWords } from '../../../library/prepared';
import { AuditedHaul } from '../audit';
import { flag, text } from '../lenient';
import { inLowerCase, listingsIn, rejoined } from './creature-spec';
import { passagesIn, type Passage } from './passages';

const names = z.union([z.array(text), text]).optional();

const ENCOUNTER = {
  schema: z.object({
    name: text,
    creatures: z.unknown().optional(),
    players: names,
    party: names,
    xp: text,
    rollhp: flag,
  }),
  // It hides parts of the block from the GM's own note, and is no secret.
  idle: ['hide'],
};

/** For text that is not known to be Markdown. Pasted cells may mention an inline encounter, and are still cells. */
export const hasEncounters = (note: string): boolean =>
  /^[ \t>]*(`{3,}|~{3,})[ \t]*encounter(-table)?[ \t]*$/im.test(note) ||
  (/`encounter:\s/.test(note) && !note.includes('\t'));

/** `title` names the encounters that have no name of their own. `blocks` are its stat blocks, if the game reads those. */
export function readNote(note: string, title: string, blocks?: Haul | null): Haul {
  const haul = new AuditedHaul('Obsidian note');
  const { block = [], inline = [], statBlock = [] } = Object.groupBy(passagesIn(note), ({ kind }) => kind);
  if (block.length + inline.length === 0)
    refuse('This note has no “encounter” or “encounter-table” block, and no inline encounter.');

  [...block, ...inline].forEach((passage, at) => {
    const name = passage.kind === 'block' && block.length > 1 ? `${title} ${at + 1}` : title;
    haul.take(`Line ${passage.line}`, '', () => encounterFrom(haul, passage, name));
  });
  for (const find of blocks?.finds ?? []) haul.finds.push(find);
  for (const omission of blocks?.leftOut ?? []) haul.leftOut.push(omission);
  for (const { line, lines } of blocks ? [] : statBlock) {
    const [, name = ''] = /^"?(?:name|monster|creature)"?: *"?([^"\n]*)/m.exec(lines.join('\n')) ?? [];
    haul.lose({ place: `Line ${line}`, name }, 'A stat block of the Fantasy Statblocks plugin is not read.');
  }
  return haul;
}

function fieldsIn({ line, lines, isClosed }: Passage): Record<string, unknown> {
  if (!isClosed) refuse('Its block is never closed, so the note may have been cut off.');
  const written = lines.join('\n');
  if (written.length > LIMITS.note) refuse(`A block can have at most ${grouped(LIMITS.note)} characters.`);
  const yaml = written
    // YAML would read a link as a list in a list, and could then take nothing after it.
    .replace(
      /\[\[([^[\],\n]+)\]\]/g,
      (_, link: string) =>
        link
          .replace(/(\\?\||#).*/, '')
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
    if (isFields(fields)) return inLowerCase(fields);
  } catch (error) {
    // The library's word for an alias that is missing, or that multiplies without end.
    if (!(error instanceof ReferenceError)) throw error;
  }
  return refuse('It is not a set of fields such as “name” and “creatures”.');
}

function encounterFrom(haul: AuditedHaul, passage: Passage, title: string): Item {
  const place = `Line ${passage.line}`;
  const written = fieldsIn(passage);
  const ownName = text.parse(written.name) || title;
  const fields = haul.read(ENCOUNTER, written, { place, name: ownName });
  const items = rejoined([fields.creatures || []].flat());
  if (items.length === 0) refuse(`${ownName} has no creatures.`);
  const listings = items.flatMap((item, at) => {
    const within = `${place}, creature ${at + 1}`;
    return haul.tolerate(within, ownName, () => listingsIn(haul, within, item)) ?? [];
  });
  if (listings.length === 0) refuse(`None of the creatures of ${ownName} could be read.`);

  const troops = listings.map(({ troop }) => troop);
  const xp = listings.flatMap(({ troop, xp }) => (xp ? `${troop.creature} ${xp}` : []));
  const description = paragraphs([
    passage.context && escaped(shortened(passage.context, 2000)),
    labelled('Party', whoIn(fields.party)),
    labelled('Players', whoIn(fields.players)),
    labelled('XP', fields.xp),
    labelled('XP each', xp.join(', ')),
  ]);
  return {
    kind: 'encounter',
    name: passage.kind === 'inline' ? shortened(`${title}: ${troopsInWords(troops)}`, LIMITS.name) : ownName,
    data: { troops, ...('rollhp' in written && { rollsHealth: fields.rollhp }) },
    ...(description && { description }),
  };
}

/** Empty for everyone, since that is who takes part here. */
const whoIn = (written: z.infer<typeof names>) =>
  [written ?? []]
    .flat()
    .flatMap((one) => (/^(true|)$/i.test(one) ? [] : one.replace(/^false$/i, 'none')))
    .join(', ');
