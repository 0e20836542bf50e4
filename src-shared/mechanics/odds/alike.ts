import { isFields } from '../../base/schemas';

/** Anything but plain data is alike only to itself. */
export function isAlike(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((one, at) => isAlike(one, b[at]));
  if (!isFields(a) || !isFields(b)) return false;
  for (const key in a) if (!isAlike(a[key], b[key])) return false;
  for (const key in b) if (!(key in a)) return false;
  return true;
}
