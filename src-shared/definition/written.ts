// A game as it is written, mistakes and all, and the ways about in it.
import { isFields, type Json, type JsonObject } from '../base/schemas';
import type { Path } from './faults';
import { fitting, isPlain, keyIn, within, type Layout } from './layout';

export const asFields = (value: Json | undefined): JsonObject => (isFields(value) ? value : {});

export const asItems = (value: Json | undefined): Json[] =>
  Array.isArray(value) ? value : value === undefined || value === null || value === '' ? [] : [value];

export function valueAt(value: Json | undefined, path: Path): Json | undefined {
  const inner = (outer: Json | undefined, part: Path[number]) =>
    typeof outer === 'object' && outer && Object.hasOwn(outer, part) ? (outer as JsonObject)[part] : undefined;
  return path.reduce(inner, value);
}

export const isWithin = (path: Path, outer: Path): boolean => outer.every((part, at) => path[at] === part);

/** With each key as the schema spells it, and a list round each lone step, so that a form finds things by their path. */
export function canonical(outer: Layout | undefined, value: Json): Json {
  const layout = outer && fitting(outer, value);
  if (!layout || typeof value !== 'object' || !value) return value;
  const isList = layout.kind === 'steps' || (layout.kind === 'list' && !isPlain(layout.item));
  if (isList) return asItems(value).map((item, at) => canonical(within(layout, at, item), item));
  if (Array.isArray(value)) return value;
  const entries = Object.entries(value).map(([key, inner = null]) => [
    (layout.kind === 'fields' && keyIn(layout, key)?.key) || key,
    canonical(within(layout, key, inner), inner),
  ]);
  return Object.fromEntries(entries) as JsonObject;
}

export interface Place {
  path: Path;
  layout: Layout;
  value: Json;
}

/** Visits what is inside a value before the value itself, so that keys can be changed in the order of the visits. */
export function visitAll(outer: Layout | undefined, value: Json, path: Path, visit: (place: Place) => void): void {
  if (!outer) return;
  const layout = fitting(outer, value);
  if (typeof value !== 'object') {
    const short = layout.kind === 'fields' && layout.short ? keyIn(layout, layout.short) : undefined;
    return visit({ path, value, layout: short ?? (layout.kind === 'list' ? layout.item : layout) });
  }
  const parts = Array.isArray(value) ? [...value.entries()] : Object.entries(value ?? {});
  for (const [part, inner = null] of parts) visitAll(within(layout, part, inner), inner, [...path, part], visit);
  visit({ path, layout, value });
}
