// Formulas: dice notation with names, comparisons and choices. `evaluate.ts` works them out.
import { EFFORT, exert } from '../base/effort';
import { refuse } from '../base/refusal';
import type { Json } from '../base/schemas';
import type { Formula, Name } from './formula-tree';
import { Reader } from './reader';
import { remembered } from './remembered';

export { nameKey, type Formula, type Name } from './formula-tree';

/** YAML reads `3` and `true` as a number and a boolean. */
export type FormulaText = string | number | boolean;

/** The value of each name, or `undefined` for one that it does not know. */
export type Scope = (name: Name) => Json | undefined;

const read = remembered((text) => new Reader(text, 'formula').formula());

export function parseFormula(text: FormulaText): Formula {
  exert(EFFORT.formula + (typeof text === 'string' ? text.length : 0));
  if (typeof text !== 'number') return read(`${text}`);
  return Number.isFinite(text) ? { root: { kind: 'number', value: text }, names: [] } : refuse(`${text} is no number.`);
}

export const namesIn = (text: FormulaText): readonly Name[] => parseFormula(text).names;
