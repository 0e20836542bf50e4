// Plain dice: a formula with no names, kept as it was written so that the tray can echo it.
import { LIMITS } from '../base/limits';
import { refuse } from '../base/refusal';
import { termOfNode, wholeOf } from './evaluate';
import { diceTerms, type Expression, type Term } from './expression';
import type { Scope } from './formula';
import type { Node } from './formula-tree';
import { checkDiceCount, handfulOf, poolModifierOf, type Amounts } from './handful';
import { bracketed, withLabel } from './quantity';
import { Reader } from './reader';
import { remembered } from './remembered';

/** The tree is shared by everyone who reads the same text, so it must never be changed. */
export const parseDice = remembered((text): Expression => {
  const { root, comment } = new Reader(text, 'dice').formula();
  const term = asWritten(root);
  checkDiceCount(diceTerms(term).reduce((total, dice) => total + dice.count, 0));
  return comment === undefined ? { term } : { term, comment };
});

/** As much of the start of the text as reads as whole terms, or nothing. */
export const leadingDice = (text: string): string =>
  new Reader(text.slice(0, LIMITS.expressionLength), 'dice').leading();

/** Fills in each `@name` of a formula, such as `d20+@dexterity` or `d@body`. */
export function withVariables(formula: string, valueOf: (name: string) => number | string | undefined): string {
  const filled = formula.replace(/@([\p{L}_]+)/gu, (variable, name: string, place: number) => {
    const value = String(valueOf(name.toLowerCase()) ?? refuse(`${variable} has no value here.`));
    // A term takes one sign, so the second in `-@penalty` needs brackets.
    return value.startsWith('-') && /[-−–—]\s*$/.test(formula.slice(0, place)) ? `(${value})` : value;
  });
  // Division rounds down, so `+-3/2` and `-3/2` differ.
  return /[/÷]/.test(filled) ? filled : filled.replace(/\+\s*-/g, '-');
}

const noNames: Scope = () => undefined;
const amounts: Amounts = { whole: (amount) => wholeOf(amount, noNames) };

function asWritten(node: Node): Term {
  switch (node.kind) {
    case 'number':
      return node;
    case 'group':
    case 'negate':
      return { kind: node.kind, inner: asWritten(node.inner) };
    case 'arithmetic':
      return { kind: 'arithmetic', operator: node.operator, left: asWritten(node.left), right: asWritten(node.right) };
    case 'label':
      return withLabel(asWritten(node.inner), node.label);
    case 'pool': {
      const modifiers = node.modifiers.map((modifier) => poolModifierOf(modifier, amounts));
      return { kind: 'pool', items: node.items.map(asWritten), modifiers };
    }
    case 'dice':
      return handfulOf(node, amounts.whole(node.count), amounts);
    default:
      return bracketed(termOfNode(node, noNames));
  }
}
