import { expect, test } from 'vitest';
import { readRealDice } from '@shared/dice/real-dice';
import { asRead } from '../../src-renderer/console/prompt/totals';

test.each([
  ['12', false, 14],
  ['12', true, 12],
  [' 23 ', true, 23],
  ['=9', true, 9],
  ['Total 17', false, 17],
])('%j for d20+2, with totals %s, is %i', (typed, isTotal, total) => {
  expect(readRealDice('d20+2', asRead(typed, isTotal), 'anyTotal').total).toBe(total);
});

test('several faces stay faces, and an empty field is left to the app', () => {
  expect(['15 3', ''].map((typed) => asRead(typed, true))).toEqual(['15 3', '']);
});
