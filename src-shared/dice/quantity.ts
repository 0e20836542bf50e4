// Arithmetic on values that may hold dice. Numbers are folded as it goes, and what is left becomes a dice `Term`.
import { LIMITS } from '../base/limits';
import { refuse } from '../base/refusal';
import { grouped } from '../base/words';
import { boundsOf } from './bounds';
import { meets, type Term } from './expression';
import type { Comparison } from './formula-tree';

/** (term + plus) / over, in whole numbers. The division waits, so that `ceil(d6/2)` and `d6*0.5` round only once. */
export class Unrolled {
  constructor(
    readonly term: Term,
    readonly plus = 0,
    readonly over = 1,
  ) {}
}

export type Quantity = number | Unrolled;

/** Floating point makes 0.1 × 30 a hair over 3, which `ceil` would take for 4. */
const HAIR = 1e-11;

export function tidy(value: number): number {
  if (!(Math.abs(value) <= LIMITS.amount)) refuse(`A result can be at most ${grouped(LIMITS.amount)}.`);
  if (Number.isInteger(value)) return value + 0;
  const nearest = Math.round(value);
  // Adding zero turns −0 into 0.
  return (Math.abs(value - nearest) < HAIR ? nearest : value) + 0;
}

const numberTerm = (value: number): Term => ({ kind: 'number', value: tidy(value) });
const isSum = (term: Term) => term.kind === 'arithmetic' && (term.operator === '+' || term.operator === '-');
const ungrouped = (term: Term): Term => (term.kind === 'group' && !term.label ? term.inner : term);

export const bracketed = (term: Term): Term =>
  term.kind === 'arithmetic' || term.kind === 'negate' ? { kind: 'group', inner: term } : term;

/** One flat sum, with no `+-` in it. */
function joined(left: Term, isPlus: boolean, right: Term): Term {
  if (right.kind === 'negate') return joined(left, !isPlus, ungrouped(right.inner));
  if (right.kind === 'number' && right.value < 0) return joined(left, !isPlus, { ...right, value: -right.value });
  if (right.kind === 'arithmetic' && isSum(right)) {
    return joined(joined(left, isPlus, right.left), isPlus === (right.operator === '+'), right.right);
  }
  return { kind: 'arithmetic', operator: isPlus ? '+' : '-', left, right };
}

function product(left: Term, operator: '*' | '/', right: Term): Term {
  if (right.kind === 'number' && right.value === 1 && !right.label) return left;
  return { kind: 'arithmetic', operator, left: isSum(left) ? bracketed(left) : left, right: bracketed(right) };
}

function numerator({ term, plus }: Unrolled): Term {
  if (plus === 0) return term;
  return term.kind === 'negate' && plus > 0
    ? joined(numberTerm(plus), true, term)
    : joined(term, true, numberTerm(plus));
}

/** The least whole number that makes the value whole. */
function denominator(value: Quantity): number {
  if (typeof value !== 'number') return value.over;
  for (let over = 1; over <= 10_000; over++) if (Number.isInteger(tidy(value * over))) return over;
  return refuse(`${value} has too many decimal places to use with dice.`);
}

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));
const commonDenominator = (values: Quantity[]) =>
  values.map(denominator).reduce((a, b) => tidy((a / gcd(a, b)) * b), 1);

/** The value times a multiple of its denominator. */
function scaled(value: Quantity, by: number): Term {
  if (typeof value === 'number') return numberTerm(value * by);
  return product(numerator(value), '*', numberTerm(by / value.over));
}

/** Rounded down to a whole number. */
export function toTerm(value: Quantity): Term {
  if (typeof value === 'number') return numberTerm(Math.floor(value));
  return value.over === 1 ? numerator(value) : product(numerator(value), '/', numberTerm(value.over));
}

function withDenominator(value: Unrolled, over: number): Unrolled {
  if (value.over === over) return value;
  const by = over / value.over;
  return new Unrolled(product(value.term, '*', numberTerm(by)), tidy(value.plus * by), over);
}

export function add(left: Quantity, right: Quantity): Quantity {
  if (typeof left === 'number') return typeof right === 'number' ? tidy(left + right) : add(right, left);
  if (typeof right === 'number' && left.over === 1 && Number.isInteger(right))
    return new Unrolled(left.term, tidy(left.plus + right));
  const over = left.over === denominator(right) ? left.over : commonDenominator([left, right]);
  const first = withDenominator(left, over);
  if (typeof right === 'number') return new Unrolled(first.term, tidy(first.plus + tidy(right * over)), over);
  const second = withDenominator(right, over);
  return new Unrolled(joined(first.term, true, second.term), tidy(first.plus + second.plus), over);
}

