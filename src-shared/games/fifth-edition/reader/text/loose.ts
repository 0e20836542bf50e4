// The Markdown that another importer has made of a creature: labelled lines and features, in no fixed order.
import type { StatBlock } from '../block';
import { abilitiesIn } from './abilities';
import { factOf } from './creatures';
import { featuresIn, sectionOf } from './features';
import { linesOf, type Line } from './lines';

/** A spreadsheet has a whole section in one cell, under its heading. */
function unfolded(line: Line): Line[] {
  const heading = { ...line, text: line.lead };
  if (!line.lead || !sectionOf(heading)) return [line];
  const parts = line.text
    .slice(line.lead.length)
    .trim()
    .split(/(?<=[.;]) (?=(?:\p{Lu}[\p{L}'-]+ ?){1,4}(?:\([^()]{1,40}\))?\. )/u);
  return [heading, ...parts.map((text) => ({ ...line, text, lead: /^[^.:]{1,80}[.:]/.exec(text)?.[0] ?? '' }))];
}

export function looseBlock(name: string, markdown: string): StatBlock {
  const block: StatBlock = { kind: 'creature', name, type: '', facts: {}, scores: {}, features: [] };
  const rest: Line[] = [];
  let table = '';
  for (const line of linesOf(markdown).flatMap(unfolded)) {
    if (line.heading > 0 && line.text === 'Description') break;
    const [fact, value] =
      (line.lead && line.text !== line.lead && factOf(line.lead)?.[1] === '' && factOf(line.text)) || [];
    if (fact) block.facts[fact] = value;
    else if (/^(?:size|type)$/i.test(line.lead)) block.type = `${block.type}${line.text.slice(4)}`.trim();
    else if (rest.length > 0 || sectionOf(line)) rest.push(line);
    else if (!line.lead && !block.type && !table && !/\d|^(?:str|dex|con|int|wis|cha)\b/i.test(line.text))
      block.type = line.text;
    else if (!line.lead) table += ` ${line.text}`;
  }
  return { ...block, scores: abilitiesIn(table).scores, features: featuresIn(rest) };
}
