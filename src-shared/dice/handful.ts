// Turns dice as they were read into dice that can be rolled, and refuses those that cannot.
import { LIMITS } from '../base/limits';
import { refuse } from '../base/refusal';
import { grouped } from '../base/words';
import { highestFace, lowestFace, meets } from './expression';
import type { Condition, Counting, DiceTerm, Modifier, Selection, Sides } from './expression';
import type { Amount, ConditionNode, DiceNode, ModifierNode, PoolModifierNode } from './formula-tree';

export interface Amounts {
  whole(amount: Amount): number;
}

export function checkDiceCount(count: number): void {
  if (count > LIMITS.dice) refuse(`A roll can have at most ${grouped(LIMITS.dice)} dice, not ${grouped(count)}.`);
}

export function checkedSides(sides: number): number {
  if (sides < 1) refuse(`A die needs at least one side, so there is no d${sides}.`);
  if (sides > LIMITS.sides) refuse(`A die can have at most ${grouped(LIMITS.sides)} sides.`);
  return sides;
}

export function handfulOf(node: DiceNode, count: number, amounts: Amounts): DiceTerm {
  if (count < 0) refuse(`There is no rolling ${count} dice. Use max(0, …) to stop at none.`);
  const sides = node.sides === 'F' ? 'F' : checkedSides(amounts.whole(node.sides));
  return { kind: 'dice', count, sides, modifiers: node.modifiers.map((each) => modifierOf(each, sides, amounts)) };
}

export function poolModifierOf(node: PoolModifierNode, amounts: Amounts): Selection | Counting {
  if (node.kind === 'count') return { kind: 'count', when: conditionOf(node.when, amounts) };
  const count = amounts.whole(node.count);
  return count < 0 ? refuse(`A roll cannot ${node.kind} ${count} dice.`) : { kind: node.kind, end: node.end, count };
}

export function modifierOf(node: ModifierNode, sides: Sides, amounts: Amounts): Modifier {
  if ('value' in node) return { kind: node.kind, value: amounts.whole(node.value) };
  if (!('written' in node)) return poolModifierOf(node, amounts);

  const isReroll = node.kind === 'rerollOnce' || node.kind === 'rerollUntil';
  const when = conditionOf(
    node.when ?? { compare: '=', value: isReroll ? lowestFace(sides) : highestFace(sides) },
    amounts,
  );
  if (node.kind !== 'rerollOnce' && meets(lowestFace(sides), when) && meets(highestFace(sides), when)) {
    refuse(`${node.written} would never stop: every face ${isReroll ? 'is rerolled' : 'explodes'}.`);
  }
  return { kind: node.kind, when };
}

const conditionOf = ({ compare, value }: ConditionNode, amounts: Amounts): Condition => ({
  compare,
  value: amounts.whole(value),
});
