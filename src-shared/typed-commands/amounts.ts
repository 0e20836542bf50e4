// A number or dice among other words.
import { diceInWords } from '../dice/in-words';
import { rollWithFaces } from '../dice/real-dice';
import { hasDice } from '../prompts/run';
import { refuse } from '../refusal';

export interface Amount {
  dice: string;
  inWords: string;
  /** Null if there are dice to roll. */
  value: number | null;
  /** What follows it on the line. */
  rest: string;
}

/** A space ends the expression, unless it is beside an operator or inside a label or a pool. `×4` is a count. */
const EXPRESSION = /^(?:\[[^\]]*\]|\{[^}]*\}|[^\s,]|(?<=[-+−–*/×÷(])\s+|\s+(?=[-+−–*/÷)[]|×\s))+/;

export const startsLikeDice = (text: string): boolean => /^(?:[-+−–({]|\d|[dw][\d%]|df(?![a-z]))/i.test(text);

/** Reads the amount that the text begins with. `example` shows the GM where it belongs. */
export function takeAmount(text: string, example: string, least = 0): Amount {
  if (!startsLikeDice(text)) {
    const found = text ? `, not “${text.split(/\s/, 1).join('')}”` : '';
    refuse(`A number or dice must come next${found}, as in “${example}”.`);
  }
  const dice = EXPRESSION.exec(text)?.[0] ?? text;
  const value = hasDice(dice) ? null : rollWithFaces(dice, []).total;
  if (value !== null && value < least) refuse(`The amount must be at least ${least}, not ${value}.`);
  const words = diceInWords(dice);
  const inWords = value !== null ? `${value}` : words.includes(' ') ? `(${words})` : words;
  return { dice, inWords, value, rest: text.slice(dice.length).trim() };
}

export function takeNumber(text: string, example: string, least = 0): { value: number; rest: string } {
  const { value, dice, rest } = takeAmount(text, example, least);
  return { value: value ?? refuse(`A plain number is needed here, not ${dice}.`), rest };
}
