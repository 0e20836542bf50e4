// Finding what the GM means by a name: an exact one first, then a unique prefix or shorthand.
import { refuse } from './refusal';
import { folded, listed } from './words';

export interface Named {
  name: string;
}

const QUOTED = /^["“](.*)["”]$/s;

// Every name is compared several times on each keystroke, and folding is the slow part.
const foldings = new WeakMap<Named, { name: string; folded: string }>();

function foldedName(candidate: Named): string {
  const { name } = candidate;
  const known = foldings.get(candidate);
  if (known?.name === name) return known.folded;
  foldings.set(candidate, { name, folded: folded(name) });
  return folded(name);
}

export const unquoted = (text: string): string => QUOTED.exec(text.trim())?.[1] ?? text.trim();

/** The one with just that name. A name may have quotes of its own. */
export function exactly<T extends Named>(candidates: readonly T[], text: string): T | undefined {
  const called = (wanted: string) => candidates.find((one) => foldedName(one) === wanted);
  return called(folded(text)) ?? (QUOTED.test(text.trim()) ? called(folded(unquoted(text))) : undefined);
}

/** Those that fit best. Quotes make the text literal. */
export function matching<T extends Named>(candidates: readonly T[], text: string): T[] {
  const literal = QUOTED.exec(text.trim())?.[1];
  const wanted = folded(literal ?? text.trim());
  if (!wanted) return [];
  if (literal !== undefined) return candidates.filter((one) => foldedName(one) === wanted);
  const [, stem, number] = /^(.*?[^\d ]) ?(\d+)$/.exec(wanted) ?? [];
  const tests: ((name: string) => boolean)[] = [
    (name) => name === wanted,
    // "g2" and "gob 2" are Goblin 2. This comes before prefixes, so that "Goblin 1" is never Goblin 12.
    (name) => stem !== undefined && name.startsWith(stem) && name.endsWith(` ${number}`),
    (name) => name.startsWith(wanted) && !(stem !== undefined && /\d/.test(name.charAt(wanted.length))),
    (name) => stem === undefined && name.includes(` ${wanted}`),
  ];
  for (const test of tests) {
    const found = candidates.filter((one) => test(foldedName(one)));
    if (found.length > 0) return found;
  }
  return [];
}

export function findNamed<T extends Named>(candidates: readonly T[], text: string, what: string): T {
  const [first, ...others] = matching(candidates, text);
  if (!first) refuse(text.trim() ? `There is no ${what} called “${unquoted(text)}”.` : `Name a ${what}.`);
  if (others.length === 0) return first;
  const names = [first, ...others].map(({ name }) => name);
  const shown = names.length > 5 ? [...names.slice(0, 4), `one of ${names.length - 4} more`] : names;
  return refuse(`Which “${unquoted(text)}”: ${listed(shown, 'or')}?`);
}
