// Formulas and templates as a reader would say them: "total is at least the target’s defence".
import { attempt } from '../../base/refusal';
import { listed } from '../../base/words';
import { parseFormula, type FormulaText } from '../../dice/formula';
import type { Amount, Comparison, ConditionNode, ModifierNode, Node } from '../../dice/formula-tree';

const COMPARISONS: Record<Comparison, string> = {
  '=': 'is',
  '!=': 'is not',
  '<': 'is below',
  '<=': 'is at most',
  '>': 'is above',
  '>=': 'is at least',
};

const OPERATORS = { '+': '+', '-': '−', '*': '×', '/': '÷' };

/** The names that the mechanics themselves give. */
const NAMES = new Map([
  ['actor', 'the actor'],
  ['target', 'the target'],
  ['targets', 'the targets'],
  ['who', 'the roller'],
  ['other', 'the other'],
  ['source', 'its maker'],
  ['spell', 'the spell'],
  ['weapon', 'the weapon'],
  ['action', 'the action'],
  ['trait', 'the stat'],
  ['tested', 'the stat'],
  ['total', 'the total'],
  ['natural', 'the die'],
  ['top', 'the die’s top face'],
  ['highest', 'the highest die'],
  ['lowest', 'the lowest die'],
  ['alike', 'the number of dice alike'],
  ['margin', 'the margin'],
  ['dc', 'the DC'],
  ['against', 'the number to beat'],
  ['widened', 'any widening'],
  ['rolledwith', 'what it is rolled with'],
]);

const ASKED = new Map([
  ['knows', 'knows'],
  ['knows_spells', 'knows a spell'],
  ['casts_freely', 'has a free use of'],
  ['barred', 'is forbidden any'],
]);

/** `spellResistance` and `spell_resistance` are "spell resistance". */
export const spaced = (name: string): string =>
  name.replace(/(?<=\p{Ll})\p{Lu}/gu, (letter) => ` ${letter.toLowerCase()}`).replaceAll('_', ' ');

export function nameInWords(written: string): string {
  const [head = '', ...rest] = written.replace(/^@/, '').split('.');
  const [, face] = /^showing\s*\((.*)\)$/i.exec(written) ?? [];
  if (face) return `the number of dice showing ${face}`;
  const owner = NAMES.get(head.toLowerCase()) ?? spaced(head);
  const parts = rest.map(spaced);
  if (head === 'rules' && parts.length > 0) return `the setting “${parts.join(' ')}”`;
  if (head === 'has') return `the actor has ${parts.join(' ')}`;
  if (parts[0] === 'has') return `${owner} has ${parts.slice(1).join(' ')}`;
  const [who, asked = '', ...about] = ASKED.has(head)
    ? ['the actor', head, ...parts]
    : [owner, ...rest.slice(0, 1), ...parts.slice(1)];
  if (ASKED.has(asked)) return [who, ASKED.get(asked), ...about].join(' ');
  if (head === 'conceals') return `the actor secretly has ${parts.join(' ')}`;
  if (parts[0] === 'conceals') return `${owner} secretly has ${parts.slice(1).join(' ')}`;
  if (parts[0] === 'down' || parts[0] === 'defeated') return `${owner} is ${parts[0]}`;
  if (parts.join() === 'count') return `the number of ${owner.replace(/^the /, '')}`;
  if (parts.join() === 'max') return `full ${owner}`;
  return parts.length > 0 ? `${owner}’${owner.endsWith('s') ? '' : 's'} ${parts.join(' ')}` : owner;
}

const amountInWords = (amount: Amount | 'F'): string =>
  typeof amount !== 'object' ? `${amount}` : `(${inWords(amount.kind === 'group' ? amount.inner : amount)})`;

function facesInWords({ compare, value }: ConditionNode): string {
  const face = amountInWords(value);
  return { '=': face, '<': `under ${face}`, '<=': `${face} or less`, '>': `over ${face}`, '>=': `${face} or more` }[
    compare
  ];
}

