import { fraction, fractionInWords, percent, toNumber } from '@shared/dice/fraction';
import { expect, test } from 'vitest';

test.each([
  [6, 8, '3/4'],
  [-6, 8, '-3/4'],
  [6, -8, '-3/4'],
  [-6, -3, '2'],
  [0, 5, '0'],
])('%i over %i is %s', (top, bottom, words) => expect(fractionInWords(fraction(top, bottom))).toBe(words));

test('parts too large for a number still give a ratio', () => {
  expect(toNumber(fraction(10n ** 400n + 1n, 4n * 10n ** 400n))).toBe(0.25);
});

test.each([
  [0, 1, '0%'],
  [1, 100000, '<0.1%'],
  [1, 36, '2.8%'],
  [1, 6, '17%'],
  [99999, 100000, '>99.9%'],
  [1, 1, '100%'],
])('%i in %i is shown as %s', (top, bottom, shown) => expect(percent(fraction(top, bottom))).toBe(shown));

test('a chance and its opposite add up to 100% when both end in a half', () => {
  for (let halves = 21; halves < 180; halves += 2)
    expect(parseInt(percent(fraction(halves, 200))) + parseInt(percent(fraction(200 - halves, 200)))).toBe(100);
});
