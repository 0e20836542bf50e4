import { splitAtDice } from '@shared/dice/in-prose';
import { expect, test } from 'vitest';

test.each([
  ['Hit: 1 (1d4 – 1) piercing damage.', ['1d4 – 1']],
  ['It carries 2d6 × 10 gp.', ['2d6 × 10']],
  ['Hit: 7 (2d6) + 3 (1d6) fire', ['2d6', '1d6']],
  ['Heals (2d6 + 3) × 2, or 10 + 1d8.', ['(2d6 + 3) × 2', '10 + 1d8']],
  ['Roll 4d6kh3, {d10, d8}kh1, 4dF, d% or d66.', ['4d6kh3', '{d10, d8}kh1', '4dF', 'd%', 'd66']],
  ['5d10cs>=7 and 2d6[fire]', ['5d10cs>=7', '2d6[fire]']],
  ['Schaden 1W6+2', ['1W6+2']],
  ['火炎2d6+1ダメージ', ['2d6+1']],
  ['Stunned for 1d4 rounds, blind for 1d6 min', ['1d4', '1d6']],
  ['1d8 + Strength, 1d6/round, 3d6/2', ['1d8', '1d6', '3d6/2']],
  ['Longsword 1d8/1d10', ['1d8', '1d10']],
  ['Level 3 – 2d6 fire', ['2d6']],
  ['DF 12, 3 + 4, and20, R2D2, 1d0', []],
  // Part of a formula would roll a wrong result.
  ['2d6 x 10 gp', ['2d6 x 10']],
  ['2d6x10 gp, 2d6 × 1,000 gp, 1d6 × 1.5, 1d8 + 2d6r1', []],
])('“%s” has %j', (text, formulas) => {
  const pieces = splitAtDice(text);
  expect(pieces.filter(({ isDice }) => isDice).map((piece) => piece.text)).toEqual(formulas);
  expect(pieces.map((piece) => piece.text).join('')).toBe(text);
});
