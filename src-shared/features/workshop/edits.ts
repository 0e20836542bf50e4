// What a form asks to have changed, and what that does to a plain value. `text-edits.ts` does the same to the text.
import type { Json } from '../../base/schemas';
import type { Path } from '../../definition/faults';
import { asFields, asItems, isWithin, valueAt } from '../../definition/written';

export type Edit = { path: Path } & (
  | { does: 'set'; value: Json }
  | { does: 'remove' }
  /** The path ends in the place that it takes in a list. */
  | { does: 'insert'; value: Json }
  /** The same for something that is already written, with its comments. */
  | { does: 'copy'; from: Path }
  | { does: 'rename'; to: string }
  /** Puts a key just before another, or last. */
  | { does: 'order'; before: string | null }
);

function changed(outer: Json | undefined, part: Path[number], edit: Edit, root: Json): Json {
  if (typeof part === 'number') {
    const items = asItems(outer);
    if (edit.does === 'set') return items.toSpliced(part, 1, edit.value);
    if (edit.does === 'insert') return items.toSpliced(part, 0, edit.value);
    if (edit.does === 'copy') return items.toSpliced(part, 0, valueAt(root, edit.from) ?? null);
    return edit.does === 'remove' ? items.toSpliced(part, 1) : items;
  }
  const entries = Object.entries(asFields(outer));
  const others = entries.filter(([key]) => key !== part);
  if (edit.does === 'set') return Object.fromEntries<Json | undefined>([...entries, [part, edit.value]]);
  if (edit.does === 'rename')
    return Object.fromEntries(entries.map(([key, one]) => [key === part ? edit.to : key, one]));
  if (edit.does !== 'order') return Object.fromEntries(others);
  const at = others.findIndex(([key]) => key === edit.before);
  return Object.fromEntries(
    others.toSpliced(at < 0 ? others.length : at, 0, ...entries.filter(([key]) => key === part)),
  );
}

function editedOnce(root: Json, edit: Edit): Json {
  if (['remove', 'rename', 'order'].includes(edit.does) && valueAt(root, edit.path) === undefined) return root;
  const descend = (outer: Json | undefined, [part = '', ...rest]: Path): Json =>
    rest.length === 0
      ? changed(outer, part, edit, root)
      : changed(outer, part, { does: 'set', path: [], value: descend(valueAt(outer, [part]), rest) }, root);
  return descend(root, edit.path);
}

/** Whatever is not on an edit's path is shared with the value before. */
export const edited = (root: Json, edits: readonly Edit[]): Json => edits.reduce(editedOnce, root);

/** A path, once something has been put into a list or taken out of it. */
function shifted(path: Path, place: Path, by: 1 | -1): Path {
  const depth = place.length - 1;
  const [index, at] = [path[depth], place[depth] as number];
  const isMoved = isWithin(path, place.slice(0, -1)) && typeof index === 'number' && index >= (by > 0 ? at : at + 1);
  return isMoved ? path.with(depth, index + by) : path;
}

const isBranch = (path: Path) => path.at(-1) === 'else' || path.slice(-2).includes('then');

/** An outcome that is left with no steps goes too, or it would be a mistake once the step names another check. */
export function removing(root: Json, path: Path): Edit[] {
  const outer = path.slice(0, -1);
  const isLast = Object.keys(valueAt(root, outer) ?? {}).length === 1;
  return isLast && isBranch(outer) && typeof outer.at(-1) === 'string'
    ? removing(root, outer)
    : [{ does: 'remove', path }];
}

/** From one place in a list to a gap in any list. Gives the edits, and where it ends up. */
export function moving(root: Json, from: Path, to: Path): { edits: Edit[]; path: Path } {
  if (isWithin(to, from)) return { edits: [], path: from };
  const copy: Edit = { does: 'copy', path: to, from };
  const old = shifted(from, to, 1);
  return { edits: [copy, ...removing(editedOnce(root, copy), old)], path: shifted(to, old, -1) };
}
