import { highestFace, lowestFace } from './expression';
import type { Condition, Modifier, Sides, Term } from './expression';

/** Notation that `parseDice` reads back as the same roll. Brackets go in wherever the tree needs them. */
export function notationOf(term: Term): string {
  const label = 'label' in term && term.label ? `[${term.label}]` : '';
  switch (term.kind) {
    case 'number':
      return `${term.value}${label}`;
    case 'group':
      return `(${notationOf(term.inner)})${label}`;
    case 'negate':
      return `-${atLeast(UNSIGNED, term.inner)}`;
    case 'arithmetic': {
      const { operator, left, right } = term;
      const rank = rankOf(term);
      if (operator === '+' && right.kind === 'number' && right.value < 0) return notationOf(left) + notationOf(right);
      return `${atLeast(rank, left)}${operator}${atLeast(rank + 1, right)}`;
    }
    case 'pool':
      return `{${term.items.map(notationOf).join(',')}}${modifiersOf(term.modifiers)}${label}`;
    case 'dice':
      return `${term.count === 1 ? '' : term.count}d${term.sides}${modifiersOf(term.modifiers, term.sides)}${label}`;
  }
}

/** How tightly a term holds together. */
const [SUM, PRODUCT, SIGNED, UNSIGNED] = [0, 1, 2, 3];

function rankOf(term: Term): number {
  if (term.kind === 'arithmetic') return term.operator === '+' || term.operator === '-' ? SUM : PRODUCT;
  return term.kind === 'negate' || (term.kind === 'number' && term.value < 0) ? SIGNED : UNSIGNED;
}

const atLeast = (rank: number, term: Term) => (rankOf(term) < rank ? `(${notationOf(term)})` : notationOf(term));

const WORDS = { explode: '!', compound: '!!', rerollOnce: 'ro', rerollUntil: 'rr' };

function modifiersOf(modifiers: Modifier[], sides?: Sides): string {
  const written = modifiers.map((modifier, index) => {
    switch (modifier.kind) {
      case 'keep':
      case 'drop':
        return `${modifier.kind.charAt(0)}${modifier.end.charAt(0)}${modifier.count === 1 ? '' : modifier.count}`;
      case 'min':
      case 'max':
        return modifier.kind + amountOf(modifier.value);
      case 'count':
        return `cs${modifier.when.compare}${amountOf(modifier.when.value)}`;
      default: {
        const word = WORDS[modifier.kind];
        const usual = sides && (word.startsWith('!') ? highestFace(sides) : sides === 'F' && lowestFace(sides));
        // Only the last goes without its face, as two bare `!` in a row would read as `!!`.
        const isBare = modifier.when.compare === '=' && modifier.when.value === usual && index === modifiers.length - 1;
        return isBare ? word : word + facesOf(modifier.when);
      }
    }
  });
  return written.join('');
}

const facesOf = ({ compare, value }: Condition) => (compare === '=' ? '' : compare) + amountOf(value);
const amountOf = (value: number) => (value < 0 ? `(${value})` : `${value}`);
