import { holds, numberOf, termOf, valueOf } from '@shared/dice/evaluate';
import { isRandom } from '@shared/dice/expression';
import { nameKey, namesIn, parseFormula, type Scope } from '@shared/dice/formula';
import { diceInWords } from '@shared/dice/in-words';
import { parseDice } from '@shared/dice/notation';
import { notationOf } from '@shared/dice/printing';
import { describe, expect, test } from 'vitest';

const values = {
  level: 3,
  wits: 2,
  dex: -1,
  body: 8,
  none: 0,
  half: 0.5,
  'target.guard': 12,
  'target.has.prone': true,
  'showing.6': 2,
  'showing.-1': 4,
  spellresistance: 5,
  stärke: 4,
  kind: 'Undead',
  blank: '',
  nothing: null,
  empty: [],
  slots: [2, 3, 4],
  sheet: { a: 1 },
  trait: 'd8',
  weapon: 'd20+@dex',
  doubled: 'level * 2',
  motto: 'Fear? Never!',
  hen: 'egg + 1',
  egg: 'hen',
};
const known = new Map(Object.entries(values));
const scope: Scope = (name) => known.get(name.join('.'));

describe('names', () => {
  test('ignore case, spaces, underscores and hyphens', () => {
    const keys = ['spellResistance', 'spell_resistance', 'Spell Resistance', 'SPELL-RESISTANCE'].map(nameKey);
    expect(new Set(keys)).toEqual(new Set(['spellresistance']));
  });

  test.each(
    'dex will wits dragon df_bonus xp rank d6_bonus d w dfx_ max floor order iffy android Stärke 力 x2'.split(' '),
  )('%s is a name', (name) => expect(namesIn(`d6 + ${name} - 1`)).toEqual([[nameKey(name)]]));

  test.each(['d6', 'dF', 'd%', '1W6', 'w20', '2d6kh', '2d6 kh 1', '4 d 6', 'd6x', 'dFkh', 'd6rr1min2', 'd6!=6'])(
    '%s is dice',
    (dice) => expect(termOf(dice, scope)).toEqual(parseDice(dice).term),
  );

  test('are listed once each, from every branch', () => {
    expect(namesIn('if @A.b_c then a.BC + showing(6) else d(size)kh@keep + target.has("Held Fast") + @if')).toEqual([
      ['a', 'bc'],
      ['showing', '6'],
      ['size'],
      ['keep'],
      ['target', 'has', 'heldfast'],
      ['if'],
    ]);
    expect(namesIn(3)).toEqual([]);
  });
});

describe('values', () => {
  test.each([
    ['8 + 2 * level', 14],
    ['10 - @DEX', 11],
    ['target.guard + spell_resistance + STÄRKE', 21],
    ['showing(6) + showing(-1) + target.has(“Prone”)', 7],
    ['7 / 2', 3],
    ['-7 / 2', -4],
    ['ceil(7 / 2)', 4],
    ['ceil(level / 2 + level / 2)', 3],
    ['floor(level / 2 * 2)', 3],
    ['ceil(0.1 * 30)', 3],
    ['ceil(1 / 2) + 1 / 2', 1],
    ['level * 0.5', 1.5],
    ['min(level, wits, 9) + max(dex, 0) + abs(dex)', 3],
    ['pick(level, 10, 20, 30, 40)', 30],
    ['pick(none, 10, 20) + pick(9, 1, 2)', 12],
    ['pick(wits, slots)', 3],
    ['if level > 5 then 1 else if level > 2 then 2 else 3', 2],
    ['1 + if none then 10 else 20', 21],
    ['nothing + blank + true + (level = 3)', 2],
    ['doubled + 1', 7],
    ['{level, wits, 7}cs>=3 + 2[luck]', 4],
    ['(none)d6 + 1 # no dice', 1],
    [0.5, 0.5],
    [true, 1],
  ])('%s is %d', (formula, number) => expect(numberOf(formula, scope)).toBe(number));

  test.each([
    ['level == 3 and wits != 3 and dex < 0 and level ≥ 3 and wits ≤ 2 and wits ≠ 1', true],
    ['not level = 3', false],
    ['true or false and false', true],
    ['otherwise', true],
    [`kind = "undead" and kind = ‘UNDEAD’ and kind != 'beast' and nothing != "beast" and nothing = ""`, true],
    ['level = "high"', false],
    ['doubled = 6 and 0.1 + 0.2 = 0.3', true],
    ['none or blank or nothing or empty or false', false],
    ['slots and kind and sheet', true],
    ['none and unknown', false],
    ['level or unknown', true],
    ['if level then true else unknown', true],
    [false, false],
  ])('%s is %s', (formula, truth) => expect(holds(formula, scope)).toBe(truth));

  test('a lone name gives what the scope has, untouched', () => {
    for (const name of ['slots', 'sheet', 'trait', 'nothing'] as const) expect(valueOf(name, scope)).toBe(values[name]);
    expect(valueOf('if wits then "Keen Eyes" else kind', scope)).toBe('Keen Eyes');
  });
});

