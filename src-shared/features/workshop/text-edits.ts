// A form's edits, made to the text through its YAML document, so that comments and layout survive.
import {
  isAlias,
  isCollection,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Pair,
  parseDocument,
  Scalar,
  visit,
  YAMLMap,
  YAMLSeq,
  type Document,
  type Node,
} from 'yaml';
import type { Json } from '../../base/schemas';
import type { Path } from '../../definition/faults';
import { nameKey } from '../../dice/formula';
import type { Edit } from './edits';
import { printed, styleAfterEdit, styleNew, keepKeyComments } from './text-style';

type Collection = YAMLMap | YAMLSeq;

const keyOf = ({ key }: Pair) => (isScalar(key) ? (key.source ?? `${key.value as string}`) : '');

function pairIn({ items }: YAMLMap, key: string): Pair | undefined {
  const isLike = (pair: Pair) => /\p{L}/u.test(key) && nameKey(keyOf(pair)) === nameKey(key);
  return items.find((pair) => keyOf(pair) === key) ?? items.find(isLike);
}

/** A table's row `4` would otherwise be put in quotes. */
const keyNode = (key: string) => new Scalar(/^(0|[1-9]\d{0,8})$/.test(key) ? Number(key) : key);

function inheriting<Heir extends Node>(heir: Heir, old: unknown): Heir {
  if (!isNode(old)) return heir;
  const { comment, commentBefore, spaceBefore } = old;
  return Object.assign(heir, { comment, commentBefore, spaceBefore });
}

/** Long parts, which read best after their owner's plain keys. */
const BODIES = new Set(['then', 'else', 'do', 'outcomes', 'rows']);

class Editor {
  /** What each alias stood for before any edit. */
  private readonly targets = new Map<string, Node>();

  constructor(private readonly document: Document) {
    visit(document, { Node: (_, node) => void (!isAlias(node) && node.anchor && this.targets.set(node.anchor, node)) });
  }

  apply(edit: Edit): void {
    const { path } = edit;
    const isAdding = edit.does === 'set' || edit.does === 'insert' || edit.does === 'copy';
    const copy = edit.does === 'copy' && this.copyOf(this.nodeAt(edit.from));
    const trail = this.trailTo(path, isAdding);
    const [outer, part = ''] = [trail?.at(-1), path.at(-1)];
    if (!trail || !outer) return;
    const wasEmpty = outer.items.length === 0;

    if (edit.does === 'set') this.put(outer, part, this.nodeFor(edit.value, path, this.childOf(outer, part)));
    else if (isSeq(outer)) {
      const added = edit.does === 'insert' ? [this.nodeFor(edit.value, path)] : copy ? [copy] : [];
      outer.items.splice(Number(part), Number(edit.does === 'remove'), ...added);
    } else this.changeKey(outer, `${part}`, edit);
    if (isAdding) styleAfterEdit(trail, path, wasEmpty);
  }

  /** An alias whose anchor has gone, or now comes after it, is written out. */
  mendAliases(): void {
    if (this.targets.size === 0) return;
    const seen = new Set<string>();
    visit(this.document, {
      Node: (_, node) => {
        if (isAlias(node)) return seen.has(node.source) ? undefined : this.copyOf(node);
        return void (node.anchor && seen.add(node.anchor));
      },
    });
  }

  private changeKey(map: YAMLMap, key: string, edit: Edit): void {
    const pair = pairIn(map, key);
    if (!pair) return;
    if (edit.does === 'rename') return void (pair.key = inheriting(keyNode(edit.to), pair.key));
    map.items = map.items.filter((other) => other !== pair);
    if (edit.does !== 'order') return;
    const next = edit.before === null ? undefined : pairIn(map, edit.before);
    map.items.splice(next ? map.items.indexOf(next) : map.items.length, 0, pair);
  }

  private nodeFor(value: Json, path: Path, old?: unknown): Node {
    const node = styleNew(this.document.createNode(value, { aliasDuplicateObjects: false }), path);
    visit(node, { Pair: (_, pair) => void (pair.key = keyNode(keyOf(pair))) });
    if (isNode(old) && !isAlias(old) && !isAlias(node)) node.anchor = old.anchor;
    return inheriting(node, old);
  }

  private copyOf(node: unknown): Node {
    const original = isAlias(node) ? this.targets.get(node.source) : node;
    const copy = isNode(original) ? (original.clone() as Node) : new Scalar(null);
    visit(copy, { Node: (_, inner) => void (!isAlias(inner) && delete inner.anchor) });
    return inheriting(copy, node);
  }

  private childOf(outer: Collection, part: Path[number]): unknown {
    return isSeq(outer) ? outer.items[Number(part)] : pairIn(outer, `${part}`)?.value;
  }

  private nodeAt(path: Path): unknown {
    const outer = this.trailTo(path, false)?.at(-1);
    return outer && this.childOf(outer, path.at(-1) ?? '');
  }

  private put(outer: Collection, part: Path[number], node: Node): void {
    if (isSeq(outer)) return void (outer.items[Number(part)] = node);
    const pair = pairIn(outer, `${part}`);
    if (pair) return void (pair.value = node);
    const isTop = outer === this.document.contents;
    const key = Object.assign(keyNode(`${part}`), { spaceBefore: isTop && isCollection(node) });
    const isBody = (one: Pair) => isCollection(one.value) && (isTop || BODIES.has(keyOf(one)));
    const goesLast = isTop ? isCollection(node) : BODIES.has(`${part}`);
    const at = goesLast ? -1 : outer.items.findIndex(isBody);
    outer.items.splice(at < 0 ? outer.items.length : at, 0, new Pair(key, node));
  }

  /** The collections that lead to the path's last part. If it `makes`, any that are missing are added. */
  private trailTo(path: Path, makes: boolean): Collection[] | undefined {
    const { document } = this;
    if (!isMap(document.contents)) document.contents = inheriting(new YAMLMap(), document.contents);
    const trail = [document.contents];
    for (const [at, part] of path.slice(0, -1).entries()) {
      const outer = trail[at] as Collection;
      const old = this.childOf(outer, part);
      // What is changed through an alias is changed only there.
      const child = isAlias(old) ? this.copyOf(old) : old;
      const next = typeof path[at + 1] === 'number' ? asSeq(child) : isMap(child) ? child : undefined;
      if (!next && !makes) return undefined;
      const inner = next ?? inheriting(typeof path[at + 1] === 'number' ? new YAMLSeq() : new YAMLMap(), child);
      if (inner !== old) this.put(outer, part, inner);
      trail.push(inner);
    }
    return trail;
  }
}

/** One item may be written without its list. */
function asSeq(node: unknown): YAMLSeq | undefined {
  if (isSeq(node)) return node;
  const isThere = isMap(node) || (isScalar(node) && node.value !== null && node.value !== '');
  return isThere ? Object.assign(new YAMLSeq(), { items: [node] }) : undefined;
}

/** The text must be sound YAML, though the game in it need not be. */
export function editedText(text: string, edits: readonly Edit[]): string {
  const document: Document = parseDocument(text, { uniqueKeys: false, resolveKnownTags: false });
  keepKeyComments(document, text);
  const editor = new Editor(document);
  for (const edit of edits) editor.apply(edit);
  editor.mendAliases();
  return printed(document);
}
