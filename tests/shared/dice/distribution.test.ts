import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { attempt } from '@shared/base/refusal';
import { distributionOf } from '@shared/dice/distribution';
import { fraction, fractionInWords, plus, toNumber } from '@shared/dice/fraction';
import { parseDice } from '@shared/dice/notation';
import { chanceOf, meanOf } from '@shared/dice/tally';
import { everyThrow } from './every-throw';
import { anyModifier, expression, finiteModifier, seeded } from './expressions';

function odds(dice: string) {
  const result = distributionOf(dice);
  if (!result.ok) throw new Error(`${dice}: ${result.reason}`);
  return result.value;
}

const chance = (dice: string, total: number) =>
  fractionInWords(chanceOf(odds(dice).totals, (value) => value === total));
const refusal = (reason: RegExp) => ({ ok: false, reason: expect.stringMatching(reason) });

/** Each listed chance must lie between what rolling has found and that plus all it has not reached. */
function expectToMatchRolling(dice: string, effort?: number) {
  const { totals, beyond, mean } = odds(dice);
  const rolled = everyThrow(dice, effort);
  const listed = new Map(totals.outcomes);
  const outside = [...listed].filter(([total, ways]) => {
    const found = rolled.totals.get(total) ?? 0n;
    const scaled = ways * rolled.ways;
    return ways <= 0n || scaled < found * totals.ways || scaled > (found + rolled.unfinished) * totals.ways;
  });
  expect(outside).toEqual([]);
  expect([...listed.keys()]).toEqual([...listed.keys()].sort((a, b) => a - b));

  const unlisted = [...rolled.totals].reduce((all, [total, ways]) => (listed.has(total) ? all : all + ways), 0n);
  expect(unlisted * beyond.denominator <= beyond.numerator * rolled.ways).toBe(true);
  expect(
    plus(
      beyond,
      chanceOf(totals, () => true),
    ),
  ).toEqual(fraction(1));
  if (rolled.unfinished === 0n) {
    expect(beyond).toEqual(fraction(0));
    expect(mean).toEqual(meanOf({ outcomes: [...rolled.totals], ways: rolled.ways }, (total) => total));
  }
}

describe('known odds', () => {
  test.each([
    ['2d20kh1', '553/40'],
    ['4d6kh3', '15869/1296'],
    ['2d6ro1', '47/6'],
    ['d%', '101/2'],
    ['d66', '77/2'],
    ['4dF', '0'],
    ['d6rr<3', '9/2'],
    ['10d10cs>=7', '4'],
    ['-7/2', '-4'],
    // A run of d6 has 6/5 dice on average.
    ['d6!', '21/5'],
    ['3d6!!+2', '73/5'],
    ['d6!>=5', '21/4'],
    ['20-d6!', '79/5'],
    ['d6!*d6!', '441/25'],
    ['5d10!cs>=8', '5/3'],
    ['{d6!,d4!}', '113/15'],
    // 25/8 for the better die, which is a 4 seven times in 16 and then adds a run worth 10/3.
    ['2d4kh1!', '55/12'],
  ])('the mean of %s is %s', (dice, expected) => {
    const { mean } = odds(dice);
    expect(mean && fractionInWords(mean)).toBe(expected);
  });

  test('the best ten of 20d6 make 50 or more', () => {
    expect(chanceOf(odds('20d6kh10').totals, (total) => total >= 50)).toEqual(
      fraction(55175530169993n, 114254951251968n),
    );
  });

  test('totals far apart are listed without the gaps', () => {
    expect(odds('d2*1000000+d2').totals.outcomes.map(([total]) => total)).toEqual([1000001, 1000002, 2000001, 2000002]);
  });
});

