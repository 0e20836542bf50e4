/** An exact ratio in lowest terms. */
export interface Fraction {
  numerator: bigint;
  denominator: bigint;
}

export const NEVER: Fraction = { numerator: 0n, denominator: 1n };
export const ALWAYS: Fraction = { numerator: 1n, denominator: 1n };

export function fraction(numerator: bigint | number, denominator: bigint | number = 1): Fraction {
  const [top, bottom] = [BigInt(numerator), BigInt(denominator)];
  const divisor = greatestCommonDivisor(top, bottom) * (bottom < 0n ? -1n : 1n);
  return { numerator: top / divisor, denominator: bottom / divisor };
}

export function greatestCommonDivisor(a: bigint, b: bigint): bigint {
  while (b) [a, b] = [b, a % b];
  return a < 0n ? -a : a;
}

export const plus = (a: Fraction, b: Fraction): Fraction =>
  fraction(a.numerator * b.denominator + b.numerator * a.denominator, a.denominator * b.denominator);

export const times = (a: Fraction, b: Fraction): Fraction =>
  fraction(a.numerator * b.numerator, a.denominator * b.denominator);

const PRECISION = 10n ** 15n;

/** Divides as integers first, since either part alone can be too large for a number. */
export const toNumber = ({ numerator, denominator }: Fraction): number =>
  Number((numerator * PRECISION) / denominator) / Number(PRECISION);

export const fractionInWords = ({ numerator, denominator }: Fraction): string =>
  denominator === 1n ? `${numerator}` : `${numerator}/${denominator}`;

/** Never rounds the possible to 0% or the uncertain to 100%. */
export function percent(chance: Fraction): string {
  const share = toNumber(chance) * 100;
  if (chance.denominator === 1n) return `${share}%`;
  if (share < 0.1) return '<0.1%';
  if (share > 99.9) return '>99.9%';
  return `${share < 10 || share > 99 ? share.toFixed(1) : rounded(times(chance, fraction(100)))}%`;
}

/** A half goes to the even number, so that 67.5 and 32.5 still add up to 100. */
function rounded({ numerator, denominator }: Fraction): bigint {
  const up = (2n * numerator + denominator) / (2n * denominator);
  return denominator === 2n ? up - (up % 2n) : up;
}
