// The names that only some steps know. Each is added in front of those around it, which are shared and not copied.
import { exert } from '../base/effort';
import type { Json, JsonObject } from '../base/schemas';

export interface Local {
  readonly key: string;
  readonly value: Json | undefined;
  readonly outer: Locals;
}

export type Locals = Local | null;

export function withLocals(outer: Locals, names: JsonObject | undefined): Locals {
  let locals = outer;
  for (const key in names) locals = { key, value: names[key], outer: locals };
  return locals;
}

/** Passing so many is as much work as one unit of effort. */
const STRIDE = 32;

export function localCalled(locals: Locals, key: string): Locals {
  let local = locals;
  for (let passed = 1; local && local.key !== key; passed++, local = local.outer) if (passed % STRIDE === 0) exert(1);
  return local;
}

export function localsAsData(locals: Locals): JsonObject {
  const all: Local[] = [];
  for (let local = locals; local; local = local.outer) all.push(local);
  exert(all.length);
  return Object.fromEntries(all.reverse().map(({ key, value }) => [key, value]));
}
