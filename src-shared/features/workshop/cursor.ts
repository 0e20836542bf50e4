// What belongs at a place in a game file's text, for completion and help. The text is half typed, and may be very long.
import { parseDocument, Scalar, visit } from 'yaml';
import { isFields, type Json } from '../../base/schemas';
import type { Path } from '../../definition/faults';
import { fitting, isPlain, keyIn, stepLayout, verbIn, VERBS, within, type Layout } from '../../definition/layout';
import { asFields } from '../../definition/written';
import { wordsFor } from './formula-words';
import type { KnownNames } from './known-names';

export interface Suggestion {
  text: string;
  kind: 'key' | 'name' | 'word';
  help?: string;
}

const MARK = 'ᐃ';
const MOST_NEIGHBOURS = 12;

const indentOf = (line: string) => line.search(/\S/);
const isItem = (line: string) => /^\s*-(\s|$)/.test(line);

/** The lines that this one is under, with a few of their neighbours, which tell a step's verb. */
function leadingTo(line: string, above: Iterable<string>): string[] {
  const kept = [line];
  let [depth, neighbours] = [indentOf(line), 0];
  for (const other of depth === 0 && !isItem(line) ? [] : above) {
    const indent = indentOf(other);
    if (indent < 0 || indent > depth || other[indent] === '#') continue;
    if (indent === depth && (isItem(other) || (++neighbours > MOST_NEIGHBOURS && !isItem(kept[0] ?? '')))) continue;
    if (indent < depth) [depth, neighbours] = [indent, 0];
    kept.unshift(other);
    if (indent === 0 && !isItem(other)) break;
  }
  return kept;
}

function closed(line: string): string {
  const open: string[] = [];
  for (const sign of line.replace(/"[^"]*"|'[^']*'/g, '')) {
    if ('{["'.includes(sign)) open.unshift(sign === '{' ? ' }' : sign === '[' ? ']' : sign);
    else if ('}]'.includes(sign)) open.shift();
  }
  return line + open.join('');
}

interface Spot {
  path: Path;
  layout: Layout;
  /** What holds it, nearest last. */
  owners: Json[];
  isKey: boolean;
}

function find(outer: Layout, value: Json, path: Path, owners: Json[]): Spot | undefined {
  const layout = fitting(outer, value);
  if (typeof value !== 'object' || !value) return { path, layout, owners, isKey: false };
  if (isFields(value) && MARK in value) return { path, layout, owners: [...owners, value], isKey: true };
  const isList = layout.kind === 'steps' || layout.kind === 'list';
  const parts: [string | number, Json | undefined][] =
    Array.isArray(value) || !isList ? Object.entries(value) : [[0, value]];
  const [part = '', inner = null] = parts.find(([, one]) => JSON.stringify(one).includes(MARK)) ?? [];
  // A step that has no verb yet is still just a place in its list.
  const next = within(layout, part, inner) ?? (layout.kind === 'steps' ? layout : undefined);
  return next && (next !== layout || inner !== value)
    ? find(next, inner, [...path, part], [...owners, value])
    : undefined;
}

/** `before` is the line up to where a word begins, and `above` has the lines over it, nearest first. */
function spotAt(root: Layout, before: string, above: Iterable<string>): Spot | undefined {
  if (/(^|\s)#/.test(before)) return undefined;
  const line = /^[\s-]*$/.test(before) ? `${before}${MARK}:` : closed(before + MARK);
  const document = parseDocument(leadingTo(line, above).join('\n'), { uniqueKeys: false, logLevel: 'silent' });
  // An alias would need its anchor, which is not among these lines.
  visit(document, { Alias: () => new Scalar(null) });
  const value = document.toJS() as Json;
  return JSON.stringify(value).includes(MARK) ? find(root, value, [], []) : undefined;
}

const keysOf = (layout: Layout, taken: Json | undefined): Suggestion[] =>
  layout.kind !== 'fields'
    ? []
    : layout.keys
        .filter(({ key }) => !(key in asFields(taken)))
        .map(({ key, description, title }) => ({ text: key, kind: 'key', help: description ?? title }));

const VERB_KEYS = VERBS.map((verb): Suggestion => ({ text: verb, kind: 'key', help: stepLayout(verb).description }));

function keysAt({ layout, owners }: Spot, names: KnownNames): Suggestion[] {
  if (layout.kind === 'steps') return VERB_KEYS;
  if (layout.kind === 'list') return keysOf(layout.item, owners.at(-1));
  if (layout.kind !== 'named') {
    const own = keysOf(layout, owners.at(-1));
    return verbIn(owners.at(-1)) === 'if' && layout === stepLayout('if') ? [...own, ...VERB_KEYS] : own;
  }
  const { check } = asFields(owners.at(-2));
  const known =
    layout.keysRefer === 'outcomes' && typeof check === 'string'
      ? names.outcomesOf(check)
      : layout.keysRefer && names.of(layout.keysRefer);
  return known?.map((text) => ({ text, kind: 'key' })) ?? [];
}

function valuesAt(
  { layout: outer, path, owners }: Spot,
  names: KnownNames,
  written: Json,
  before: string,
): Suggestion[] {
  const short = outer.kind === 'fields' && outer.short ? keyIn(outer, outer.short) : undefined;
  const layout = short ?? (outer.kind === 'list' ? outer.item : outer);
  const plain = layout.kind === 'choice' ? layout.options : layout.kind === 'truth' ? [true, false] : undefined;
  const listed = plain ?? (layout.refers && names.of(layout.refers)) ?? layout.suggestions;
  if (listed) return listed.map((one) => ({ text: `${one}`, kind: 'name' }));
  if (layout.kind !== 'formula') return [];
  const words = wordsFor(names, written, path, {
    near: owners[0],
    isSize: /(?<!\p{L})d[(@]\s*$/iu.test(before),
  }).flatMap(({ title, words }) =>
    words.map(({ word, help }): Suggestion => ({ text: word, kind: 'word', help: help ?? title })),
  );
  return layout.holder === 'outcomes' || layout.key === 'outcomes'
    ? [...words, { text: 'otherwise', kind: 'word', help: 'Always fits.' }]
    : words;
}

export interface Known {
  layout: Layout;
  names: KnownNames;
  written: Json;
}

export function suggestionsAt(
  { layout, names, written }: Known,
  before: string,
  above: Iterable<string>,
): Suggestion[] {
  const spot = spotAt(layout, before, above);
  if (!spot) return [];
  const isPlainList = isPlain(spot.layout.kind === 'list' ? spot.layout.item : spot.layout);
  return spot.isKey && !isPlainList ? keysAt(spot, names) : valuesAt(spot, names, written, before);
}
