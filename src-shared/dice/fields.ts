// Dice as a field of a schema.
import { textReadBy } from '../base/schemas';
import { parseDice, withVariables } from './notation';

export const readFormula = (text: string) => parseDice(withVariables(text, () => 6));

/** A number or dice, possibly with `@variables`. Empty means none. */
export const formula = textReadBy(readFormula);
