// The tree that a formula is read into. It becomes a value or a dice `Term` once its names are filled in.
import type { Condition, Operator, Selection } from './expression';
import { remembered } from './remembered';

/** The form in which names are compared: `spellResistance`, `spell_resistance` and “Spell Resistance” are one. */
export const nameKey = remembered((name) =>
  interned(
    name
      .normalize('NFKC')
      .toLowerCase()
      .replace(/[\s_\p{Pd}]/gu, ''),
  ),
);

/** The engine keeps one copy of each text that is a property's key, and compares such texts by their addresses alone. */
const interned = (text: string) => Object.keys({ [text]: true })[0] ?? text;

/** A dotted path, each part a `nameKey`. The argument of `showing(6)` is a part too, and a number keeps its sign. */
export type Name = readonly string[];

export type Comparison = Condition['compare'] | '!=';

/** A number in dice notation: written out, or computed, as in `d(mind)`. */
export type Amount = number | Node;

export interface ConditionNode {
  compare: Condition['compare'];
  value: Amount;
}

export type PoolModifierNode =
  { kind: Selection['kind']; end: Selection['end']; count: Amount } | { kind: 'count'; when: ConditionNode };

export type ModifierNode =
  | PoolModifierNode
  /** With no condition, the highest face explodes and the lowest is rerolled. */
  | { kind: 'explode' | 'compound' | 'rerollOnce' | 'rerollUntil'; when?: ConditionNode; written: string }
  | { kind: 'min' | 'max'; value: Amount };

export interface DiceNode {
  kind: 'dice';
  count: Amount;
  sides: Amount | 'F';
  modifiers: ModifierNode[];
}

export type Node =
  | DiceNode
  | { kind: 'pool'; items: Node[]; modifiers: PoolModifierNode[] }
  | { kind: 'number'; value: number }
  | { kind: 'literal'; value: string | boolean }
  | { kind: 'name'; name: Name; written: string }
  | { kind: 'label'; inner: Node; label: string }
  | { kind: 'group' | 'negate' | 'not' | 'abs' | 'floor' | 'ceil'; inner: Node }
  /** Division is exact only inside `floor` and `ceil`, which do the rounding themselves. */
  | { kind: 'arithmetic'; operator: Operator; left: Node; right: Node; isExact: boolean }
  | { kind: 'comparison'; compare: Comparison; left: Node; right: Node }
  | { kind: 'and' | 'or'; left: Node; right: Node }
  | { kind: 'if'; condition: Node; yes: Node; no: Node }
  | { kind: 'min' | 'max'; items: Node[] }
  | { kind: 'pick'; index: Node; items: Node[] };

/** Shared by everyone who reads the same text, so never changed. */
export interface Formula {
  root: Node;
  /** Distinct, in the order written. */
  names: readonly Name[];
  /** The text after `#`. */
  comment?: string;
}
