// Small random expressions that between them use every part of the notation.
import fc from 'fast-check';

/** The same cases on every run. FUZZ_RUNS asks for more of them. */
export const seeded = (runs: number) => ({ seed: 20, numRuns: Number(process.env.FUZZ_RUNS ?? runs) });

const joined = (...parts: fc.Arbitrary<string | number>[]) => fc.tuple(...parts).map((all) => all.join(''));
const upTo = (max: number) => fc.integer({ min: 0, max });
const oneOf = fc.constantFrom;

const condition = joined(oneOf('', '<', '<=', '>', '>='), upTo(4));
const selection = joined(oneOf('kh', 'kl', 'dh', 'dl'), oneOf(1, 1, 2, 2, 3, 0));
const counting = fc.oneof(oneOf(''), oneOf(''), joined(oneOf('cs'), condition));

export const finiteModifier = fc.oneof(selection, joined(oneOf('ro'), condition), joined(oneOf('min', 'max'), upTo(4)));

export const anyModifier = fc.oneof(
  finiteModifier,
  selection,
  oneOf('!', '!', '!!', 'rr'),
  joined(oneOf('!', '!!', 'rr'), condition),
);

const chain = (modifier: fc.Arbitrary<string>, maxLength: number) =>
  fc.array(modifier, { maxLength }).map((all) => all.join(' '));

export const handful = (modifier: fc.Arbitrary<string>, mostDice = 3) =>
  joined(
    oneOf(...[1, 2, 2, 3, 0].filter((count) => count <= mostDice)),
    oneOf('d2', 'd3', 'd4', 'dF'),
    chain(modifier, 3),
    counting,
  );

export function expression(modifier: fc.Arbitrary<string>) {
  const part = fc.oneof(handful(modifier, 2), handful(modifier, 1), joined(oneOf('', '-'), upTo(3)));
  const pool = joined(
    fc.array(part, { minLength: 1, maxLength: 3 }).map((items) => `{${items.join()}}`),
    chain(selection, 2),
    counting,
  );
  const arithmetic = joined(oneOf('(', '-('), part, oneOf('+', '-', '*', '/'), part, oneOf(')', ')/2', ')*-2'));
  return fc.oneof(handful(modifier), handful(modifier), pool, arithmetic);
}
