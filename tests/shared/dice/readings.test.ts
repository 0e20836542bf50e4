import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { attempt } from '@shared/base/refusal';
import { distributionOfTerm } from '@shared/dice/distribution';
import { facesOf, type Sides } from '@shared/dice/expression';
import { fractionInWords, toNumber } from '@shared/dice/fraction';
import { parseDice } from '@shared/dice/notation';
import { jointOf } from '@shared/dice/odds/readings';
import { isReading, readingsOf, type Readings, type Throw } from '@shared/dice/readings';
import { rollWithFaces } from '@shared/dice/real-dice';
import type { Die } from '@shared/dice/roll';
import { chanceOf, meanOf, viewedAs } from '@shared/dice/tally';
import { anyModifier, expression, finiteModifier, handful, seeded } from './expressions';

/** `dice | beside`. A label that begins with X is apart. */
function throwOf(text: string): Throw {
  const [dice = '', beside] = text.split('|');
  return { dice: parseDice(dice).term, beside: beside ? parseDice(beside).term : null, apart: ['x', 'xtra'] };
}

const read = (text: string, faces: number[], wanted: string[]) =>
  readingsOf(throwOf(text), rollWithFaces(text.replace('|', '+'), faces).dice, wanted);

describe('reading thrown dice', () => {
  test.each<[string, number[], Readings]>([
    ['4d6kh2', [2, 5, 2, 6], { natural: 11, highest: 6, lowest: 2, alike: 2, doubles: 1, 'showing.2': 2, spare: 6 }],
    ['d8+d4', [3, 4], { alike: 1, doubles: 0, spare: 0, 'showing.1': 0 }],
    ['d8+d4|d6[Dragon]', [3, 4, 3], { natural: 7, doubles: 1, dragon: 3, 'showing.3': 2 }],
    ['d6|d10[A]+d10[B]', [4, 9, 1], { natural: 4, highest: 4, lowest: 4, a: 9, b: 1 }],
    ['2d6+d6[X]', [1, 5, 1], { natural: 7, doubles: 0, 'showing.1': 1, x: 1 }],
    ['d6+(d4+d8)[X-tra]', [2, 2, 7], { alike: 1, highest: 7, xtra: 9 }],
    ['{d12,d6,d8}kh2', [5, 5, 5], { natural: 10, spare: 12 }],
    ['{d6,d12,d8}dl1', [5, 5, 5], { spare: 12 }],
    ['{d12,d6,d8}kh2', [6, 5, 5], { spare: 8 }],
    ['2d6ro1', [1, 4, 4], { natural: 8, lowest: 4, alike: 2, 'showing.1': 0, spare: 0 }],
    ['{d8!![Trait],d6!![Wild Die]}kh', [7, 6, 6, 1], { natural: 13, trait: 7, wilddie: 13, highest: 7, spare: 8 }],
    ['2d6min3', [1, 2], { natural: 6, highest: 2, doubles: 0 }],
    ['d6[Fire]-d4[Fire]', [5, 2], { natural: 3, fire: 7 }],
    ['2d6!!', [6, 1, 1], { 'showing.1': 1, 'showing.7': 1, doubles: 0 }],
    ['3dF', [-1, -1, 0], { highest: 0, lowest: -1, 'showing.-1': 2 }],
  ])('%s showing %j', (text, faces, expected) => {
    expect(read(text, faces, Object.keys(expected))).toEqual(expected);
  });

  test('bonus dice are ignored, and missing or wrong ones refused', () => {
    const { dice } = rollWithFaces('2d6+d4', [3, 2, 3]);
    expect(readingsOf(throwOf('2d6'), dice, ['natural', 'doubles'])).toEqual({ natural: 5, doubles: 0 });
    expect(() => readingsOf(throwOf('2d6'), [], ['natural'])).toThrow(/d6 is missing/);
    expect(() => readingsOf(throwOf('3d6'), dice, ['natural'])).toThrow('Die 3 should be a d6, not a d4.');
  });

  test('only the built-in names and the labels are readings', () => {
    const thrown = throwOf('{d12[Hope],d4}kh|d12[Fear]');
    const names = ['natural', 'spare', 'showing.12', 'hope', 'fear', 'dragon', 'showing', 'showing.x', 'constructor'];
    expect(names.filter((name) => isReading(name, thrown))).toEqual(names.slice(0, 5));
    expect(() => readingsOf(thrown, [], ['dragon'])).toThrow(/no reading called “dragon”/);
    expect(() => jointOf(thrown, ['dragon'])).toThrow(/no reading called “dragon”/);
  });
});

