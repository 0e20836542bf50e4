import { attempt } from '@shared/base/refusal';
import { holds, numberOf, termOf, valueOf } from '@shared/dice/evaluate';
import { highestFace, lowestFace, type Term } from '@shared/dice/expression';
import { parseFormula, type Scope } from '@shared/dice/formula';
import { parseDice } from '@shared/dice/notation';
import { notationOf } from '@shared/dice/printing';
import { rollTerm } from '@shared/dice/roll';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyModifier, expression, seeded } from './expressions';

const known = new Map(Object.entries({ a: 3, b: -2, z: 0, h: 0.5, t: 'd8+a', loop: 'loop', list: [1, 'd4'], n: null }));
const scope: Scope = (name) => known.get(name.join('.'));

/** The total and the dice, or the refusal, for one run of faces. */
function thrown(term: Term, draws: number[]) {
  let used = 0;
  return attempt(() =>
    rollTerm(term, (sides) => {
      const lowest = lowestFace(sides);
      return lowest + ((draws[used % draws.length] + used++) % (highestFace(sides) - lowest + 1));
    }),
  );
}
const draws = fc.array(fc.nat(11), { minLength: 5, maxLength: 5 });

test('any text is either worked out or refused', () => {
  const pieces =
    `a b z h t loop list n @a x.y d w d6 2d4 dF % 0 1 7 0.5 . 999999999 kh dl ! !! x ro rr cs min max( ceil(
    floor( abs( pick( f( if then else and or not true " “ ' < >= = != ≠ + − * / ( ) { } , [ ] [x] # @ _ İ 🎲`.split(
      /\s+/,
    );
  const soup = fc
    .array(fc.tuple(fc.constantFrom(...pieces), fc.constantFrom('', ' ')), { maxLength: 8 })
    .map((all) => all.flat().join(''));
  const mistyped = fc
    .tuple(formula, fc.nat(40), fc.nat(2), soup)
    .map(([text, place, lost, extra]) => text.slice(0, place) + extra.slice(0, 3) + text.slice(place + lost));

  // `attempt` lets anything but a Refusal through, which fails the test.
  const survives = (text: string) => {
    attempt(() => parseDice(text));
    if (!attempt(() => parseFormula(text)).ok) return;
    attempt(() => [valueOf(text, scope), holds(text, scope)]);
    const number = attempt(() => numberOf(text, scope));
    if (number.ok) expect(Number.isFinite(number.value)).toBe(true);
    const term = attempt(() => termOf(text, scope));
    if (term.ok) parseDice(notationOf(term.value));
  };
  fc.assert(fc.property(fc.oneof(soup, mistyped, fc.string({ unit: 'binary' })), survives), seeded(3000));
});

test('dice roll alike as written, as printed, and as a formula', () => {
  const rollsAlike = (text: string, faces: number[]) => {
    const parsed = attempt(() => parseDice(text).term);
    if (!parsed.ok) return;
    expect(parseDice(notationOf(parsed.value)).term).toEqual(parsed.value);
    const roll = thrown(parsed.value, faces);
    if (roll.ok) expect(thrown(termOf(text, scope), faces)).toEqual(roll);
  };
  fc.assert(fc.property(expression(anyModifier), draws, rollsAlike), seeded(500));
});

const spaced = (...parts: (string | fc.Arbitrary<string>)[]) =>
  fc.tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part))).map((all) => all.join(' '));

const { formula } = fc.letrec<{ formula: string }>((tie) => {
  const inner = tie('formula');
  const sign = fc.constantFrom('+', '-', '*', '/');
  return {
    formula: fc.oneof(
      { maxDepth: 4, depthSize: 'large' },
      fc.constantFrom('d6', 'd6', 'd6', 'a', 'b', 'z', 'h', '1', '2', '1.25', 'd6[x]', '3[y]'),
      spaced('(', inner, sign, inner, sign, inner, ')'),
      spaced('(', inner, sign, inner, ')'),
      spaced('(', inner, fc.constantFrom('=', '!=', '<', '<=', '>', '>=', 'and', 'or'), inner, ')'),
      spaced(fc.constantFrom('(-', '(not', 'floor(', 'ceil(', 'abs('), inner, ')'),
      spaced(fc.constantFrom('floor(', 'ceil('), inner, sign, inner, ')'),
      spaced(fc.constantFrom('min(', 'max('), inner, ',', inner, ')'),
      spaced('(if a > z then', inner, 'else', inner, ')'),
    ),
  };
});

test('dice in a formula come to what their faces would as plain numbers, and print as they roll', () => {
  const agrees = (template: string, faces: number[]) => {
    // Each die has its own size, so that it shows the same face wherever it ends up in the term.
    const faceOf = (sides: number) => 1 + (faces[sides % faces.length] % 6);
    const each = (write: (sides: number) => string) => {
      let sides = 100;
      return template.replaceAll('d6', () => write(sides++));
    };
    const term = attempt(() =>
      termOf(
        each((sides) => `d${sides}`),
        scope,
      ),
    );
    const plain = attempt(() =>
      numberOf(
        each((sides) => `${faceOf(sides)}`),
        scope,
      ),
    );
    if (!term.ok || !plain.ok) return;
    for (const dice of [term.value, parseDice(notationOf(term.value)).term]) {
      const roll = attempt(() => rollTerm(dice, (sides) => faceOf(Number(sides))).total);
      // Every die is rolled, so one may divide by zero on the side of an `or` that plain numbers would skip.
      if (roll.ok) expect(roll.value).toBe(Math.floor(plain.value));
      else expect(roll.reason).toContain('divides by zero');
    }
  };
  fc.assert(fc.property(formula, draws, agrees), seeded(2000));
});
