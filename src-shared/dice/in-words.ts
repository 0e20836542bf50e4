import { listed, plural } from '../base/words';
import { D66, type Condition, type Modifier, type Term } from './expression';
import { parseDice } from './notation';

/** How an expression was understood: "4d6, keeping the highest 3, plus 2". */
export function diceInWords(expression: string): string {
  const { term, comment } = parseDice(expression);
  const words = termInWords(term).replace(/,(?=$|[),])/g, '');
  return comment ? `${words}, for “${comment}”` : words;
}

const OPERATORS = { '+': 'plus', '-': 'minus', '*': 'times', '/': 'divided by' };

function termInWords(term: Term): string {
  const label = 'label' in term && term.label ? ` (${term.label})` : '';
  switch (term.kind) {
    case 'number':
      return `${term.value}${label}`;
    case 'group':
      return `(${termInWords(term.inner)})${label}`;
    case 'negate':
      return `minus ${termInWords(term.inner)}`;
    case 'arithmetic': {
      const rounding = term.operator === '/' ? ', rounded down,' : '';
      return `${termInWords(term.left)} ${OPERATORS[term.operator]} ${termInWords(term.right)}${rounding}`;
    }
    case 'pool':
      return `a pool of ${listed(term.items.map(termInWords))}${label}${modifiersInWords(term.modifiers)}`;
    case 'dice': {
      const dice = term.sides === 'F' ? plural(term.count, 'Fate die', 'Fate dice') : `${term.count}d${term.sides}`;
      const reading = term.sides === D66 ? ' (two d6, as tens and ones)' : '';
      return `${dice}${reading}${label}${modifiersInWords(term.modifiers)}`;
    }
  }
}

const modifiersInWords = (modifiers: Modifier[]): string =>
  modifiers.length > 0 ? `, ${modifiers.map(modifierInWords).join(', then ')},` : '';

function modifierInWords(modifier: Modifier): string {
  switch (modifier.kind) {
    case 'keep':
    case 'drop':
      return `${modifier.kind === 'keep' ? 'keeping' : 'dropping'} the ${modifier.end} ${modifier.count}`;
    case 'min':
      return `each at least ${modifier.value}`;
    case 'max':
      return `each at most ${modifier.value}`;
    case 'explode':
      return `exploding on ${conditionInWords(modifier.when)}`;
    case 'compound':
      return `compounding on ${conditionInWords(modifier.when)}`;
    case 'rerollOnce':
      return `rerolling ${conditionInWords(modifier.when)} once`;
    case 'rerollUntil':
      return `always rerolling ${conditionInWords(modifier.when)}`;
    case 'count':
      return `counting ${conditionInWords(modifier.when)} as a success`;
  }
}

function conditionInWords({ compare, value }: Condition): string {
  const words = {
    '=': `${value}`,
    '<': `less than ${value}`,
    '<=': `${value} or less`,
    '>': `more than ${value}`,
    '>=': `${value} or more`,
  };
  return words[compare];
}
