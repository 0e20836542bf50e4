// The `statblock` fences of Obsidian's Fantasy Statblocks, which hold YAML.
import { parseDocument } from 'yaml';
import { refuse } from '../../../../base/refusal';
import type { Found } from '../block';
import { fieldsOf, wordsOf } from './fields';
import { keyedCreature } from './keyed';

/** The plugin takes links out before it reads the YAML, where one at the start of a value is a mistake. */
const unlinked = (source: string) =>
  source.replace(/!?\[\[(?:[^[\]|]{0,200}\|)?([^[\],]{1,200})\]\]|\[([^[\]]{1,200})\]\([^)]{0,500}\)/g, '$1$2');

function recordIn(source: string) {
  const spaced = unlinked(source)
    .replaceAll('\u00a0', ' ')
    .replace(/^\t+/gm, (tabs) => '    '.repeat(tabs.length));
  const document = parseDocument(spaced, { uniqueKeys: false });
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
  const take = (start: number, end: number, source: string) => {
    const read = () => {
      const record = recordIn(source);
      const other = wordsOf(record.monster ?? record.creature ?? record.extends);
      if (other && record.hp === undefined) refuse(`It only points to “${other}” in the plugin’s own bestiary.`);
      return keyedCreature(record);
    };
    const name = /^(?:name|monster|creature): *"?([^"\r\n]*)/m.exec(source)?.[1] ?? '';
    found.push({ place: `Line ${start + 1}`, name, read });
    lines.fill('', start, end + 1);
  };

  // A note's properties can be the creature, which a fence below then only shows.
  const close = lines[0]?.trim() === '---' ? lines.findIndex((line, at) => at > 0 && line.trim() === '---') : -1;
  const properties = lines.slice(1, Math.max(0, close)).join('\n');
  const isCreature = /^statblock: *"?true/m.test(properties) && /^hp:/m.test(properties);
  if (isCreature) take(0, close, properties);
  for (let start = 0; start < lines.length; start++) {
    const [, quote] = /^([> ]*)(?:`{3,}|~{3,})statblock\s*$/.exec(lines[start] ?? '') ?? [];
    if (quote === undefined) continue;
    let end = start + 1;
    while (end < lines.length && !/^[> ]*(?:```|~~~)/.test(lines[end] ?? '')) end++;
    const source = lines
      .slice(start + 1, end)
      .map((line) => line.slice(quote.length))
      .join('\n');
    if (!isCreature || /^hp:/m.test(source)) take(start, end, source);
    start = end;
  }
  return { found, rest: lines.join('\n') };
}
