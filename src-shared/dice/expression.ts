// The tree that dice notation is read into.

export type Operator = '+' | '-' | '*' | '/';

export interface Condition {
  compare: '=' | '<' | '<=' | '>' | '>=';
  value: number;
}

export interface Selection {
  kind: 'keep' | 'drop';
  end: 'highest' | 'lowest';
  count: number;
}

export interface Counting {
  kind: 'count';
  when: Condition;
}

export type Modifier =
  | Selection
  | Counting
  | { kind: 'explode' | 'compound' | 'rerollOnce' | 'rerollUntil'; when: Condition }
  | { kind: 'min' | 'max'; value: number };

/** A number of sides, or a Fate die, whose faces are −1, 0 and +1. */
export type Sides = number | 'F';

/** Not a die of 66 sides, but two d6 read as tens and ones. */
export const D66 = 66;

export interface DiceTerm {
  kind: 'dice';
  count: number;
  sides: Sides;
  modifiers: Modifier[];
  label?: string;
}

export interface PoolTerm {
  kind: 'pool';
  items: Term[];
  modifiers: (Selection | Counting)[];
  label?: string;
}

export type Term =
  | DiceTerm
  | PoolTerm
  | { kind: 'number'; value: number; label?: string }
  | { kind: 'group'; inner: Term; label?: string }
  | { kind: 'negate'; inner: Term }
  | { kind: 'arithmetic'; operator: Operator; left: Term; right: Term };

export interface Expression {
  term: Term;
  /** The text after `#`. */
  comment?: string;
}

export const isSelection = (modifier: Modifier): modifier is Selection =>
  modifier.kind === 'keep' || modifier.kind === 'drop';

export const lowestFace = (sides: Sides): number => (sides === 'F' ? -1 : sides === D66 ? 11 : 1);
export const highestFace = (sides: Sides): number => (sides === 'F' ? 1 : sides);

export function facesOf(sides: Sides): number[] {
  if (sides === D66) return facesOf(6).flatMap((tens) => facesOf(6).map((ones) => tens * 10 + ones));
  const lowest = lowestFace(sides);
  return Array.from({ length: highestFace(sides) - lowest + 1 }, (_, index) => lowest + index);
}

export function meets(value: number, { compare, value: bound }: Condition): boolean {
  if (value === bound) return compare !== '<' && compare !== '>';
  return value < bound ? compare === '<' || compare === '<=' : compare === '>' || compare === '>=';
}

/** Every dice term, in the order in which they are rolled. */
export function diceTerms(term: Term): DiceTerm[] {
  switch (term.kind) {
    case 'number':
      return [];
    case 'dice':
      return [term];
    case 'pool':
      return term.items.flatMap(diceTerms);
    case 'group':
    case 'negate':
      return diceTerms(term.inner);
    case 'arithmetic':
      return [...diceTerms(term.left), ...diceTerms(term.right)];
  }
}

/** Whether there is any die to roll. */
export function isRandom(term: Term): boolean {
  switch (term.kind) {
    case 'number':
      return false;
    case 'dice':
      return term.count > 0;
    case 'pool':
      return term.items.some(isRandom);
    case 'group':
    case 'negate':
      return isRandom(term.inner);
    case 'arithmetic':
      return isRandom(term.left) || isRandom(term.right);
  }
}

/** The dice to pick up, before any reroll or explosion. */
export function diceInHand(term: Term): { sides: Sides; label?: string }[] {
  return diceTerms(term).flatMap(({ count, sides, label }) =>
    Array.from({ length: sides === D66 ? 2 * count : count }, () => ({ sides: sides === D66 ? 6 : sides, label })),
  );
}
