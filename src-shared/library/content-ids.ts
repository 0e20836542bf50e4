// The id of a game's entry comes from its kind and name. Campaigns store these ids, so the sum must never change.
import type { Id } from '../base/schemas';
import { entryKey, type EntryKind } from '../kernel/library';

/** They have nine digits, which a campaign's own count never reaches. */
export const FIRST_CONTENT_ID = 100_000_000;
const CONTENT_IDS = 900_000_000;

export function contentId(kind: EntryKind, name: string, isTaken: (id: Id) => boolean = () => false): Id {
  // FNV-1a, over code points.
  let hash = 0x811c9dc5;
  for (const letter of entryKey(kind, name)) hash = Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 0x01000193) >>> 0;
  for (; ; hash++) {
    const id = `${FIRST_CONTENT_ID + (hash % CONTENT_IDS)}`;
    if (!isTaken(id)) return id;
  }
}

/** Those among the keys and values of any JSON data. */
export const contentIdsIn = (data: unknown): Id[] =>
  [...JSON.stringify(data ?? null).matchAll(/"([1-9]\d{8})"/g)].map(([, id = '']) => id);
