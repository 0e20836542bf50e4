// Works out a formula in a scope: to a plain value, or to dice that are ready to roll.
import { LIMITS } from '../base/limits';
import { attempt, refuse } from '../base/refusal';
import type { Json } from '../base/schemas';
import { folded, grouped, shortened } from '../base/words';
import { boundsOf } from './bounds';
import { isRandom, type Term } from './expression';
import { parseFormula, type FormulaText, type Scope } from './formula';
import type { Amount, Node } from './formula-tree';
import { checkDiceCount, handfulOf, poolModifierOf } from './handful';
import { notationOf } from './printing';
import { abs, add, ceil, compare, divideDown, divideExactly, extreme, floor, labelled } from './quantity';
import { multiply, negate, not, tidy, toTerm, Unrolled, type Quantity } from './quantity';
import { remembered } from './remembered';

/** For a formula with no dice. One that is just a name gives whatever the scope has, untouched. */
export function valueOf(text: FormulaText, scope: Scope): Json {
  if (typeof text === 'boolean') return text;
  const value = new Evaluation(scope).value(parseFormula(text).root);
  return value instanceof Unrolled ? settled(value, `“${text}”`) : value;
}

/** Booleans are 1 and 0, and null and empty text are 0. */
export function numberOf(text: FormulaText, scope: Scope): number {
  if (typeof text === 'number') return tidy(text);
  const value = new Evaluation(scope).quantity(parseFormula(text).root);
  return typeof value === 'number' ? value : settled(value, `“${text}”`);
}

/** False for 0, empty text, false, null and an empty list. */
export const holds = (text: FormulaText, scope: Scope): boolean => isTrue(valueOf(text, scope));

/** The dice, with every name filled in and all else folded. A fraction that is left at the end is rounded down. */
export const termOf = (text: FormulaText, scope: Scope): Term => termOfNode(parseFormula(text).root, scope);

export const termOfNode = (node: Node, scope: Scope): Term => toTerm(new Evaluation(scope).quantity(node));

export const wholeOf = (amount: Amount, scope: Scope): number => new Evaluation(scope).whole(amount);

const isTrue = (value: Json): boolean => (Array.isArray(value) ? value.length > 0 : Boolean(value));

/** Labelled numbers and pools of numbers are carried as terms, though they hold no dice. */
function settled({ term, plus, over }: Unrolled, what: string): number {
  if (isRandom(term)) refuse(`${what} cannot have dice in it, and has ${shortened(notationOf(term))}.`);
  return tidy((boundsOf(term).least + plus) / over);
}

const comparable = remembered(folded);

/** How deep, and how often, one formula may read text as a further formula. */
const DEEPEST = 10;
const MOST_READINGS = 200;

type Value = Json | Unrolled;
type NodeOf<Kind extends Node['kind']> = Node & { kind: Kind };

class Evaluation {
  private dice = 0;
  private terms = 0;
  private readings = 0;
  /** The names whose text is being read, outermost first. */
  private trail: { written: string; text: string }[] | undefined;

  constructor(private readonly scope: Scope) {}

  value(node: Node): Value {
    switch (node.kind) {
      case 'name': {
        const value = this.scope(node.name);
        return value === undefined ? refuse(`“${node.written}” has no value here.`) : value;
      }
      case 'number':
      case 'literal':
        return node.value;
      case 'arithmetic':
        return this.arithmetic(node);
      case 'comparison':
        return this.comparison(node);
      case 'and':
      case 'or':
        return this.logic(node);
      case 'not':
        return not(this.truth(node.inner));
      case 'group':
      case 'if':
        return this.value(this.chosen(node));
      case 'pick':
        return this.picked(node);
      case 'negate':
        return negate(this.quantity(node.inner));
      case 'abs':
        return abs(this.quantity(node.inner));
      case 'floor':
      case 'ceil':
        return this.rounded(node.kind, this.chosen(node.inner));
      case 'min':
      case 'max':
        return extreme(node.kind, this.quantities(node.items));
      case 'label':
        return this.counted(labelled(this.quantity(node.inner), node.label));
      case 'pool': {
        const items = this.quantities(node.items).map(toTerm);
        const modifiers = node.modifiers.map((modifier) => poolModifierOf(modifier, this));
        const pool = this.counted(new Unrolled({ kind: 'pool', items, modifiers }));
        return items.some(isRandom) ? pool : settled(pool, 'A pool');
      }
      case 'dice': {
        const count = this.whole(node.count);
        checkDiceCount((this.dice += count));
        return count === 0 ? 0 : new Unrolled(handfulOf(node, count, this));
      }
    }
  }

  quantity(node: Node): Quantity {
    const source = this.chosen(node);
    return this.asQuantity(this.value(source), source);
  }

  whole(amount: Amount, what = 'A count, a size or a target in dice'): number {
    if (typeof amount === 'number') return amount;
    const value = this.quantity(amount);
    return Math.floor(typeof value === 'number' ? value : settled(value, what));
  }

  private quantities(nodes: Node[]): Quantity[] {
    return nodes.map((node) => this.quantity(node));
  }

