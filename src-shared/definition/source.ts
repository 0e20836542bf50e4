// A game file's text as plain values, and the way back from a value to its line.
import { isAlias, isMap, isScalar, isSeq, LineCounter, parseDocument, type ParsedNode, type YAMLError } from 'yaml';
import { LIMITS } from '../base/limits';
import type { Json } from '../base/schemas';
import { nameKey } from '../dice/formula';
import { quoted, type Fault, type Mistake } from './faults';

export interface Source {
  value: Json;
  /** With any of these, the value is not to be trusted. */
  mistakes: Mistake[];
  locate: (fault: Fault) => Mistake;
}

const QUOTES = 'If this is text or a formula, put it in quotes.';

/** The parser's own words are for programmers. */
const CAUSES: Partial<Record<YAMLError['code'], string>> = {
  TAB_AS_INDENT: 'a tab begins this line. Indent with spaces.',
  BAD_INDENT: 'this does not line up with the lines around it, or a bracket above it was never closed.',
  BLOCK_AS_IMPLICIT_KEY: `this has a second ": ", or the line after it is indented too far. ${QUOTES}`,
  MULTILINE_IMPLICIT_KEY: 'a key needs a colon and a space after it, as in "dice: 2d6".',
  BAD_SCALAR_START: `a value cannot begin with this sign. Leave out any "@". ${QUOTES}`,
  UNEXPECTED_TOKEN: `brackets, braces and commas have a meaning of their own here. ${QUOTES}`,
  MISSING_CHAR: 'something is missing here: a closing quote, a comma, a "- ", or the ": " after a key.',
  TAG_RESOLVE_FAILED: `a value cannot begin with "!". ${QUOTES}`,
  MULTIPLE_DOCS: 'a file holds one game. Remove this "---".',
  RESOURCE_EXHAUSTION: `a game file can be at most ${LIMITS.gameDepth} deep.`,
};

export const TOO_LARGE = `a game file can have at most ${LIMITS.gameFile / 1e6} MB.`;

/** Characters that aliases may stand for, in all. */
const MOST_REPEATED = 100_000;

class Excess extends Error {
  constructor(
    readonly node: ParsedNode,
    cause: string,
  ) {
    super(cause);
  }
}

/** `007` and `true` are keys as they are written. */
const keyOf = (key: ParsedNode | null): string => (isScalar(key) ? key.source : '');

/** The library's own conversion lets a key be repeated in another case, and an alias hold itself. */
function plainValueOf(root: ParsedNode | null, report: (node: ParsedNode, cause: string) => void): Json {
  const anchors = new Map<string, ParsedNode>();
  let repeated = 0;

  function convert(node: ParsedNode | null, depth: number, isRepeat: boolean): Json {
    if (!node) return null;
    if (isRepeat) repeated += isScalar(node) ? node.source.length + 1 : 1;
    if (depth > LIMITS.gameDepth) throw new Excess(node, CAUSES.RESOURCE_EXHAUSTION ?? '');
    if (repeated > MOST_REPEATED)
      throw new Excess(node, 'its aliases repeat too much. Write the rule once as an action, and "use" that.');
    if (isAlias(node)) {
      const named = anchors.get(node.source);
      if (!named) report(node, `nothing above is marked "&${node.source}". ${QUOTES}`);
      return convert(named ?? null, depth, true);
    }
    if (node.anchor && !isRepeat) anchors.set(node.anchor, node);
    if (isSeq(node)) return node.items.map((item) => convert(item, depth + 1, isRepeat));
    if (!isMap(node)) return typeof node.value === 'object' && node.value ? node.source : (node.value as Json);

    const seen = new Set<string>();
    const fields = node.items.map(({ key, value }) => {
      const name = keyOf(key);
      const id = /\p{L}/u.test(name) ? nameKey(name) : name;
      if (!name) report(key ?? node, `a key must be a plain word or number. ${QUOTES}`);
      else if (seen.has(id) && !isRepeat) report(key, `${quoted(name)} is here twice. Remove or rename one.`);
      seen.add(id);
      if (isRepeat) repeated += name.length;
      return [name, convert(value, depth + 1, isRepeat)] as const;
    });
    return Object.fromEntries(fields);
  }

  try {
    return convert(root, 0, false);
  } catch (error) {
    if (!(error instanceof Excess)) throw error;
    report(error.node, error.message);
    return null;
  }
}

/** The deepest thing on the path that is in the text: a short value, or else its key. */
function nodeAt(root: ParsedNode | null, path: Fault['path']): ParsedNode | null {
  let [node, marked] = [root, root];
  for (const part of path) {
    if (typeof part === 'number') {
      // One item may be written without its list.
      if (isSeq(node)) marked = node = node.items[part] ?? node;
      continue;
    }
    const pairs = isMap(node) ? node.items : [];
    const pair =
      pairs.find(({ key }) => keyOf(key) === part) ?? pairs.find(({ key }) => nameKey(keyOf(key)) === nameKey(part));
    if (!pair) break;
    [node, marked] = [pair.value, pair.key];
  }
  return marked;
}

/** Text copied from a web page has no-break spaces, which YAML takes for letters. Every offset stays as it was. */
const withPlainSpaces = (text: string) =>
  text.replace(/^[- \u00a0]+|[:,{[][ \u00a0]+/gm, (gap) => gap.replaceAll('\u00a0', ' '));

export function parseSource(text: string): Source {
  const lineCounter = new LineCounter();
  const mistakeAt = ([from, to]: readonly number[], cause: string, path: Fault['path'] = []): Mistake => {
    const start = from ?? 0;
    const end = Math.min(to ?? start, start + `${text.slice(start, start + 200)}\n`.indexOf('\n'));
    return { path, cause, line: Math.max(1, lineCounter.linePos(start).line), from: start, to: end };
  };
  const isTooLarge = text.length > LIMITS.gameFile;
  const options = { lineCounter, uniqueKeys: false, resolveKnownTags: false, prettyErrors: false };
  const { contents, errors, warnings } = parseDocument(isTooLarge ? '' : withPlainSpaces(text), options);
  const locate = ({ path, cause }: Fault) => mistakeAt(nodeAt(contents, path)?.range ?? [], cause, path);
  if (isTooLarge) return { value: null, mistakes: [mistakeAt([], TOO_LARGE)], locate };

  // One slip confuses the parser several times over on its line.
  const byLine = Map.groupBy(
    [...errors, ...warnings].map(({ code, message, pos }) => mistakeAt(pos, CAUSES[code] ?? `${message}.`)),
    ({ line }) => line,
  );
  const mistakes = [...byLine.values()].flatMap((some) => some.slice(0, 1));
  if (mistakes.length > 0) return { value: null, mistakes, locate };
  const value = plainValueOf(contents, ({ range }, cause) => mistakes.push(mistakeAt(range, cause)));
  return { value, mistakes, locate };
}