const keyOf = (readings: Readings) => JSON.stringify(Object.entries(readings).sort());

/** Reads every sequence of faces, shortest first, until `effort` is spent. */
function byThrowing(thrown: Throw, wanted: string[], effort: number) {
  const ways = 12n ** 60n;
  const found = new Map<string, bigint>();
  const queue = [{ dice: [] as Die[], share: ways }];
  let unfinished = ways;
  for (const [place, { dice, share }] of queue.entries()) {
    if (place >= effort || dice.length >= 30) break;
    const result = attempt(() => readingsOf(thrown, dice, wanted));
    if (result.ok) {
      found.set(keyOf(result.value), (found.get(keyOf(result.value)) ?? 0n) + share);
      unfinished -= share;
      continue;
    }
    const missing = /d(\w+) is missing/.exec(result.reason)?.[1];
    if (!missing) throw new Error(result.reason);
    const sides: Sides = missing === 'F' ? missing : Number(missing);
    const faces = facesOf(sides);
    for (const face of faces) queue.push({ dice: [...dice, { sides, face }], share: share / BigInt(faces.length) });
  }
  return { found, ways, unfinished };
}

/** The two counts of each outcome may differ only by what the other has left unfinished. */
function expectToMatchThrowing(text: string, names: string[], effort: number) {
  const thrown = throwOf(text);
  const wanted = names.filter((name) => isReading(name, thrown));
  const result = attempt(() => jointOf(thrown, wanted));
  fc.pre(result.ok || !/too long|by zero|too many/.test(result.reason));
  const { outcomes, ways } = jointOf(thrown, wanted);
  const listed = new Map(outcomes.map(([readings, count]) => [keyOf(readings), count]));
  const unlisted = outcomes.reduce((rest, [, count]) => rest - count, ways);
  const rolled = byThrowing(thrown, wanted, effort);
  const wrong = [...listed.keys(), ...rolled.found.keys()].filter((key) => {
    const gap = (listed.get(key) ?? 0n) * rolled.ways - (rolled.found.get(key) ?? 0n) * ways;
    return listed.get(key) === 0n || gap > rolled.unfinished * ways || -gap > unlisted * rolled.ways;
  });
  expect(wrong).toEqual([]);
  expect(listed.size).toBe(outcomes.length);
  expect(unlisted >= 0n && unlisted * 10n <= ways).toBe(true);
  if (!/!|rr/.test(text)) expect(unlisted).toBe(0n);
}

