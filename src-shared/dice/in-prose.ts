// Finds the formulas in running text, such as a stat block. The parser says how far each one goes.
import { LIMITS } from '../base/limits';
import { attempt } from '../base/refusal';
import { diceTerms } from './expression';
import { leadingDice, parseDice } from './notation';
import { withTimesSigns } from './reader';

/** A die, a pool, `10 +`, or a bracket that is multiplied or divided. In “7 (2d6) + 3 (1d6)” the brackets are the prose's. */
const START =
  /(?<![A-Za-z\d])(?:\{?\d{0,10}[dDwW][\d%]|\d{0,10}dF|\d{1,10}[dD]f|\d{1,10} ?[+*×]|\((?=[^()]{1,80}\) ?[*×/÷] ?\d))/g;

/** Prose takes over at a space with no sign beside it, as in “1d4 rounds”, and at the stroke of “1d8/1d10”. */
const PROSE = /(?<![-+−–—*×/÷(,\s])\s+(?![-+−–—*×/÷)\s])|\/\s*\d*[dw]\d|\n/i;

/** More of the same formula, which the parser could not read. Rolling only the first part would give a wrong result. */
const UNREAD = /^(?:[a-z\d]|[.,]\d{3}|\.\d|\s*[-+−–—*×x]\s*[dw]?\d)/i;

/** All of the text, in order, with each formula as a piece of its own. */
export function splitAtDice(written: string): { text: string; isDice: boolean }[] {
  const text = withTimesSigns(written);
  const pieces = [];
  let taken = 0;
  let read = 0;
  for (const { index } of text.matchAll(START)) {
    if (index < read) continue;
    const [phrase = ''] = text.slice(index, index + LIMITS.expressionLength).split(PROSE, 1);
    const formula = leadingDice(phrase);
    read = index + formula.length;
    if (UNREAD.test(text.slice(read, read + 20)) || !rollsDice(formula)) continue;
    pieces.push(
      { text: written.slice(taken, index), isDice: false },
      { text: written.slice(index, read), isDice: true },
    );
    taken = read;
  }
  return [...pieces, { text: written.slice(taken), isDice: false }];
}

function rollsDice(formula: string): boolean {
  const parsed = attempt(() => parseDice(formula));
  return parsed.ok && diceTerms(parsed.value.term).length > 0;
}
