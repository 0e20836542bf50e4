// The `statblock` fences of Obsidian's Fantasy Statblocks, which hold YAML.
import { parseDocument } from 'yaml';
import { refuse } from '../../../../base/refusal';
import type { Found } from '../block';
import { fieldsOf, wordsOf } from './fields';
import { keyedCreature } from './keyed';

function recordIn(source: string) {
  const document = parseDocument(source, { uniqueKeys: false });
  const [error] = document.errors;
  if (error) refuse(`Its YAML has a mistake in line ${error.linePos?.[0].line ?? 1} of the fence.`);
  try {
    return fieldsOf(document.toJS({ maxAliasCount: 20 }));
  } catch {
    return refuse('Its YAML refers to itself too often, or to something that it lacks.');
  }
}

/** `rest` is the text with those lines blank. */
export function fencedBlocks(text: string): { found: Found[]; rest: string } {
  const lines = text.split('\n');
  const found: Found[] = [];
  for (let start = 0; start < lines.length; start++) {
    const [, quote] = /^([> ]*)(?:`{3,}|~{3,})statblock\s*$/.exec(lines[start] ?? '') ?? [];
    if (quote === undefined) continue;
    let end = start + 1;
    while (end < lines.length && !/^[> ]*(?:```|~~~)/.test(lines[end] ?? '')) end++;
    const source = lines
      .slice(start + 1, end)
      .map((line) => line.slice(quote.length))
      .join('\n');
    const read = () => {
      const record = recordIn(source);
      const other = wordsOf(record.monster ?? record.creature ?? record.extends);
      if (other && record.hp === undefined) refuse(`It only points to “${other}” in the plugin’s own bestiary.`);
      return keyedCreature(record);
    };
    found.push({
      place: `Line ${start + 1}`,
      name: /^(?:name|monster|creature): *"?([^"\n]*)/m.exec(source)?.[1] ?? '',
      read,
    });
    lines.fill('', start, end + 1);
    start = end;
  }
  return { found, rest: lines.join('\n') };
}
