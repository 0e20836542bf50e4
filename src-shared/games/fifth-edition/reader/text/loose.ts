// The Markdown that another importer has made of a creature: labelled lines and features, in no fixed order.
import type { StatBlock } from '../block';
import { abilitiesIn } from './abilities';
import { factOf } from './creatures';
import { featuresIn, sectionOf } from './features';
import { linesOf, type Line } from './lines';

const NAME = String.raw`(?:\p{Lu}[\p{L}'-]+ ?){1,4}(?:\([^()]{1,40}\))?`;
const NEXT_FEATURE = new RegExp(`(?<=[.;]) (?=${NAME}\\. )`, 'u');
const OPENING = new RegExp(`^${NAME}[.:]`, 'u');

/** A spreadsheet has a whole section in one cell, which ends at the next column's heading. */
function unfolded(lines: readonly Line[]): Line[] {
  let isInCell = false;
  return lines.flatMap((line) => {
    const heading = { ...line, text: line.lead };
    if (line.lead) isInCell = sectionOf(heading) !== undefined;
    if (!isInCell) return [line];
    const parts = line.text.slice(line.lead.length).trim().split(NEXT_FEATURE);
    const leadOf = (text: string, at: number) =>
      (line.lead && at === 0 ? /^[^.:]{1,80}[.:]/ : OPENING).exec(text)?.[0] ?? '';
    return [...(line.lead ? [heading] : []), ...parts.map((text, at) => ({ ...line, text, lead: leadOf(text, at) }))];
  });
}

export function looseBlock(name: string, markdown: string): StatBlock {
  const block: StatBlock = { kind: 'creature', name, type: '', facts: {}, scores: {}, features: [] };
  const rest: Line[] = [];
  let table = '';
  for (const line of unfolded(linesOf(markdown))) {
    if (line.heading > 0 && line.text === 'Description') break;
    const [fact, value] =
      (line.lead && line.text !== line.lead && factOf(line.lead)?.[1] === '' && factOf(line.text)) || [];
    if (fact) block.facts[fact] = value;
    else if (/^(?:size|type)$/i.test(line.lead)) block.type = `${block.type}${line.text.slice(4)}`.trim();
    else if (sectionOf(line)) rest.push(line);
    else if (rest.length > 0 && (rest[0]?.heading || !/[^.:]$/.test(line.lead))) rest.push(line);
    else if (!line.lead && !block.type && !table && !/\d|^(?:str|dex|con|int|wis|cha)\b/i.test(line.text))
      block.type = line.text;
    else if (!line.lead) table += ` ${line.text}`;
  }
  return { ...block, scores: abilitiesIn(table).scores, features: featuresIn(rest) };
}
