import { withinLimit } from './roll';

/** The value of `15.5` or `15,5`. Null for any other text, whole numbers included, since those are dice notation. */
export function decimalIn(text: string): number | null {
  const plain = text.trim().replace(/^[−–]/, '-').replace(',', '.');
  return /^-?\d*\.\d+$/.test(plain) ? withinLimit(Number(plain)) : null;
}