describe('dice', () => {
  test.each([
    ['2d6 + level + 0', '2d6+3'],
    ['d20 + -1', 'd20-1'],
    ['level + d20 + dex - wits', 'd20'],
    ['10 - d6', '10-d6'],
    ['d20 - (d4 - wits + d6)', 'd20-d4-d6+2'],
    ['d@body', 'd8'],
    ['@wits d6 + level d4 + (level+1)d8', '2d6+3d4+4d8'],
    ['2d(body)kh1', '2d8kh'],
    ['10d10cs>=(body) + 2d10cs>=body', '10d10cs>=8+2d10cs>=8'],
    ['4d6kh(level)', '4d6kh3'],
    ['4dFcs>(dex)', '4dFcs>(-1)'],
    ['d(body)!', 'd8!'],
    ['none d6 + d4', 'd4'],
    ['2d6[fire] + level[cold] + 1', '2d6[fire]+3[cold]+1'],
    ['trait[hope] + weapon[fear]', 'd8[hope]+(d20-1)[fear]'],
    ['2 * weapon', '(d20-1)*2'],
    ['pick(wits, d4, "d6", d8)', 'd6'],
    ['max(1, d4-1)', '{1,d4-1}kh'],
    ['min(d6, level)', '{d6,3}kl'],
    ['max(2, 2d10 + 4)', '2d10+4'],
    ['min(d6, 6)', 'd6'],
    ['max(1, d10 - 1)', '{1,d10-1}kh'],
    ['ceil(d6 / 2)', '(d6+1)/2'],
    ['2d6 * half', '2d6/2'],
    ['abs(-d6)', 'd6'],
    ['d6 >= 5', '{d6}cs>=5'],
    ['5 <= d6', '{d6}cs>=5'],
    ['d6! >= 5', '{d6!}cs>=5'],
    ['d6 > d8', '{d6-d8}cs>0'],
    ['level * half', '1'],
    [-2, '-2'],
  ])('%s is %s', (formula, notation) => expect(notationOf(termOf(formula, scope))).toBe(notation));

  test('no dice are the number 0', () => {
    expect(termOf('(level - 3)d6', scope)).toEqual({ kind: 'number', value: 0 });
    expect(['0d6', '{1,2}kh', '1+{d6}'].map((dice) => isRandom(parseDice(dice).term))).toEqual([false, false, true]);
  });

  test.each([
    ['max(1, d4-1)', 'a pool of 1 and 1d4 minus 1, keeping the highest 1'],
    ['2*ceil(d6/2)', '2 times ((1d6 plus 1) divided by 2, rounded down)'],
    ['(1+2)d(2*3)', '3d6'],
  ])('the tray reads %s as %s', (dice, words) => expect(diceInWords(dice)).toBe(words));

  test.each(['5d10>7', '5d10 > 7'])('the tray does not guess at %s', (dice) =>
    expect(() => parseDice(dice)).toThrow('Dice tools disagree'),
  );
});

describe('refusals', () => {
  test.each([
    ['', 'Type a formula'],
    ['level +', 'Expected a number, a die or a name after “level +”'],
    ['level wits', '“wits” at character 7'],
    ['if level then 1', 'Expected “else”'],
    ['1 + and', '“and” at character 5'],
    ['kind = "undead', 'a closing quote'],
    ['1 < level < 5', '“and” or “or” between two comparisons'],
    ['round(level / 2)', '“round” is none of min, max, floor, ceil, abs or pick'],
    ['pick(level)', 'a place and a list'],
    ['5d10>7', '5d10cs>7 or 5d10cs>=7'],
    ['5d10>level', '5d10cs>level or 5d10cs>=level'],
    ['2d6x@level', '2d6*@level to multiply'],
    ['d0 + level', 'at least one side'],
    ['d1! + level', 'would never stop'],
    ['1001d6', 'at most 1,000 dice'],
    ['x'.repeat(501), '500 characters'],
    [`${'abs('.repeat(21)}1${')'.repeat(21)}`, '20 deep'],
    [NaN, 'no number'],
  ])('reading %s: %s', (formula, cause) => expect(() => parseFormula(formula)).toThrow(cause));

  test.each([
    ['d20 + @Target.Luck', '“@Target.Luck” has no value here.'],
    ['hen', 'A formula depends on itself: hen → egg → hen.'],
    ['motto + 1', '“motto” is neither a number nor dice'],
    ['slots + 1', '“slots” is a list'],
    ['level / none', 'divides by zero'],
    ['1000000000 * level', 'at most 1,000,000,000'],
    ['dex d6', 'no rolling -1 dice'],
    ['d(none)', 'at least one side'],
    ['d(wits - 1)!', 'd(wits - 1)! would never stop'],
    ['4d6kh(dex)', 'cannot keep -1'],
    ['(level * 200)d6 + 401d6', 'at most 1,000 dice, not 1,001'],
    ['(d4)d6', 'cannot have dice in it, and has d4'],
    ['if d6 > 3 then 1 else 2', 'The condition of an “if” cannot have dice'],
    ['pick(d4, 1, 2)', 'The place in a “pick” cannot have dice'],
    ['abs(d6 - d6)', 'either side of 0'],
  ])('working out %s: %s', (formula, cause) => expect(() => termOf(formula, scope)).toThrow(cause));

  test.each([valueOf, numberOf, holds])('a plain value has no dice', (workOut) =>
    expect(() => workOut('trait + 1', scope)).toThrow('“trait + 1” cannot have dice in it, and has d8.'),
  );

  test('names that multiply without a loop are stopped', () => {
    const fanned: Scope = ([name = '']) => (name.length > 8 ? 1 : Array(40).fill(`${name}a`).join('+'));
    expect(() => numberOf('a', fanned)).toThrow('at most 200 others');
    expect(() => numberOf('a', ([name]) => `${name}a`)).toThrow('at most 10 deep');
  });
});
