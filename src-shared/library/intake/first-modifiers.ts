// Campaigns of format 1 and packs of version 1 write a modifier as `{ stat, amount }`, either of which may be left out.
// This is part of their migration, so it must import no schema.
const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const renamed = (old: unknown) => (isRecord(old) ? { on: old.stat ?? 'defence', add: old.amount ?? 1 } : old);

/** History is migrated state by state, and most of each is the very same objects as in the last. */
const known = new WeakMap<object, unknown>();

/** Wherever they are: on an effect, in a spell or a stunt, or in a waiting command. What has none stays the same object. */
export function withNewModifiers<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (known.has(value)) return known.get(value) as Value;
  const entries = Object.entries(value as Record<string, unknown>);
  const changed = entries.map(([key, one]) => {
    const isList = key === 'modifiers' && Array.isArray(one) && one.length > 0;
    return [key, isList ? one.map(renamed) : withNewModifiers(one)] as const;
  });
  const isSame = changed.every(([, one], at) => one === entries[at]?.[1]);
  const result = isSame ? value : Array.isArray(value) ? changed.map(([, one]) => one) : Object.fromEntries(changed);
  known.set(value, result);
  return result as Value;
}
