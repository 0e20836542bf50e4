// Whether an effect's reminder has said a rule already, so that the rule need not be spelled out under it.
import type { GameSystem } from '../../kernel/system';
import { asList, CORE_STATS, type Modifier } from '../../model/modifier';

const FILLER = new Set(['a', 'as', 'at', 'damage', 'each', 'it', 'its', 'of', 'on', 'the', 'their', 'they', 'to']);

const SAME = new Map([
  ['defense', 'defence'],
  ['hit', 'attack'],
  ['regain', 'heal'],
]);

/** Those that carry its meaning, each in one spelling. A number keeps its sign. */
const wordsOf = (text: string): string[] =>
  (text.toLowerCase().match(/[-−+]?[\p{L}\d]+/gu) ?? [])
    .filter((word) => !FILLER.has(word))
    .map((word) => word.replace('−', '-').replace(/(?<!\d)1(?=d\d)|(?<=\p{L}{3})s$/gu, ''))
    .map((word) => SAME.get(word) ?? word);

/** It has, if one of its clauses holds every word of one of the ways to put the rule. */
export function hasSaid(note: string, ways: readonly string[]): boolean {
  const clauses = note.split(/[.,;]| and /).map(wordsOf);
  return ways
    .map(wordsOf)
    .some((words) => words.length > 0 && clauses.some((clause) => words.every((word) => clause.includes(word))));
}

/** Other ways to put a modifier that is a plain bonus or a named advantage, in the game's own terms. */
export function waysToPut(modifier: Partial<Modifier>, stats: GameSystem['stats'] = {}): string[] {
  const { on = 'defence', add, roll, label, ...more } = modifier;
  const [subject, another] = asList(on);
  if (subject === undefined || another || Object.keys(more).some((key) => key !== 'assumed')) return [];
  if (roll) return label && add === undefined ? [`${label} ${subject}`] : [];
  const amount = Number(add);
  if (!amount) return [];
  const softens = subject === 'reduction' ? amount : subject === 'damage taken' ? -amount : 0;
  if (softens) return [`takes ${Math.abs(softens)} ${softens > 0 ? 'less' : 'more'}`];
  const term = new Map(Object.entries({ ...CORE_STATS, ...stats })).get(subject);
  return term ? [`${amount > 0 ? '+' : ''}${amount} ${term}`] : [];
}
