// A trait is rated by its size: the sides of its die, or past d12 those of both its dice. So 16 is d12+d4.
import { whole } from '../../base/schemas';

export const DICE = [4, 6, 8, 10, 12];

/** Attributes and skills alone go past d12. */
export const RATINGS = [...DICE, ...DICE.map((second) => 12 + second)];

export const diceOf = (size: number): number[] => (size > 12 ? [12, size - 12] : [size]);

export const sizeInWords = (size: number): string =>
  diceOf(size)
    .map((sides) => `d${sides}`)
    .join('+');

export const steppedUp = (size: number, ladder: readonly number[]): number =>
  ladder.find((rung) => rung > size) ?? size;

export const steppedDown = (size: number): number => RATINGS.findLast((rung) => rung < size) ?? size;

/** The largest die that is no larger than the amount, and at least a d4. */
export const dieWithin = (amount: number): number => DICE.findLast((sides) => sides <= amount) ?? 4;

export const oneOf = (sizes: readonly number[]) =>
  whole().refine((size) => sizes.includes(size), `Choose one of ${sizes.map(sizeInWords).join(', ')}.`);

export const sizesAsOptions = (sizes: readonly number[]) =>
  sizes.map((size) => ({ value: `${size}`, label: sizeInWords(size) }));
