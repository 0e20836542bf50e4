import type { InputOf } from '@shared/contract/contract';
import type { LoggedEntry } from '@shared/model/entry';
import { call } from '../bridge';
import { notices } from '../notices.svelte';

export interface Reading {
  /** Newest first. */
  entries: LoggedEntry[];
  hasEarlier: boolean;
}

/** Reads `pages` pages of `limit` entries back from the newest, and on from there until the entry `reaching` is among them. */
export async function readBack(
  query: InputOf<'searchChronicle'> & { limit: number },
  pages: number,
  reaching = Infinity,
): Promise<Reading> {
  const entries: LoggedEntry[] = [];
  do {
    const page = (await notices.reporting(call('searchChronicle', { ...query, before: entries.at(-1)?.id }))) ?? [];
    entries.push(...page);
    if (page.length < query.limit) return { entries, hasEarlier: false };
  } while (entries.length < pages * query.limit || (entries.at(-1)?.id ?? 0) > reaching);
  return { entries, hasEarlier: true };
}
