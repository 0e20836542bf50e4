import { LIMITS } from '../../base/limits';
import { matching } from '../../base/names';
import { folded } from '../../base/words';
import type { Completion, Context } from './intent';
import { LONGEST_LINE } from './interpret';
import type { Suggestion, Verb } from './verb';
import { verbOf, VERBS } from './verbs';

const MOST = 8;

/** Ways to go on with the part of the line that is being typed, likeliest first. */
export function completions(text: string, context: Context): Completion[] {
  if (text.length > LONGEST_LINE) return [];
  const found = verbOf(text);
  if (!found || found.end === text.length) return verbsLike(folded(text)).slice(0, MOST);

  // The earliest start that fits anything wins, since a name may be several words long.
  for (const start of partStarts(text, found.end)) {
    const before = text.slice(found.end, start).trim();
    const part = text.slice(start);
    const offered = (found.verb.offers ?? []).flatMap(([pattern, source]) =>
      pattern.test(before) ? source(context, before) : [],
    );
    const fitting = namesLike(offered, part);
    if (fitting.length === 0) continue;
    return fitting.map(({ name, hint, isPhrase }) => ({
      text: text.slice(0, start) + (isPhrase ? name : asTyped(name, part)),
      label: name,
      hint,
    }));
  }
  return [];
}

function verbsLike(typed: string): Completion[] {
  const begins = ({ name }: Verb) => name.startsWith(typed);
  const goesOn = ({ name }: Verb) => name.includes(` ${typed}`);
  return [...new Set([...VERBS.filter(begins), ...VERBS.filter(goesOn)])].map(({ name, usage }) => ({
    text: usage === name ? name : `${name} `,
    label: name,
    hint: usage,
  }));
}

/** The places after a space or a comma from which the rest is short enough to be one name. */
function partStarts(text: string, from: number): number[] {
  return [...text.matchAll(/[\s,]\s*/g)]
    .map(({ 0: gap, index }) => index + gap.length)
    .filter((start) => start > from && text.length - start <= LIMITS.name);
}

/** What the part would be read as comes first, and then the longer names that it could grow into. */
function namesLike(offered: Suggestion[], part: string): Suggestion[] {
  const bare = part.replace(/^["“]|["”]$/g, '');
  const isWordDone = /\s$/.test(bare);
  const wanted = folded(bare) + (isWordDone ? ' ' : '');
  const growing = offered.filter(({ name }) => folded(name).startsWith(wanted));
  const byName = new Map<string, Suggestion>();
  for (const one of [...(isWordDone ? [] : matching(offered, bare)), ...growing]) {
    if (byName.size < MOST && !byName.has(one.name)) byName.set(one.name, one);
  }
  return [...byName.values()];
}

/** A known name needs no quotes, but those that the GM opened are closed. */
const asTyped = (name: string, part: string) => (/^["“]/.test(part) && !/["“”]/.test(name) ? `"${name}"` : name);
