// A page of the GM's notebook. Its text is Markdown as Obsidian writes it, and is kept just as it was typed or imported.
import { z } from 'zod';
import { LIMITS } from '../base/limits';
import { folded } from '../base/words';
import type { LibraryEntry } from '../kernel/library';

export const pageData = z.object({
  /** Where it lay in the folder that it came from: "People/Nobles". */
  folder: z.string().max(1000).default(''),
  /** The hash of each picture that it embeds, by the name that it is embedded under. */
  pictures: z.record(z.string(), z.hash('sha256')).default({}),
});

/** A page with this tag can be rolled on. */
export const TABLE_TAG = 'table';

export const isRandomTable = ({ kind, tags }: LibraryEntry): boolean => kind === 'page' && tags.includes(TABLE_TAG);

const PROPERTIES = /^--- *\n(?:([^]*?)\n)?--- *(?:\n|$)/;

/** What a reader sees: no properties, and none of the comments that stand between `%%`. */
export const bodyOf = (text: string): string => text.replace(PROPERTIES, '').replace(/%%[^]*?(%%|$)/g, '');

export const TAG = /(?<=^|\s)#(?=[\d/_-]*\p{L})([\p{L}\p{M}\d/_-]+)/gu;

export const isOnlyTags = (line: string): boolean => line.replace(TAG, '').trim() === '';

/** Those among its properties, and each `#tag` in its text. */
export function tagsIn(text: string): string[] {
  const [, properties = ''] = PROPERTIES.exec(text) ?? [];
  const [, listed = ''] = /^tags?:(.*(?:\n[ \t]*- .*)*)/im.exec(properties) ?? [];
  const inText = [...bodyOf(text).matchAll(TAG)].map(([, tag = '']) => tag);
  const all = [...listed.split(/[\s,[\]"'#]+/).filter((word) => word !== '-'), ...inText];
  return [...new Set(all.map(folded))].filter((tag) => tag !== '' && tag.length <= LIMITS.name);
}

/** `[[Target#Heading|Shown as]]`, and with `!` before it an embedded picture. In a table the bar is written `\|`. */
export const LINK = /(!?)\[\[([^[\]|#\n]*?)(#[^[\]|\n]*?)?(?:\\?\|([^[\]\n]*))?\]\]/g;

export interface Link {
  target: string;
  shown: string;
  isEmbedded: boolean;
}

export function linkIn([, bang, written = '', heading = '', alias]: readonly (string | undefined)[]): Link {
  const target = written.trim().replace(/\.md$/i, '');
  return { target, shown: alias?.trim() || lastPartOf(target) || heading.slice(1), isEmbedded: bang === '!' };
}

export const linksIn = (text: string): Link[] => [...text.matchAll(LINK)].map(linkIn);

export const lastPartOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** The names that a link may mean, the most exact first. */
export const namesMeant = (target: string): string[] => [...new Set([target, lastPartOf(target)])];

/** `change` gives a link's new target, or nothing to leave it as it is. */
export const retargeted = (text: string, change: (link: Link) => string | undefined): string =>
  text.replace(LINK, (...match: string[]) => {
    const [whole = '', bang, written = ''] = match;
    const target = change(linkIn(match));
    return target === undefined ? whole : `${bang}[[${target}${whole.slice(`${bang}[[${written}`.length)}`;
  });