export function negate(value: Quantity): Quantity {
  if (typeof value === 'number') return 0 - value;
  const { term, plus, over } = value;
  const opposite: Term = term.kind === 'negate' ? ungrouped(term.inner) : { kind: 'negate', inner: bracketed(term) };
  return new Unrolled(opposite, 0 - plus, over);
}

export function multiply(left: Quantity, right: Quantity): Quantity {
  if (typeof left === 'number') return typeof right === 'number' ? tidy(left * right) : multiply(right, left);
  if (right === 1) return left;
  if (typeof right === 'number' && right < 0) return negate(multiply(left, -right));
  const over = denominator(right);
  return new Unrolled(product(numerator(left), '*', scaled(right, over)), 0, tidy(left.over * over));
}

export function divideExactly(left: Quantity, right: Quantity): Quantity {
  if (right === 0) refuse('That divides by zero.');
  if (typeof right !== 'number') refuse('Inside floor or ceil, dividing by dice must be the last thing done.');
  if (typeof left === 'number') return tidy(left / right);
  if (right < 0) return divideExactly(negate(left), -right);
  const over = denominator(right);
  const { term, plus } = withDenominator(left, left.over * over);
  return new Unrolled(term, plus, tidy(left.over * tidy(right * over)));
}

export function divideDown(left: Quantity, right: Quantity): Quantity {
  if (typeof right === 'number') return floor(divideExactly(left, right));
  const over = commonDenominator([left, right]);
  return new Unrolled(product(scaled(left, over), '/', scaled(right, over)));
}

export function floor(value: Quantity): Quantity {
  if (typeof value === 'number') return Math.floor(value);
  return value.over === 1 ? value : new Unrolled(toTerm(value));
}

export function ceil(value: Quantity): Quantity {
  if (typeof value === 'number') return Math.ceil(value) + 0;
  return floor(new Unrolled(value.term, value.plus + value.over - 1, value.over));
}

export function abs(value: Quantity): Quantity {
  if (typeof value === 'number') return Math.abs(value);
  const { least, most } = boundsOf(numerator(value));
  if (least >= 0) return value;
  return most <= 0 ? negate(value) : refuse('abs cannot be used on dice that can fall on either side of 0.');
}

export function extreme(which: 'min' | 'max', values: Quantity[]): Quantity {
  if (values.every((value) => typeof value === 'number')) return Math[which](...values);
  // A floor or a cap that the dice can never reach is left out, so that the roll reads as people write it.
  const sign = which === 'max' ? 1 : -1;
  const passes = (dice: Quantity, limit: number) =>
    typeof dice !== 'number' &&
    sign * (boundsOf(numerator(dice))[which === 'max' ? 'least' : 'most'] / dice.over - limit) >= 0;
  const rivals = values.filter((value) => typeof value !== 'number' || !values.some((dice) => passes(dice, value)));
  if (rivals.length === 1 && rivals[0] !== undefined) return rivals[0];
  const over = commonDenominator(rivals);
  const items = rivals.map((value) => scaled(value, over));
  const end = which === 'max' ? 'highest' : 'lowest';
  return new Unrolled({ kind: 'pool', items, modifiers: [{ kind: 'keep', end, count: 1 }] }, 0, over);
}

const MIRRORED = { '=': '=', '<': '>', '<=': '>=', '>': '<', '>=': '<=' } as const;

/** Over dice, a roll that comes to 1 if the comparison holds and 0 if not. */
export function compare(left: Quantity, sign: Comparison, right: Quantity): boolean | Unrolled {
  if (sign === '!=') return not(compare(left, '=', right));
  if (typeof left === 'number') {
    if (typeof right !== 'number') return compare(right, MIRRORED[sign], left);
    return meets(Math.abs(left - right) < HAIR ? 0 : left - right, { compare: sign, value: 0 });
  }
  if (typeof right !== 'number') return compare(add(left, negate(right)), sign, 0);
  const over = commonDenominator([left, right]);
  const when = { compare: sign, value: tidy(right * over) };
  return new Unrolled({ kind: 'pool', items: [scaled(left, over)], modifiers: [{ kind: 'count', when }] });
}

export const not = (truth: boolean | Unrolled): boolean | Unrolled =>
  typeof truth === 'boolean' ? !truth : compare(truth, '=', 0);

export function withLabel(term: Term, label: string): Term {
  const isBare = term.kind !== 'arithmetic' && term.kind !== 'negate' && !term.label;
  return isBare ? { ...term, label } : { kind: 'group', inner: term, label };
}

export function labelled(value: Quantity, label: string): Unrolled {
  const over = denominator(value);
  return new Unrolled(withLabel(scaled(value, over), label), 0, over);
}