describe('explosions', () => {
  test.each([
    ['d6!', 5, '1/6'],
    ['d6!', 6, '0'],
    ['d6!', 13, '1/216'],
    // 1 and 7 either way round, and 3+5, 4+4 and 5+3.
    ['2d6!', 8, '5/54'],
    ['10-d6!', 3, '1/36'],
    ['d6!!cs>=13', 1, '1/36'],
    ['d10!cs=1', 1, '1/9'],
    // A 6 comes before the first face that stops one time in five.
    ['d6!>=5kh1', 6, '1/5'],
    // Both at least 7, less both at least 8: (6/36)² − (5/36)².
    ['2d6!!kl1', 7, '11/1296'],
    ['{d8!,d6!}kh1', 1, '1/48'],
  ])('%s makes %i with a chance of %s', (dice, total, expected) => {
    expect(chance(dice, total)).toBe(expected);
  });

  test('what is left out is exactly the chance of passing the last total listed', () => {
    const { totals, beyond } = odds('d6!');
    const sixes = Math.ceil(Math.max(...totals.outcomes.map(([total]) => total)) / 6);
    expect(beyond).toEqual(fraction(1, 6 ** sixes));
    expect(toNumber(beyond)).toBeLessThan(0.001);
  });

  test.each(['4d6!kh3', '4d6!>=5kh3', '3d6!kl2', '2d6!!max10', '3d6!!cs>=8'])('%s leaves nothing out', (dice) => {
    expect(odds(dice)).toMatchObject({ beyond: fraction(0), mean: expect.anything() });
  });

  test('a mean that cannot be had is not guessed', () => {
    expect(odds('d6!/2').mean).toBeNull();
  });
});

describe('against every throw of the real roller', () => {
  test.each([
    '4d6kh3',
    '5d4dh1dl1',
    '3d4kh2ro1kl1',
    '2d6max3ro3min2',
    '{d10,d8,d6,d4}kh2',
    '{d6,d4,d6,2d4kh1+1}dl1kl2cs>2',
    '(2d6-7)/d3*dF',
    '2d4kh1!',
    '3d4!dl1',
    '2d5!>=4dh1kh2',
    '2d4ro1!kh2',
    '2d4!ro1kh2',
    '2d4!!kh1',
    '2d4!1!4',
    '2dF!<0',
    '12/d4!',
  ])('%s', (dice) => expectToMatchRolling(dice, 10_000));

  test.each([
    ['that always end', finiteModifier],
    ['that may explode or reroll without end', anyModifier],
  ])('random expressions %s', (_, modifier) => {
    const matchesRolling = (dice: string) => {
      fc.pre(attempt(() => parseDice(dice)).ok);
      const result = distributionOf(dice);
      if (result.ok) expectToMatchRolling(dice, 1500);
      else expect(result).toMatchObject(refusal(dice.includes('!') ? /by zero|still be rolled/ : /by zero/));
    };
    fc.assert(fc.property(expression(modifier), matchesRolling), seeded(150));
  });
});

describe('limits', () => {
  test.each([
    '12d20',
    '12d100',
    '12d20dl1',
    '12d20dh1',
    '12d20kh6',
    '12d20ro1min3dh2dl2',
    '12d20!',
    '12d6!kh3',
    '10d10!!kh5',
    '{d4,d6,d8,d10,d12,d20,d4,d6,d8,d10,d12,d20}kh6',
    '{d4,d6,d8,d10,d12,d20,d4,d6,d8,d10,d12,d20}dl1',
    '100d6',
    '1000d6kh1',
    'd10000',
  ])('%s is within reach', (dice) => expect(distributionOf(dice).ok).toBe(true));

  test.each(['1000d10000', '100d100kh50', 'd10000*d10000', '1000d10000!', 'd10000!>1kh1', 'd6!kh1000000000'])(
    '%s would take too long',
    (dice) => expect(distributionOf(dice)).toMatchObject(refusal(/too long to work out. It can still be rolled/)),
  );

  test.each([
    ['6/(d6-1)', /divide by zero/],
    ['1/dF', /divide by zero/],
    ['1/(d6!-31)', /divide by zero/],
    ['d6*1000000000', /at most 1,000,000,000/],
    ['d6!-d6!', /too many totals open.*still be rolled/],
    ['2d6+', /Expected a number or a die/],
  ])('%s is refused with its cause', (dice, cause) => expect(distributionOf(dice)).toMatchObject(refusal(cause)));

  test('a divisor that steps over zero is allowed', () => {
    expect(chance('6/(d2*2-3)', -6)).toBe('1/2');
  });
});