  /** The node that gives the value, so that a fault in that value is put down to the right name. */
  private chosen(node: Node): Node {
    if (node.kind === 'group') return this.chosen(node.inner);
    if (node.kind !== 'if') return node;
    const truth = this.truth(node.condition);
    const isSo = typeof truth === 'boolean' ? truth : settled(truth, 'The condition of an “if”');
    return this.chosen(isSo ? node.yes : node.no);
  }

  private asQuantity(value: Value, source: Node): Quantity {
    if (typeof value === 'number') return tidy(value);
    if (value instanceof Unrolled) return value;
    if (value === null || typeof value === 'boolean') return Number(value);
    const written = source.kind === 'name' ? source.written : undefined;
    if (typeof value === 'string') return value.trim() ? this.read(value, written ?? shortened(value)) : 0;
    const kind = Array.isArray(value) ? 'a list' : 'a set of values';
    return refuse(`${written ? `“${written}”` : 'What was picked'} is ${kind}, where a number is needed.`);
  }

  private read(text: string, written: string): Quantity {
    const trail = (this.trail ??= []);
    if (trail.length >= DEEPEST) {
      const again = trail.findIndex((step, at) => trail.findIndex((other) => other.text === step.text) < at);
      const first = trail.findIndex((step) => step.text === trail[again]?.text);
      const path = (again < 0 ? trail : trail.slice(first, again + 1)).map((step) => step.written).join(' → ');
      refuse(again < 0 ? `Names can be at most ${DEEPEST} deep: ${path}.` : `A formula depends on itself: ${path}.`);
    }
    if (++this.readings > MOST_READINGS) refuse(`One formula can draw on at most ${MOST_READINGS} others.`);
    const parsed = attempt(() => parseFormula(text));
    if (!parsed.ok) refuse(`“${written}” is neither a number nor dice. ${parsed.reason}`);
    trail.push({ written, text });
    const value = this.quantity(parsed.value.root);
    trail.pop();
    return value;
  }

  private counted(value: Unrolled): Unrolled {
    if (++this.terms > LIMITS.dice) refuse(`A roll can have at most ${grouped(LIMITS.dice)} labels and pools.`);
    return value;
  }

  private arithmetic(node: NodeOf<'arithmetic'>): Quantity {
    const left = this.quantity(node.left);
    const right = this.quantity(node.right);
    switch (node.operator) {
      case '+':
        return add(left, right);
      case '-':
        return add(left, negate(right));
      case '*':
        return multiply(left, right);
      case '/':
        return node.isExact ? divideExactly(left, right) : divideDown(left, right);
    }
  }

  private rounded(way: 'floor' | 'ceil', inner: Node): Quantity {
    const round = way === 'ceil' ? ceil : floor;
    if (inner.kind !== 'arithmetic' || inner.operator !== '/') return round(this.quantity(inner));
    const left = this.quantity(inner.left);
    const right = this.quantity(inner.right);
    if (typeof right === 'number') return round(divideExactly(left, right));
    // Dice can only divide rounding down, and to round up is to round the opposite down.
    return way === 'ceil' ? negate(divideDown(negate(left), right)) : divideDown(left, right);
  }

  private comparison(node: NodeOf<'comparison'>): boolean | Unrolled {
    const leftSource = this.chosen(node.left);
    const rightSource = this.chosen(node.right);
    const left = this.value(leftSource);
    const right = this.value(rightSource);
    if (node.compare === '=' || node.compare === '!=') {
      const isSame = sameText(left, leftSource, right) ?? sameText(right, rightSource, left);
      if (isSame !== undefined) return isSame === (node.compare === '=');
    }
    return compare(this.asQuantity(left, leftSource), node.compare, this.asQuantity(right, rightSource));
  }

  private truth(node: Node): boolean | Unrolled {
    const value = this.value(node);
    if (!(value instanceof Unrolled)) return isTrue(value);
    const isCount = value.term.kind === 'pool' && value.term.items.length === 1 && value.plus === 0 && value.over === 1;
    return isCount && value.term.modifiers.at(-1)?.kind === 'count' ? value : compare(value, '!=', 0);
  }

  private logic({ kind, left, right }: NodeOf<'and' | 'or'>): Value {
    const decisive = kind === 'or';
    const first = this.truth(left);
    if (typeof first === 'boolean') return first === decisive ? first : this.truth(right);
    const second = this.truth(right);
    return extreme(decisive ? 'max' : 'min', [first, typeof second === 'boolean' ? Number(second) : second]);
  }

  private picked({ index, items }: NodeOf<'pick'>): Value {
    const place = this.whole(index, 'The place in a “pick”');
    const value = this.value(clampedAt(items, place) ?? index);
    // `pick(level, slots)` looks in the list that the name holds.
    return items.length === 1 && Array.isArray(value) ? (clampedAt(value, place) ?? null) : value;
  }
}

const clampedAt = <T>(list: T[], place: number): T | undefined => list[Math.max(1, Math.min(list.length, place)) - 1];

/** Whether the two are the same text, or `undefined` if they are to be compared as numbers. */
function sameText(value: Value, source: Node, other: Value): boolean | undefined {
  if (typeof value !== 'string') return undefined;
  if (typeof other === 'object' && other !== null) return undefined;
  const isText = source.kind === 'literal' || typeof other === 'string' || other === null;
  return isText ? comparable(value) === comparable(`${other ?? ''}`) : undefined;
}
