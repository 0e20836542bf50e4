// Cuts a line into words, clauses and lists, without cutting through a quoted or a known name.
import { LIMITS } from '../../base/limits';
import type { Named } from '../../base/names';
import { refuse } from '../../base/refusal';
import { folded } from '../../base/words';

export interface Word {
  /** Folded. A quoted name is one word, quotes and all, and so is a comma. */
  text: string;
  start: number;
  end: number;
}

export function wordsOf(text: string): Word[] {
  return [...text.matchAll(/["“][^"“”]*["”][^\s,]*|,|[^\s,]+/g)].map(({ 0: word, index }) => ({
    text: folded(word),
    start: index,
    end: index + word.length,
  }));
}

export const isQuoted = (text: string): boolean => /^["“][^"“”]*["”]$/.test(text);

/** The words that `isMark` picks, except those inside a known name that runs up to another mark or to the end. */
function marksIn(text: string, isMark: (word: string) => boolean, known: readonly Named[]): Word[] {
  const words = wordsOf(text);
  if (!words.some((word) => isMark(word.text))) return [];
  const names = new Set(known.map(({ name }) => folded(name)));

  const endsName = (first: Word, last: Word, next: Word | undefined) => {
    if (last.start < first.start || last.end - first.start > LIMITS.name) return false;
    const name = folded(text.slice(first.start, last.end));
    if (name.endsWith("'s") && names.has(name.slice(0, -2))) return true;
    return names.has(name) && (!next || isMark(next.text) || isSeparator(next.text));
  };

  const marks: Word[] = [];
  let nameEnd = 0;
  let isNameDue = true;
  for (const word of words) {
    if (word.start < nameEnd) continue;
    // In “Orc by By”, only the second is a name.
    const mayBeName: boolean = isNameDue || !isMark(word.text);
    nameEnd = (mayBeName && words.findLast((last, at) => endsName(word, last, words[at + 1]))?.end) || 0;
    if (nameEnd === 0 && isMark(word.text)) marks.push(word);
    isNameDue = nameEnd === 0 && (isMark(word.text) || isSeparator(word.text));
  }
  return marks;
}

/**
 * Cuts `Orc with Sword by Ana` at its keywords; `head` is what comes before them all.
 * Of two keywords for one clause the later counts, so that a new name may hold the earlier.
 */
export function clausesOf<Clause extends string>(
  text: string,
  keywords: Record<Clause, string[]>,
  known: readonly Named[],
): { head: string } & Partial<Record<Clause, string>> {
  const clauseOf = (word: string) => (Object.keys(keywords) as Clause[]).find((key) => keywords[key].includes(word));
  const clauses: Partial<Record<Clause, string>> = {};
  let end = text.length;
  for (const mark of marksIn(text, (word) => clauseOf(word) !== undefined, known).reverse()) {
    const clause = clauseOf(mark.text);
    if (!clause || clause in clauses) continue;
    clauses[clause] = text.slice(mark.end, end).trim() || refuse(`Something must follow “${mark.text}”.`);
    end = mark.start;
  }
  return { head: text.slice(0, end).trim(), ...clauses };
}

const isSeparator = (word: string) => word === ',' || word === 'and';

/** The items of `Ana, Bo and Cy`. */
export function itemsOf(text: string, known: readonly Named[]): string[] {
  const marks = marksIn(text, isSeparator, known);
  return [0, ...marks.map(({ end }) => end)]
    .map((start, at) => text.slice(start, marks[at]?.start).trim())
    .filter(Boolean);
}

/** Every way to cut a name, which may be in quotes, off the front of the text. The longest comes first. */
export function cutsOf(text: string): [string, string][] {
  return wordsOf(text)
    .filter(({ end }) => end <= LIMITS.name + 2)
    .reverse()
    .map(({ end }) => [text.slice(0, end), text.slice(end).trim()]);
}