describe('the joint odds of readings', () => {
  const chance = (text: string, some: Readings) =>
    chanceOf(jointOf(throwOf(text), Object.keys(some)), (readings) => keyOf(readings) === keyOf(some));

  test.each<[string, Readings, string]>([
    ['d12[Hope]+d12[Fear]', { doubles: 1 }, '1/12'],
    ['d12[Hope]+d12[Fear]', { natural: 13, hope: 9, fear: 4 }, '1/144'],
    ['2d6|d6[Dragon]', { doubles: 1 }, '4/9'],
    ['3d6kh', { natural: 6, 'showing.6': 2 }, '5/72'],
    ['2d6kl', { natural: 6 }, '1/36'],
    ['5d6', { alike: 5 }, '1/1296'],
    // The d8 is kept only when it is higher: 7+6+5+4 throws in 32.
    ['{d8,d4}kh', { spare: 4 }, '11/16'],
    ['2d6ro1', { 'showing.1': 2 }, '1/1296'],
    ['{d8!![Trait],d6!![Wild]}kh', { natural: 9, trait: 9, wild: 1 }, '1/384'],
  ])('%s gives %j with chance %s', (text, some, expected) => {
    expect(fractionInWords(chance(text, some))).toBe(expected);
  });

  const SHOWING = [1, 2, 3, 4, 5, 6].map((face) => `showing.${face}`);
  const MIXED = 'd4,d4[X],d6,d6,d6[X],d8[A],d8,d8[X],d10,d10[B],d12,d12[X]';
  test.each([
    [`{${MIXED}}kh2`, ['showing.1', 'spare']],
    [`{${MIXED}}kh3`, ['showing.1', 'spare']],
    ['{d4,d4,d6,d6,d8,d8,d10,d10,d12,d12,d20,d20}kh|d6[Dragon]', ['doubles', 'dragon']],
    ['d20+d12+d10+d8+d4+d6[Dragon]', ['doubles', 'dragon']],
    ['3d6+1d6[Cantrip]', ['highest', ...SHOWING]],
    ['30d10kh1', ['showing.10']],
    ['20d10', ['showing.1']],
    ['6d6kh', ['showing.6']],
    ['d6|d10[A]+d10[B]', ['a', 'b', 'doubles']],
    ['10d10cs>=7', ['showing.1', 'showing.10']],
  ])('%s is within the budget for %j, and agrees with the odds of its total', (text, wanted) => {
    const thrown = throwOf(text);
    const joint = viewedAs(jointOf(thrown, ['natural', ...wanted]), ({ natural }) => natural ?? NaN);
    const { totals } = distributionOfTerm(thrown.dice);
    expect(joint.outcomes.map(([total, ways]) => [total, ways * totals.ways])).toEqual(
      totals.outcomes.map(([total, ways]) => [total, ways * joint.ways]),
    );
  });

  test('exploding dice leave little out', () => {
    const joint = jointOf(throwOf('5d10!cs>=8'), ['natural', 'showing.1']);
    expect(toNumber(chanceOf(joint, () => true))).toBeGreaterThan(0.999);
    // Each die's run stops on one of nine faces.
    expect(toNumber(meanOf(joint, (readings) => readings['showing.1'] ?? NaN))).toBeCloseTo(5 / 9, 2);
  });

  test.each([
    ['100d100', ['natural', 'alike']],
    ['1000d6kh500', ['natural', 'showing.1']],
    ['1000d10000', ['highest', 'lowest']],
    ['20d10!kh3', ['natural', 'doubles']],
  ])('%s is refused for %j, each time', (text, wanted) => {
    expect(() => jointOf(throwOf(text), wanted)).toThrow(/too long/);
    expect(() => jointOf(throwOf(text), wanted)).toThrow(/too long/);
  });

  const oneOf = fc.constantFrom;
  const joined = (...parts: fc.Arbitrary<string>[]) => fc.tuple(...parts).map((all) => all.join(''));
  const label = oneOf('', '', '[A]', '[B]', '[X]');
  const die = joined(oneOf('d2', 'd3', 'd4', 'd4', 'd3', 'dF', '2', 'd2ro1'), label);
  const list = (separator: string, maxLength: number) =>
    fc.array(die, { minLength: 1, maxLength }).map((all) => all.join(separator));
  const keep = oneOf('kh', 'kh2', 'kh3', 'kl', 'kl2', 'dl', 'dh', 'dh dl', 'kh0', 'kh9', 'kh2cs>=3', 'cs>=2', '');
  const pool = joined(oneOf('{', '{', '-{', 'd2+{'), list(',', 4), oneOf('}'), keep, label);
  const beside = fc.oneof(oneOf(''), joined(oneOf('|', '|2d2kh+'), die));
  const names = fc.subarray(
    ['natural', 'highest', 'lowest', 'alike', 'doubles', 'showing.1', 'showing.3', 'spare', 'a', 'b', 'x'],
    { minLength: 1 },
  );

  test.each([
    ['pools and sums', fc.oneof(pool, pool, list('+', 4), list('-', 3)), 150],
    ['any dice that end', joined(expression(finiteModifier), label), 80],
    ['dice that may not', joined(handful(anyModifier, 2), label), 60],
  ])('%s match every throw through the roller', (_, dice, runs) => {
    fc.assert(
      fc.property(joined(dice, beside), names, (text, wanted) => {
        fc.pre(attempt(() => throwOf(text)).ok);
        expectToMatchThrowing(text, wanted, 1500);
      }),
      seeded(runs),
    );
  });
});
