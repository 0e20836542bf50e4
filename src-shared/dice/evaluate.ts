// Works out a formula in a scope: to a plain value, or to dice that are ready to roll.
import { EFFORT, exert } from '../base/effort';
import type { Json } from '../base/schemas';
import { Evaluation, isTrue, quantityAt, settled, valueWork, type Work } from './compile';
import type { Term } from './expression';
import { parseFormula, type FormulaText, type Scope } from './formula';
import type { Amount, Node } from './formula-tree';
import { tidy, toTerm, Unrolled, type Quantity } from './quantity';
import { remembered } from './remembered';

const forValue = remembered((text) => valueWork(parseFormula(text).root));
const forQuantity = remembered((text) => quantityAt(parseFormula(text).root));

function worked<Result>(text: string, work: Work<Result>, scope: Scope): Result {
  exert(EFFORT.formula + text.length);
  return work(new Evaluation(scope));
}

/** For a formula with no dice. One that is just a name gives whatever the scope has, untouched. */
export function valueOf(text: FormulaText, scope: Scope): Json {
  if (typeof text === 'boolean' || (typeof text === 'number' && Number.isFinite(text))) return text;
  const value = typeof text === 'string' ? worked(text, forValue(text), scope) : quantityOf(text, scope);
  return value instanceof Unrolled ? settled(value, `“${text}”`) : value;
}

function quantityOf(text: FormulaText, scope: Scope): Quantity {
  if (typeof text === 'string') return worked(text, forQuantity(text), scope);
  return Number.isInteger(text) ? tidy(Number(text)) : new Evaluation(scope).quantity(parseFormula(text).root);
}

/** Booleans are 1 and 0, and null and empty text are 0. */
export function numberOf(text: FormulaText, scope: Scope): number {
  if (typeof text === 'number') return tidy(text);
  const value = quantityOf(text, scope);
  return typeof value === 'number' ? value : settled(value, `“${text}”`);
}

/** False for 0, empty text, false, null and an empty list. */
export const holds = (text: FormulaText, scope: Scope): boolean => isTrue(valueOf(text, scope));

/** The dice, with every name filled in and all else folded. A fraction that is left at the end is rounded down. */
export const termOf = (text: FormulaText, scope: Scope): Term => toTerm(quantityOf(text, scope));

export const termOfNode = (node: Node, scope: Scope): Term => toTerm(new Evaluation(scope).quantity(node));

export const wholeOf = (amount: Amount, scope: Scope): number => new Evaluation(scope).whole(amount);
