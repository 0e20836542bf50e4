import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { attempt } from '@shared/base/refusal';
import { distributionOf } from '@shared/dice/distribution';
import { highestFace } from '@shared/dice/expression';
import { diceInWords } from '@shared/dice/in-words';
import { parseDice, withVariables } from '@shared/dice/notation';
import { rollWithFaces } from '@shared/dice/real-dice';
import { rollDice } from '@shared/dice/roll';
import { anyModifier, expression, seeded } from './expressions';

describe('spelling', () => {
  test.each([
    ['4D6KH3', '4d6kh3'],
    [' 4 d 6\tkh 3 + 1 ', '4d6kh3+1'],
    ['4d6k3', '4d6kh3'],
    ['2d20kl', '2d20kl1'],
    ['4d6dl', '4d6dl1'],
    ['D%', '1d100'],
    ['4Df', '4dF'],
    ['1W6', '1d6'],
    ['w20+3W6kh2', 'd20+3d6kh2'],
    ['２Ｄ６＋１', '2d6+1'],
    ['d6X', 'd6!=6'],
    ['d6x>=5', 'd6!>=5'],
    ['d6RO', 'd6ro1'],
    ['d20 − 2 – 1 × 3', 'd20-2-1*3'],
  ])('%s is %s', (written, plain) => expect(parseDice(written)).toEqual(parseDice(plain)));

  test('labels and comments keep their own case and signs', () => {
    expect(parseDice('2D6[Fire × 2] # Ana’s D6 – again')).toMatchObject({
      term: { label: 'Fire × 2' },
      comment: 'Ana’s D6 – again',
    });
  });
});

describe('refusals', () => {
  test.each([
    ['d6r1', 'd6ro1', 'd6rr1'],
    ['1+2d6r<3', '2d6ro<3', '2d6rr<3'],
    ['5d10>7', '5d10cs>7', '5d10cs>=7'],
    ['{d6,d8}<=3', '{d6,d8}cs<3', '{d6,d8}cs<=3'],
    ['2d6x2', '2d6*2', '2d6!2'],
  ])('%s is answered with %s and %s', (written, ...spellings) => {
    for (const spelling of spellings) {
      expect(() => parseDice(written)).toThrow(` ${spelling} `);
      expect(() => parseDice(spelling)).not.toThrow();
    }
  });

  test.each([
    ['d1!', 'every face explodes'],
    ['d6!!>0', 'every face explodes'],
    ['d2rr<3', 'every face is rerolled'],
    ['1d0', 'at least one side'],
    ['2d6+', 'Expected a number or a die after “2d6+”'],
    ['', 'Type some dice'],
    ['2d6 fire', '“fire” at character 5'],
    ['2d6+?', '“?” at character 5'],
    ['1.5', '“.5” at character 2'],
    ['(2d6', 'Expected “)”'],
    ['2d6[fire', 'Expected “]”'],
    ['{d6,d8}!', '“!” at character 8'],
    ['5d10cs', 'a target'],
    ['5d10cs>7kh1', 'must be the last'],
    ['999999d6', 'at most 1,000 dice'],
  ])('%s: %s', (written, cause) => expect(() => parseDice(written)).toThrow(cause));

  const nested = (depth: number) => `${'('.repeat(depth)}1${')'.repeat(depth)}`;
  test.each([
    ['1,000 dice', '500d6+500d6', '500d6+501d6'],
    ['10,000 sides', 'd10000', 'd10001'],
    ['500 characters', 'd6'.padEnd(500), 'd6'.padEnd(501)],
    ['20 deep', nested(20), nested(21)],
    ['1,000,000,000', '1000000000', '1000000001'],
  ])('the limit is %s', (limit, within, past) => {
    expect(() => parseDice(within)).not.toThrow();
    expect(() => parseDice(past)).toThrow(limit);
  });
});

test.each([
  ['4d6kh3+2', '4d6, keeping the highest 3, plus 2'],
  ['2d4kh1!', '2d4, keeping the highest 1, then exploding on 4'],
  ['(2d6+3)*2', '(2d6 plus 3) times 2'],
  ['1W6', '1d6'],
  ['d66', '1d66 (two d6, as tens and ones)'],
  ['7/2', '7 divided by 2, rounded down'],
  ['d%-dF+4dF', '1d100 minus 1 Fate die plus 4 Fate dice'],
  ['{d10,d8,d6}dl1', 'a pool of 1d10, 1d8 and 1d6, dropping the lowest 1'],
  ['d6ro1rr<3', '1d6, rerolling 1 once, then always rerolling less than 3'],
  ['d6!!>4min2max9', '1d6, compounding on more than 4, then each at least 2, then each at most 9'],
  ['5d10cs>=7', '5d10, counting 7 or more as a success'],
  ['2d6[fire] # Burning hands', '2d6 (fire), for “Burning hands”'],
])('%s is echoed as “%s”', (written, words) => expect(diceInWords(written)).toBe(words));

describe('variables', () => {
  test('are filled in by name, in any case', () => {
    const values: Record<string, number> = { body: 8, dexterity: -1 };
    expect(withVariables('d@body+@Dexterity', (name) => values[name])).toBe('d8-1');
    expect(() => withVariables('d20+@luck', (name) => values[name])).toThrow('@luck has no value');
  });

  test.each([
    ['10+@x', 7],
    ['10-@x', 13],
    ['-@x', 3],
    ['2*-@x', 6],
    ['10+@x/2', 8],
    ['10-@x/2', 12],
  ])('%s is %i when x is −3', (formula, total) => {
    expect(
      rollWithFaces(
        withVariables(formula, () => -3),
        [],
      ).total,
    ).toBe(total);
  });
});

test('any text is either understood or refused', () => {
  const pieces =
    'd D W d66 d6 2d4 dF % 0 1 7 99999999999 k kh dl ! !! x r ro rr min max cs < >= = + − * / ( ) { } , [ ] # İ 🎲';
  const soup = fc.array(fc.constantFrom(' ', ...pieces.split(' ')), { maxLength: 8 }).map((all) => all.join(''));
  const mistyped = fc
    .tuple(expression(anyModifier), fc.nat(20), fc.nat(2), soup)
    .map(([text, place, lost, extra]) => text.slice(0, place) + extra.slice(0, 2) + text.slice(place + lost));

  // `attempt` lets anything but a Refusal through, which fails the test.
  const survives = (text: string) => {
    if (!attempt(() => parseDice(text)).ok) return;
    expect(diceInWords(text)).not.toMatch(/undefined|NaN/);
    const roll = attempt(() => rollDice(text, highestFace));
    if (roll.ok) expect(Number.isSafeInteger(roll.value.total)).toBe(true);
    distributionOf(text);
  };
  fc.assert(fc.property(fc.oneof(soup, mistyped, fc.string({ unit: 'binary' })), survives), seeded(2000));
});
