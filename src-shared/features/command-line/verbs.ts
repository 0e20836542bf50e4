import { folded } from '../../base/words';
import type { Verb } from './verb';
import { actionVerbs } from './verbs/actions';
import { diceVerbs } from './verbs/dice';
import { effectVerbs } from './verbs/effects';
import { forecastVerbs } from './verbs/forecast';
import { gameVerbs } from './verbs/games';
import { healthVerbs } from './verbs/health';
import { lookVerbs } from './verbs/look';
import { magicVerbs } from './verbs/magic';
import { poolVerbs } from './verbs/pools';
import { consoleVerbs, noteVerbs } from './verbs/records';
import { rosterVerbs } from './verbs/roster';
import { sheetVerbs } from './verbs/sheets';
import { testVerbs } from './verbs/tests';
import { timeVerbs } from './verbs/time';
import { turnVerbs } from './verbs/turns';

/** Those used most in a round come first, which is the order that they are offered in. */
export const VERBS: readonly Verb[] = [
  ...healthVerbs,
  ...effectVerbs,
  ...actionVerbs,
  ...magicVerbs,
  ...testVerbs,
  ...diceVerbs,
  ...lookVerbs,
  ...turnVerbs,
  ...forecastVerbs,
  ...rosterVerbs,
  ...poolVerbs,
  ...sheetVerbs,
  ...timeVerbs,
  ...noteVerbs,
  ...consoleVerbs,
  ...gameVerbs,
];

/** The verb that a line begins with, and the place where it ends. */
export function verbOf(line: string): { verb: Verb; end: number } | undefined {
  for (const opening of [/^\s*\S+\s+\S+/, /^\s*\S+/]) {
    const words = opening.exec(line)?.[0] ?? '';
    const wanted = folded(words);
    const verb = VERBS.find(({ name }) => name === wanted);
    if (verb) return { verb, end: words.length };
  }
  return undefined;
}
