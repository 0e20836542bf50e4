// Dice as a field of a schema.
import { z } from 'zod';
import { attempt, refuse } from '../base/refusal';
import { textReadBy } from '../base/schemas';
import { parseFormula } from './formula';
import { parseDice, withVariables } from './notation';

export function readFormula(text: string) {
  const read = attempt(() => parseDice(withVariables(text, () => 6)));
  if (read.ok) return read.value;
  const hasBareName = !text.includes('@') && attempt(() => parseFormula(text)).ok;
  return refuse(hasBareName ? `${read.reason} Here a stat has an @ before it, as in d20+@dex.` : read.reason);
}

/** A number or dice, possibly with `@variables`. Empty means none. */
export const formula = textReadBy(readFormula);

/** Any formula of the rules. A game file may give a plain number or truth as it is. */
export const expression = z.union([
  textReadBy(parseFormula).min(1, 'It needs a number or a formula.'),
  z.number(),
  z.boolean(),
]);
export type Expression = z.infer<typeof expression>;
