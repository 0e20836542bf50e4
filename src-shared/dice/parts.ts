// A formula's value together with where it comes from: `10[base] + training` is "10 base + 2 training".
import { addUp, type Breakdown, type Part } from '../base/breakdown';
import { numberOf, wholeOf } from './evaluate';
import { parseFormula, type FormulaText, type Scope } from './formula';
import type { Node } from './formula-tree';

/** For a formula with no dice. Each of its terms goes by its label, or else by the first name in it. */
export function breakdownOf(label: string, formula: FormulaText, scope: Scope): Breakdown {
  const partsOf = (node: Node, sign: number): Part[] =>
    node.kind === 'arithmetic' && (node.operator === '+' || node.operator === '-')
      ? [...partsOf(node.left, sign), ...partsOf(node.right, node.operator === '+' ? sign : -sign)]
      : [{ label: labelOf(node), amount: sign * wholeOf(node, scope) + 0 }];
  return { ...addUp(label, partsOf(parseFormula(formula).root, 1)), total: Math.floor(numberOf(formula, scope)) };
}

function labelOf(node: Node): string {
  switch (node.kind) {
    case 'label':
      return node.label;
    case 'name':
      return node.written.replace(/^@/, '').replace(/[._]/g, ' ');
    case 'arithmetic':
      return labelOf(node.left) || labelOf(node.right);
    case 'group':
    case 'negate':
      return labelOf(node.inner);
    default:
      return '';
  }
}
