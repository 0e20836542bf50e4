import { sum } from '../breakdown';
import { highestFace, lowestFace } from './expression';
import type { Modifier, Term } from './expression';

export interface Bounds {
  least: number;
  most: number;
}

const UNBOUNDED: Bounds = { least: -Infinity, most: Infinity };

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
      return modified(term.items.map(boundsOf), term.modifiers);
    case 'dice': {
      const die = { least: lowestFace(term.sides), most: highestFace(term.sides) };
      const explodes = term.modifiers.some(({ kind }) => kind === 'explode' || kind === 'compound');
      if (explodes) return term.sides === 'F' ? UNBOUNDED : { least: 0, most: Infinity };
      return modified(new Array<Bounds>(term.count).fill(die), term.modifiers);
    }
    case 'arithmetic': {
      const [left, right] = [boundsOf(term.left), boundsOf(term.right)];
      if (term.operator === '+') return added([left, right]);
      if (term.operator === '-') return added([left, negated(right)]);
      if (term.operator === '/' && right.least <= 0 && right.most >= 0) return UNBOUNDED;
      const corners = [left.least, left.most].flatMap((a) =>
        [right.least, right.most].map((b) => (term.operator === '*' ? a * b : Math.floor(a / b))),
      );
      return corners.some(Number.isNaN) ? UNBOUNDED : { least: Math.min(...corners), most: Math.max(...corners) };
    }
  }
}

const negated = ({ least, most }: Bounds): Bounds => ({ least: -most, most: -least });

const added = (all: Bounds[]): Bounds => ({
  least: sum(all.map(({ least }) => least)),
  most: sum(all.map(({ most }) => most)),
});

function modified(entries: Bounds[], modifiers: Modifier[]): Bounds {
  const totalAt = (edge: keyof Bounds) => {
    let values = entries.map((entry) => entry[edge]);
    for (const modifier of modifiers) {
      if (modifier.kind === 'min') values = values.map((value) => Math.max(value, modifier.value));
      if (modifier.kind === 'max') values = values.map((value) => Math.min(value, modifier.value));
      if (modifier.kind === 'count') values = values.map(() => Number(edge === 'most'));
      if (modifier.kind === 'keep' || modifier.kind === 'drop') {
        values.sort((a, b) => (modifier.end === 'highest' ? b - a : a - b));
        values = modifier.kind === 'keep' ? values.slice(0, modifier.count) : values.slice(modifier.count);
      }
    }
    return sum(values);
  };
  return { least: totalAt('least'), most: totalAt('most') };
}
