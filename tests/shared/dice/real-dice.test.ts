import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { attempt } from '@shared/base/refusal';
import { boundsOf } from '@shared/dice/bounds';
import { parseDice } from '@shared/dice/notation';
import { facesSoFar, readRealDice, rollWithFaces } from '@shared/dice/real-dice';
import { everyThrow } from './every-throw';
import { anyModifier, expression, seeded } from './expressions';

describe('typed dice', () => {
  test.each([
    ['3d6', '4 4 2', [4, 4, 2], 10],
    ['3d6', ' 4, 4,2 ', [4, 4, 2], 10],
    ['d20+5', '17', [17], 22],
    ['4dF', '+ − 0 -1', [1, -1, 0, -1], -1],
    ['d6!', '6 2', [6, 2], 8],
    ['d10', '0', [10], 10],
    ['3d10', '0 10 1', [10, 10, 1], 21],
    ['d10!', '0 3', [10, 3], 13],
    ['d100', '00 2', [2], 2],
    ['d100', '00 0', [100], 100],
    ['d100', '10 0', [10], 10],
    ['d%', '40 2', [42], 42],
    ['d100', '4 2', [42], 42],
    ['d100', '00', [100], 100],
    ['d100', '07', [7], 7],
    ['2d100', '40 2', [40, 2], 42],
    ['2d100kl', '40 2 00 7', [42, 7], 7],
    ['d100+d10', '40 2', [40, 2], 42],
    ['d100+d10', '40 2 0', [42, 10], 52],
    ['d100!>95', '97 5', [97, 5], 102],
    ['d66', '3 5', [3, 5], 35],
    ['d66+1', '35', [3, 5], 36],
    ['1W6', '4', [4], 4],
    ['2d6', '４　２', [4, 2], 6],
    ['3d6+1', '10', [], 10],
    ['d20+5', '= 22', [], 22],
    ['2d6max3ro3', '12', [], 12],
    ['2d20kh+4', '14 9', [14, 9], 18],
    ['2d20kh+4', 'Total 14', [], 14],
    ['2d20kh+4', '=14', [], 14],
    ['2d20kh+4', '22', [], 22],
    ['2d20kl', '14', [], 14],
    ['4d6kh3+1', '5', [], 5],
  ])('%s typed as “%s”', (dice, typed, faces, total) => {
    expect(readRealDice(dice, typed)).toMatchObject({ dice: faces.map((face) => ({ face })), total, typed: true });
  });

  test.each([
    ['d6', '7', 'A d6 cannot show 7'],
    ['d8+d6', '7 7', 'A d6 cannot show 7'],
    ['d6', '0', 'A d6 cannot show 0'],
    ['d20', '0', 'A d20 cannot show 0'],
    ['d100', '45 2', 'The tens of a d100 cannot show 45'],
    ['d100', '40 12', 'The ones of a d100 cannot show 12'],
    ['d100', '40 2 1', 'takes 2 faces, not 3'],
    ['d66', '37', 'A d6 cannot show 7'],
    ['d66', '3', 'needs another face'],
    ['d66', '=10', 'the least is 11'],
    ['2d6', '35 1', 'A d6 cannot show 35'],
    ['3d6', '4 4', 'needs another face'],
    ['d6!', '6', 'needs another face'],
    ['2d6', '1 2 3', 'takes 2 faces, not 3'],
    ['2d6', '13', 'the most is 12'],
    ['2d6', '1', 'the least is 2'],
    ['2d6!', '1', 'the least is 2'],
    ['2d6', '=4 4', 'A total is one number'],
    ['2d6', '4=4', 'is not a face'],
    ['d6', '2.5', 'is not a face'],
    ['d6', ' ', 'Type the faces'],
  ])('%s typed as “%s” is refused', (dice, typed, cause) => expect(() => readRealDice(dice, typed)).toThrow(cause));

  test.each([
    ['2d20kh+4', 14, 18],
    ['2d20kh+4', 20, 24],
    ['2d20kh+4', 2, 6],
    ['2d20kl-1', 14, 13],
    ['5d10kh+2', 9, 11],
    ['{d8,d6}kh+1', 7, 8],
  ])('%s keeps one die, so a lone %d is refused, with the total that it would make', (dice, lone, total) => {
    expect(() => readRealDice(dice, `${lone}`)).toThrow(`“total ${total}”`);
    expect(() => readRealDice(dice, `${lone}`, 'anyTotal')).toThrow(`“total ${total}”`);
  });

  test('a total will not do for a rule that reads the faces', () => {
    expect(() => readRealDice('2d6', '=7', 'faces')).toThrow('need each face');
    expect(() => readRealDice('2d6', '5', 'faces')).toThrow('needs another face');
  });

  test('a total that the dice cannot make is taken where any will do', () => {
    expect(readRealDice('2d6', '40', 'anyTotal').total).toBe(40);
  });

  test.each([
    ['3d10', '0 4', [10, 4, undefined]],
    ['2d6', '9 4', [undefined, 4]],
    ['d100', '00 2', [2]],
    ['d66', '35', [3, 5]],
  ])('while %s is typed as “%s”, its dice show %j', (dice, typed, faces) => {
    expect(facesSoFar(dice, typed)).toEqual(faces);
  });

  test.each([2.5, NaN])('%d is not a face', (face) => expect(() => rollWithFaces('d6', [face])).toThrow('cannot show'));
});

describe('bounds', () => {
  test.each([
    ['2d6+3', 5, 15],
    ['4d6kh3', 3, 18],
    ['d4-d6', -5, 3],
    ['4dF*-2', -8, 8],
    ['d20/3', 0, 6],
    ['2d6min2max5', 4, 10],
    ['5d10cs>7', 0, 5],
    ['{d10,d8,d6}kl2', 2, 14],
    ['2d6!', 2, Infinity],
    ['4d6!kh3', 3, 18],
  ])('%s lies from %d to %d', (dice, least, most) => expect(boundsOf(parseDice(dice).term)).toEqual({ least, most }));

  test('no throw passes them', () => {
    const staysWithin = (dice: string) => {
      const rolled = attempt(() => everyThrow(dice, 300));
      if (!rolled.ok) return;
      const { least, most } = boundsOf(parseDice(dice).term);
      expect([...rolled.value.totals.keys()].filter((total) => !(total >= least && total <= most))).toEqual([]);
    };
    fc.assert(fc.property(expression(anyModifier), staysWithin), seeded(200));
  });
});
