// Tags such as “Rank 1/2” and “Rank 3”, which are too many for chips, and of which an entry has one.
import type { TagCount } from '@shared/contract/library';

const RANKED = /^(\p{L}+) (\d+)(?:\/(\d+))?$/u;
const FEWEST = 12;

function valueOf({ tag }: TagCount): number {
  const [, , over, under = 1] = RANKED.exec(tag) ?? [];
  return Number(over) / Number(under);
}

/** By the word that they share, each from the lowest up. */
export const ranksIn = (all: readonly TagCount[]): { word: string; tags: TagCount[] }[] =>
  [...Map.groupBy(all, ({ tag }) => RANKED.exec(tag)?.[1])].flatMap(([word, tags]) =>
    word && tags.length >= FEWEST ? { word, tags: tags.sort((a, b) => valueOf(a) - valueOf(b)) } : [],
  );
