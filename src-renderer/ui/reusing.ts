import { isFields } from '@shared/base/schemas';

/**
 * `next`, made of the very objects of `last` wherever the two are alike. Svelte compares by identity, so only what
 * differs is then drawn again. Both must be plain data.
 */
export function reusing<Value>(last: unknown, next: Value): Value {
  if (last === next) return next;
  if (Array.isArray(last) && Array.isArray(next)) {
    const items = next.map((item: unknown, at) => reusing(last[at], item));
    return (items.length === last.length && items.every((item, at) => item === last[at]) ? last : items) as Value;
  }
  if (!isFields(last) || !isFields(next)) return next;
  const fields = Object.entries(next).map(([key, value]) => [key, reusing(last[key], value)] as const);
  const keys = Object.keys(last);
  const isAlike =
    fields.length === keys.length && fields.every(([key, value], at) => key === keys[at] && value === last[key]);
  return (isAlike ? last : Object.fromEntries(fields)) as Value;
}

/** For `$derived.by`: a value that is worked out anew at each step, but wakes its readers only if it has changed. */
export function steady<Value>(workOut: () => Value): () => Value {
  let last: Value;
  return () => (last = reusing(last, workOut()));
}
