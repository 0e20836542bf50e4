import { sum } from '../base/breakdown';
import { highestFace, lowestFace, meets, type DiceTerm, type Operator, type PoolTerm, type Term } from './expression';

export interface Bounds {
  least: number;
  most: number;
}

export const UNBOUNDED: Bounds = { least: -Infinity, most: Infinity };

/** Limits that no result of the term can pass. Rerolls may keep it from reaching them. */
export function boundsOf(term: Term): Bounds {
  switch (term.kind) {
    case 'number':
      return { least: term.value, most: term.value };
    case 'group':
      return boundsOf(term.inner);
    case 'negate':
      return negated(boundsOf(term.inner));
    case 'pool':
      return boundsOfPool(term);
    case 'dice':
      return boundsOfDice(term);
    case 'arithmetic':
      return calculatedBounds(term.operator, boundsOf(term.left), boundsOf(term.right));
  }
}

export function calculatedBounds(operator: Operator, left: Bounds, right: Bounds): Bounds {
  if (operator === '+') return added([left, right]);
  if (operator === '-') return added([left, negated(right)]);
  if (operator === '/' && right.least <= 0 && right.most >= 0) return UNBOUNDED;
  const at = operator === '*' ? product : quotient;
  const corners = [
    at(left.least, right.least),
    at(left.least, right.most),
    at(left.most, right.least),
    at(left.most, right.most),
  ];
  return { least: Math.min(...corners), most: Math.max(...corners) };
}

// An infinite bound stands for some very large number: zero times it is zero, and −1 divided by it rounds down to −1.
const product = (a: number, b: number): number => (a === 0 || b === 0 ? 0 : a * b);
const quotient = (a: number, b: number): number =>
  Math.floor(a / (Number.isFinite(b) ? b : Math.sign(b) * Number.MAX_SAFE_INTEGER)) + 0;

export const negated = ({ least, most }: Bounds): Bounds => ({ least: 0 - most, most: 0 - least });

const changed = ({ least, most }: Bounds, change: (edge: number) => number): Bounds => ({
  least: change(least),
  most: change(most),
});

/** Follows how many entries there can be, and what any one of them can be worth. */
function boundsOfDice({ count, sides, modifiers }: DiceTerm): Bounds {
  const die = { least: lowestFace(sides), most: highestFace(sides) };
  let size = { least: count, most: count };
  let worth = die;
  for (const modifier of modifiers) {
    switch (modifier.kind) {
      case 'keep':
        size = changed(size, (edge) => Math.min(edge, modifier.count));
        break;
      case 'drop':
        size = changed(size, (edge) => Math.max(edge - modifier.count, 0));
        break;
      case 'min':
        worth = changed(worth, (edge) => Math.max(edge, modifier.value));
        break;
      case 'max':
        worth = changed(worth, (edge) => Math.min(edge, modifier.value));
        break;
      case 'count':
        worth = { least: 0, most: 1 };
        break;
      case 'compound':
        worth = { least: die.least < 0 ? -Infinity : worth.least, most: Infinity };
        break;
      default:
        // A fresh die is free of any floor or cap that came before it.
        worth = { least: Math.min(worth.least, die.least), most: Math.max(worth.most, die.most) };
        if (modifier.kind === 'explode' && size.most > 0) size = { ...size, most: Infinity };
    }
  }
  return calculatedBounds('*', size, worth);
}

const added = (all: Bounds[]): Bounds => ({
  least: sum(all.map(({ least }) => least)),
  most: sum(all.map(({ most }) => most)),
});

function boundsOfPool({ items, modifiers }: PoolTerm): Bounds {
  const entries = items.map(boundsOf);
  const isFixed = entries.every(({ least, most }) => least === most);
  const totalAt = (edge: keyof Bounds) => {
    let values = entries.map((entry) => entry[edge]);
    for (const modifier of modifiers) {
      if (modifier.kind === 'count')
        values = values.map((value) => Number(isFixed ? meets(value, modifier.when) : edge === 'most'));
      if (modifier.kind === 'keep' || modifier.kind === 'drop') {
        values.sort((a, b) => (modifier.end === 'highest' ? b - a : a - b));
        values = modifier.kind === 'keep' ? values.slice(0, modifier.count) : values.slice(modifier.count);
      }
    }
    return sum(values);
  };
  return { least: totalAt('least'), most: totalAt('most') };
}
