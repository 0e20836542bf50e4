// What a link in a page leads to.
import { folded } from '@shared/base/words';
import type { LibraryEntry } from '@shared/kernel/library';
import { linksIn } from '@shared/library/page-text/links';
import { namesMeant } from '@shared/library/page-text/paths';
import type { Character } from '@shared/model/character';
import { everyone } from '@shared/model/people';
import { call } from '../bridge';
import { session } from '../session.svelte';

/** A name that several things have means the first of these. */
const LINKED = ['page', 'creature', 'encounter', 'spell', 'condition'] as const;

export async function entryMeant(target: string): Promise<LibraryEntry | undefined> {
  const lookups = LINKED.flatMap((kind) => namesMeant(target).map((name) => call('libraryEntryNamed', { kind, name })));
  return (await Promise.all(lookups)).flatMap((found) => (found.ok && found.value) || [])[0];
}

export const personMeant = (target: string): Character | undefined =>
  everyone(session.state).find(({ name }) => namesMeant(target).map(folded).includes(folded(name)));

/** Those of a text's links that lead nowhere. Only a name that is not at hand is looked up. */
export async function unwrittenIn(text: string, folder: string): Promise<string[]> {
  const atHand = new Set(session.library.map(({ name }) => folded(name)));
  const targets = new Set(linksIn(text, folder).flatMap(({ target, isEmbedded }) => (isEmbedded ? [] : target || [])));
  const unwritten = [];
  for (const target of targets)
    if (!atHand.has(folded(target)) && !personMeant(target) && !(await entryMeant(target))) unwritten.push(target);
  return unwritten;
}
