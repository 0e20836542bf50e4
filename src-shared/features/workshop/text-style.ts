// How what the forms write is laid out: as a person would, with a short step on one line.
import { isCollection, isMap, isNode, isScalar, isSeq, visit, type Document, type Node } from 'yaml';
import type { YAMLMap, YAMLSeq } from 'yaml';
import type { Path } from '../../definition/faults';

type Collection = YAMLMap | YAMLSeq;

const [LINE_WIDTH, LONGEST_ON_ONE_LINE] = [120, 80];

/** Each thing in these has a line of its own, however short. */
const LISTED = new Set(['outcomes', 'rows', 'then']);

const valuesIn = (node: Collection): unknown[] => (isSeq(node) ? node.items : node.items.map(({ value }) => value));

const isWord = (node: unknown) => !isCollection(node) && !(isScalar(node) && `${node.value as string}`.includes('\n'));

const isFlat = (node: Collection) =>
  valuesIn(node).every((value) => isWord(value) || (isMap(node) && isSeq(value) && value.items.every(isWord)));

const fitsOneLine = (node: Collection, path: Path) =>
  node.items.length === 0 ||
  (isFlat(node) &&
    (isSeq(node) || (path.length > 1 && !LISTED.has(`${path.at(-1)}`))) &&
    JSON.stringify(node).length <= LONGEST_ON_ONE_LINE);

export function styleNew<New extends Node>(node: New, path: Path): New {
  if (!isCollection(node)) return node;
  node.flow = fitsOneLine(node, path);
  if (isSeq(node)) node.items.forEach((item, at) => isNode(item) && styleNew(item, [...path, at]));
  else for (const { key, value } of node.items) if (isNode(value)) styleNew(value, [...path, `${key as string}`]);
  return node;
}

/** `trail` leads to what was added. Whatever was on one line and now holds more than words is opened out. */
export function styleAfterEdit(trail: readonly Collection[], path: Path, wasEmpty: boolean): void {
  trail.forEach((node, depth) => {
    if (wasEmpty && depth === trail.length - 1) node.flow = fitsOneLine(node, path.slice(0, depth));
    else if (!isFlat(node)) node.flow = false;
  });
}

/** The parser gives a comment after a key to the block below it, which would print it on the next line. */
export function keepKeyComments(document: Document, text: string): void {
  visit(document, {
    Pair(_, { key, value }) {
      if (!isScalar(key) || !isCollection(value) || !value.commentBefore) return;
      const end = key.range?.[1] ?? 0;
      if (!/^: +#/.test(text.slice(end, end + LINE_WIDTH))) return;
      const [own, ...below] = value.commentBefore.split('\n');
      key.comment = own;
      value.commentBefore = below.join('\n');
    },
  });
}

/** `{ a: 1 }` and `[a, b]`. The library has one setting for both, so each collection is given its own. */
export function printed(document: Document): string {
  visit(document, {
    Collection(_, node) {
      const print = node.toString.bind(node);
      const flowCollectionPadding = isMap(node) ? ' ' : '';
      node.toString = (context, ...rest) => print(context && { ...context, flowCollectionPadding }, ...rest);
    },
  });
  return document.toString({ lineWidth: LINE_WIDTH, nullStr: '' });
}
