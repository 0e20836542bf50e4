import { rollWithFaces } from '@shared/dice/real-dice';
import { rollDice } from '@shared/dice/roll';
import { expect, test } from 'vitest';

test.each([
  ['D20+5+D6', [17, 5], 27],
  ['1d20−2', [10], 8],
  ['2d6-1', [4, 3], 6],
  ['2d4kh1!', [4, 1, 3], 7],
  ['2d4!kh1', [4, 1, 3], 4],
  ['(2d6+3)*2', [1, 2], 12],
  ['2+3*4-1-1', [], 12],
  ['7/2', [], 3],
  ['-7/2', [], -4],
  ['0*-1', [], 0],
  ['d%', [100], 100],
  ['1W6', [4], 4],
  ['d66', [3, 5], 35],
  ['2d66kl+1', [3, 5, 2, 6], 27],
  ['d66ro', [1, 1, 4, 2], 42],
  ['2d6x', [6, 2, 1], 9],
  ['3d6k2', [1, 4, 5], 9],
  ['4dF', [-1, 0, 1, -1], -1],
  ['4d6kh3', [1, 5, 3, 6], 14],
  ['2d20kl', [15, 4], 4],
  ['4d6dl1', [2, 2, 3, 6], 11],
  ['4d6dh1', [2, 2, 3, 6], 7],
  ['2d6kh5', [2, 3], 5],
  ['2d6dl5', [2, 3], 0],
  ['{d10,d8,d6}kh2', [3, 8, 5], 13],
  ['2d6!', [6, 2, 6, 1], 15],
  ['d6!>=5', [5, 6, 4], 15],
  ['2d6!!kh1', [6, 5, 3], 9],
  ['d6ro1', [1, 1], 1],
  ['d6rr<3', [1, 2, 3], 3],
  ['3d6min2', [1, 2, 6], 10],
  ['3d6max5', [1, 5, 6], 11],
  ['3d10cs>=7', [6, 7, 10], 2],
  ['3d10cs>7', [6, 7, 10], 1],
  ['2d6[fire] # at the troll', [1, 2], 3],
])('%s with %j makes %i', (dice, faces, total) => expect(rollWithFaces(dice, faces).total).toBe(total));

test('every face is recorded in order, with what became of it', () => {
  expect(rollWithFaces('2d6ro1kh1[fire]', [1, 3, 5]).dice).toEqual([
    { sides: 6, face: 1, label: 'fire', dropped: true },
    { sides: 6, face: 3, label: 'fire', dropped: true },
    { sides: 6, face: 5, label: 'fire' },
  ]);
});

test('a dropped die is no part of a success', () => {
  expect(rollWithFaces('{2d6kh1}cs>3', [2, 5]).dice).toEqual([
    { sides: 6, face: 2, dropped: true },
    { sides: 6, face: 5, marked: true },
  ]);
});

test.each([
  ['1/(d6-6)', 'divides by zero'],
  ['d6!', 'at most 1,000 dice, explosions included'],
  ['d6rr6', 'at most 1,000 dice'],
  ['d6*1000000000', 'at most 1,000,000,000'],
  ['2d6min1000000000', 'at most 1,000,000,000'],
  ['{1000000000,d6}', 'at most 1,000,000,000'],
])('%s with nothing but sixes is refused', (dice, cause) => expect(() => rollDice(dice, () => 6)).toThrow(cause));
