// A number or dice among other words.
import { refuse } from '../../base/refusal';
import { decimalIn } from '../../dice/decimals';
import { diceInWords } from '../../dice/in-words';
import { rollWithFaces } from '../../dice/real-dice';
import { hasDice } from '../../kernel/run';
import { cardIn, cardInWords } from '../../model/cards';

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

const DECIMAL = /^[-−–]?\d+[.,]\d+(?![^\s,])/;
const SHARE = /^(\d[\d,]*)(?:\s*\/\s*|\s+of\s+)(\d+(?:,\d{3})*)(?![^\s,])/i;
/** Where a figure is copied from a sheet, `13/20` is two figures and no division. */
const PAIR = /^\d+\s*\/\s*\d+(?![^\s,])/;

export const startsLikeDice = (text: string): boolean => /^(?:[-+−–({]|\d|[dw][\d%]|df(?![a-z]))/i.test(text);

/** “1,000” is one number, though a comma otherwise ends an amount. */
const ungrouped = (text: string) => text.replace(/^\d{1,3}(,\d{3})+(?!\d)/, (digits) => digits.replaceAll(',', ''));

/** Reads the amount that the text begins with. `example` shows the GM where it belongs. */
export function takeAmount(typed: string, example: string, least = 0): Amount {
  const text = ungrouped(typed);
  if (!startsLikeDice(text)) {
    const found = text ? `, not “${text.split(/\s/, 1).join('')}”` : '';
    refuse(`A number or dice must come next${found}, as in “${example}”.`);
  }
  const [decimal] = DECIMAL.exec(text) ?? [];
  if (decimal) refuse(`A whole number is needed, not ${decimal}.`);
  const dice = EXPRESSION.exec(text)?.[0] ?? text;
  const value = hasDice(dice) ? null : rollWithFaces(dice, []).total;
  if (value !== null && value < least) refuse(`The amount must be at least ${least}, not ${value}.`);
  const words = diceInWords(dice);
  const inWords = value !== null ? `${value}` : words.includes(' ') ? `(${words})` : words;
  return { dice, inWords, value, rest: text.slice(dice.length).trim() };
}

/** Parts the amount that the text begins with, unread, from what follows it. */
export function splitAmount(text: string): [amount: string, rest: string] {
  const amount = EXPRESSION.exec(ungrouped(text))?.[0] ?? '';
  return [amount, ungrouped(text).slice(amount.length)];
}

export function takeNumber(text: string, example: string, least = 0): { value: number; rest: string } {
  const [pair] = PAIR.exec(text) ?? [];
  if (pair) refuse(`One number is needed here, not ${pair}.`);
  const { value, dice, rest } = takeAmount(text, example, least);
  return { value: value ?? refuse(`A plain number is needed here, not ${dice}.`), rest };
}

/** Reads `2/6` or `2 of 6` as a value and its maximum, if the text begins so. */
export function takeShare(text: string): { value: number; max: number; rest: string } | undefined {
  const [share, ...numbers] = SHARE.exec(text) ?? [];
  if (!share) return undefined;
  const [value = 0, max = 0] = numbers.map((digits) => takeNumber(digits, share).value);
  if (max < Math.max(value, 1)) refuse(`In ${share} the second number is the maximum, which is too low.`);
  return { value, max, rest: text.slice(share.length).trim() };
}

/** Like any amount, but it may have a fraction. */
export function takeInitiative(text: string, example: string): Amount {
  const card = takeCard(text);
  if (card) return card;
  const [decimal = ''] = DECIMAL.exec(text) ?? [];
  const value = decimalIn(decimal);
  if (value !== null) return { dice: `${value}`, inWords: `${value}`, value, rest: text.slice(decimal.length).trim() };
  const [pair] = PAIR.exec(text) ?? [];
  return pair ? refuse(`One number is needed here, not ${pair}.`) : takeAmount(text, example, -Infinity);
}

/** A playing card at the start of the text, such as `KS` or `queen of hearts`. */
export function takeCard(text: string): Amount | undefined {
  const words = text.trim().split(/\s+/);
  for (const count of [3, 2, 1]) {
    const dice = words.slice(0, count).join(' ').replace(/,$/, '');
    const card = cardIn(dice);
    if (card !== null) return { dice, inWords: cardInWords(card), value: null, rest: words.slice(count).join(' ') };
  }
  return undefined;
}
