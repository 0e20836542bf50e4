// The journal's one format. A list of changes serves undo, redo, rewinds and the console's copy of the state.
import { produce } from 'immer';
import { refuse } from '../base/refusal';
import { isFields } from '../base/schemas';

/** A missing `before` or `after` means that there is nothing at the path. Lists change as a whole. */
export interface Change {
  path: string[];
  before?: unknown;
  after?: unknown;
}

/** Costs only as much as changed, because untouched branches are the same objects. */
export function changesBetween(before: unknown, after: unknown, path: string[] = []): Change[] {
  if (before === after) return [];
  if (isFields(before) && isFields(after)) {
    const keys = [...Object.keys(before), ...Object.keys(after).filter((key) => !Object.hasOwn(before, key))];
    return keys.flatMap((key) =>
      before[key] === after[key] ? [] : changesBetween(before[key], after[key], [...path, key]),
    );
  }
  return isSame(before, after) ? [] : [{ path, before, after }];
}

export function isSame(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, at) => isSame(item, b[at]));
  return isFields(a) && isFields(b) ? changesBetween(a, b).length === 0 : a === b;
}

export const reversed = (changes: readonly Change[]): Change[] =>
  changes.map(({ path, before, after }) => ({ path, before: after, after: before })).reverse();

export function valueAt(root: unknown, path: readonly string[]): unknown {
  return path.reduce((value, key) => (isFields(value) && Object.hasOwn(value, key) ? value[key] : undefined), root);
}

/** Refuses a change that does not find what it expects, instead of applying it to a state of another shape. */
export const applyChanges = <State>(state: State, changes: readonly Change[]): State =>
  produce(state, (draft) => applyToDraft(draft, changes));

export function applyToDraft(draft: unknown, changes: readonly Change[]): void {
  for (const { path, before, after } of changes) {
    const [parent, key] = [valueAt(draft, path.slice(0, -1)), path.at(-1)];
    if (!isFields(parent) || key === undefined || key === '__proto__' || !isSame(valueAt(parent, [key]), before)) {
      refuse(`The campaign’s history does not fit its present state, at ${path.join('.')}.`);
    }
    if (after === undefined) delete parent[key];
    // A copy, so that a later change in the same list cannot alter this one's value.
    else parent[key] = copyOf(after);
  }
}

/** A plain, deep copy of JSON data, which may be a draft. */
export const copyOf = <T>(value: T): T => asJson(value) as T;

/** What `JSON.stringify` and then `JSON.parse` would give, in a fraction of the time. */
function asJson(value: unknown): unknown {
  if (typeof value === 'number') return Number.isFinite(value) ? value + 0 : null;
  if (typeof value !== 'object' || value === null) return typeof value === 'function' ? undefined : value;
  if (Array.isArray(value)) return value.map((item) => asJson(item) ?? null);
  const copy: Record<string, unknown> = {};
  for (const key of Object.keys(value)) {
    const part = asJson((value as typeof copy)[key]);
    if (part !== undefined && key !== '__proto__') copy[key] = part;
  }
  return copy;
}