function modifierInWords(modifier: ModifierNode): string {
  switch (modifier.kind) {
    case 'keep':
    case 'drop':
      return `${modifier.kind === 'keep' ? 'keeping' : 'dropping'} the ${modifier.end} ${amountInWords(modifier.count)}`;
    case 'count':
      return `counting each ${facesInWords(modifier.when)}`;
    case 'min':
    case 'max':
      return `each at ${modifier.kind === 'min' ? 'least' : 'most'} ${amountInWords(modifier.value)}`;
    case 'explode':
    case 'compound':
      return modifier.when ? `exploding on ${facesInWords(modifier.when)}` : 'exploding';
    case 'rerollOnce':
    case 'rerollUntil':
      return `rerolling ${modifier.when ? facesInWords(modifier.when) : 'the lowest face'}${modifier.kind === 'rerollOnce' ? ' once' : ''}`;
  }
}

const withModifiers = (dice: string, modifiers: ModifierNode[]) =>
  modifiers.length > 0 ? `${dice} (${modifiers.map(modifierInWords).join(', ')})` : dice;

export function inWords(node: Node): string {
  switch (node.kind) {
    case 'number':
      return `${node.value}`.replace('-', '−');
    case 'literal':
      return typeof node.value === 'string' ? node.value || 'nothing' : node.value ? 'always' : 'never';
    case 'name':
      return nameInWords(node.written);
    case 'dice':
      return withModifiers(
        `${node.count === 1 ? '' : amountInWords(node.count)}d${amountInWords(node.sides)}`,
        node.modifiers,
      );
    case 'pool':
      return withModifiers(listed(node.items.map(inWords)), node.modifiers);
    case 'label':
      return `${inWords(node.inner)} (${node.label})`;
    case 'group':
      return node.inner.kind === 'name' ? inWords(node.inner) : `(${inWords(node.inner)})`;
    case 'negate':
      return `−${inWords(node.inner)}`;
    case 'not':
      return `not ${inWords(node.inner)}`;
    case 'abs':
      return `the size of ${inWords(node.inner)}`;
    case 'floor':
    case 'ceil':
      return `(${inWords(node.inner)}, rounded ${node.kind === 'floor' ? 'down' : 'up'})`;
    case 'arithmetic':
      return `${inWords(node.left)} ${OPERATORS[node.operator]} ${inWords(node.right)}`;
    case 'comparison':
      return `${inWords(node.left)} ${COMPARISONS[node.compare]} ${inWords(node.right)}`;
    case 'and':
    case 'or':
      return `${inWords(node.left)} ${node.kind} ${inWords(node.right)}`;
    case 'if':
      return `${inWords(node.yes)} if ${inWords(node.condition)}, or else ${inWords(node.no)}`;
    case 'min':
    case 'max':
      return `the ${node.kind === 'min' ? 'lower' : 'higher'} of ${listed(node.items.map(inWords))}`;
    case 'pick':
      return `${listed(node.items.map(inWords), 'or')}, by ${inWords(node.index)}`;
  }
}

/** One that cannot be read, as while it is being typed, stays as it is written. */
export function formulaInWords(formula: FormulaText): string {
  const words = attempt(() => inWords(parseFormula(formula).root));
  return words.ok ? words.value : `${formula}`;
}

/** Those that are given, added up. */
export function sumInWords(formulas: (FormulaText | undefined)[]): string {
  const parts = formulas.flatMap((formula) => (formula === undefined ? [] : formulaInWords(formula)));
  const enclosed = parts.map((part) => (parts.length > 1 && part.includes(', or else ') ? `(${part})` : part));
  return enclosed.join(' + ').replaceAll('+ −', '− ');
}

export const templateInWords = (template: string): string =>
  template.replace(/\[\[|\]\]/g, '').replace(/\{([^{}]+)\}/g, (_, formula: string) => formulaInWords(formula));

/** A length of time, whose amount may be a formula. */
export function durationInWords(text: string): string {
  if (!text || /^until\s/i.test(text)) return text;
  const [, amount, unit] = /^(?:for )?(.*\S)\s+(\p{L}+)$/u.exec(text.trim()) ?? [];
  if (!amount) return `for ${text}`;
  const words = formulaInWords(amount);
  const bare = words.replace(/^\(([^()]*)\)$/, '$1');
  return bare.startsWith('the ') ? `for as many ${unit} as ${bare}` : `for ${words} ${unit}`;
}
