// Turns a formula's tree into functions, once, so that working it out again has no tree to walk.
import { LIMITS } from '../base/limits';
import { entryOf } from '../base/maps';
import { attempt, refuse } from '../base/refusal';
import type { Json } from '../base/schemas';
import { folded, grouped, shortened } from '../base/words';
import { boundsOf } from './bounds';
import { isRandom } from './expression';
import { parseFormula, type Scope } from './formula';
import type { Amount, Node } from './formula-tree';
import { checkDiceCount, handfulOf, poolModifierOf } from './handful';
import { notationOf } from './printing';
import { abs, add, ceil, compare, divideDown, divideExactly, extreme, floor, labelled } from './quantity';
import { multiply, negate, not, tidy, toTerm, Unrolled, type Quantity } from './quantity';
import { remembered } from './remembered';

export type Work<Result> = (run: Evaluation) => Result;

type Value = Json | Unrolled;
type NodeOf<Kind extends Node['kind']> = Node & { kind: Kind };

/** How deep, and how often, one formula may read text as a further formula. */
const DEEPEST = 10;
const MOST_READINGS = 200;

/** One working out of a formula, with what it has used of its limits. */
export class Evaluation {
  dice = 0;
  private terms = 0;
  private readings = 0;
  /** The names whose text is being read, outermost first. */
  private trail: { written: string; text: string }[] | undefined;

  constructor(readonly scope: Scope) {}

  quantity(node: Node): Quantity {
    return quantityAt(node)(this);
  }

  whole(amount: Amount): number {
    return typeof amount === 'number' ? amount : wholeIn(this.quantity(amount));
  }

  /** `source` is the node that gave the value, so that a fault in it is put down to the right name. */
  asQuantity(value: Value, source: Node): Quantity {
    if (typeof value === 'number') return tidy(value);
    if (value === null || typeof value === 'boolean') return value ? 1 : 0;
    if (value instanceof Unrolled) return value;
    const written = source.kind === 'name' ? source.written : undefined;
    if (typeof value === 'string') return value.trim() ? this.read(value, written ?? shortened(value)) : 0;
    const kind = Array.isArray(value) ? 'a list' : 'a set of values';
    return refuse(`${written ? `“${written}”` : 'What was picked'} is ${kind}, where a number is needed.`);
  }

  counted(value: Unrolled): Unrolled {
    if (++this.terms > LIMITS.dice) refuse(`A roll can have at most ${grouped(LIMITS.dice)} labels and pools.`);
    return value;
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
}

export const isTrue = (value: Json): boolean => (Array.isArray(value) ? value.length > 0 : Boolean(value));

/** Labelled numbers and pools of numbers are carried as terms, though they hold no dice. */
export function settled({ term, plus, over }: Unrolled, what: string): number {
  if (isRandom(term)) refuse(`${what} cannot have dice in it, and has ${shortened(notationOf(term))}.`);
  return tidy((boundsOf(term).least + plus) / over);
}

const wholeIn = (value: Quantity, what = 'A count, a size or a target in dice') =>
  Math.floor(typeof value === 'number' ? value : settled(value, what));

const quantities = new WeakMap<Node, Work<Quantity>>();

export const quantityAt = (node: Node): Work<Quantity> =>
  quantities.get(node) ?? entryOf(quantities, node, () => quantityWork(node));

/** Looks through brackets and choices, to whichever node gives the value. */
function chosen<Result>(node: Node, workOf: (source: Node) => Work<Result>): Work<Result> {
  if (node.kind === 'group') return chosen(node.inner, workOf);
  if (node.kind !== 'if') return workOf(node);
  const condition = truthWork(node.condition);
  const [yes, no] = [chosen(node.yes, workOf), chosen(node.no, workOf)];
  return (run) => {
    const truth = condition(run);
    return (typeof truth === 'boolean' ? truth : settled(truth, 'The condition of an “if”')) ? yes(run) : no(run);
  };
}

const quantityWork = (node: Node): Work<Quantity> =>
  chosen(node, (source) => {
    if (source.kind === 'arithmetic') return arithmeticWork(source);
    const value = valueWork(source);
    return (run) => run.asQuantity(value(run), source);
  });

function applied(inner: Node, change: (value: Quantity, run: Evaluation) => Quantity): Work<Quantity> {
  const value = quantityWork(inner);
  return (run) => change(value(run), run);
}

export function valueWork(node: Node): Work<Value> {
  switch (node.kind) {
    case 'name': {
      const { name, written } = node;
      return ({ scope }) => {
        const value = scope(name);
        return value === undefined ? refuse(`“${written}” has no value here.`) : value;
      };
    }
    case 'number':
    case 'literal': {
      const { value } = node;
      return () => value;
    }
    case 'arithmetic':
      return arithmeticWork(node);
    case 'comparison':
      return comparisonWork(node);
    case 'and':
    case 'or':
      return logicWork(node);
    case 'not': {
      const inner = truthWork(node.inner);
      return (run) => not(inner(run));
    }
    case 'group':
    case 'if':
      return chosen(node, valueWork);
    case 'pick':
      return pickWork(node);
    case 'negate':
      return applied(node.inner, negate);
    case 'abs':
      return applied(node.inner, abs);
    case 'floor':
    case 'ceil':
      return chosen(node.inner, (inner) => roundingWork(node.kind === 'ceil', inner));
    case 'min':
    case 'max': {
      const [which, items] = [node.kind, node.items.map(quantityWork)];
      return (run) => extreme(which, each(items, run));
    }
    case 'label':
      return applied(node.inner, (value, run) => run.counted(labelled(value, node.label)));
    case 'pool':
      return poolWork(node);
    case 'dice':
      return (run) => {
        const count = run.whole(node.count);
        checkDiceCount((run.dice += count));
        return count === 0 ? 0 : new Unrolled(handfulOf(node, count, run));
      };
  }
}

const each = (works: Work<Quantity>[], run: Evaluation) => works.map((work) => work(run));

function poolWork(node: NodeOf<'pool'>): Work<Quantity> {
  const works = node.items.map(quantityWork);
  return (run) => {
    const items = each(works, run).map(toTerm);
    const modifiers = node.modifiers.map((modifier) => poolModifierOf(modifier, run));
    const pool = run.counted(new Unrolled({ kind: 'pool', items, modifiers }));
    return items.some(isRandom) ? pool : settled(pool, 'A pool');
  };
}

function arithmeticWork(node: NodeOf<'arithmetic'>): Work<Quantity> {
  const [left, right] = [quantityWork(node.left), quantityWork(node.right)];
  switch (node.operator) {
    case '+':
      return (run) => add(left(run), right(run));
    case '-':
      return (run) => add(left(run), negate(right(run)));
    case '*':
      return (run) => multiply(left(run), right(run));
    case '/': {
      const divide = node.isExact ? divideExactly : divideDown;
      return (run) => divide(left(run), right(run));
    }
  }
}

function roundingWork(isUp: boolean, inner: Node): Work<Quantity> {
  const round = isUp ? ceil : floor;
  if (inner.kind !== 'arithmetic' || inner.operator !== '/') return applied(inner, round);
  const divisor = quantityWork(inner.right);
  return applied(inner.left, (left, run) => {
    const right = divisor(run);
    if (typeof right === 'number') return round(divideExactly(left, right));
    // Dice can only divide rounding down, and to round up is to round the opposite down.
    return isUp ? negate(divideDown(negate(left), right)) : divideDown(left, right);
  });
}

/** One side of a comparison. */
interface Side {
  source: Node;
  isLiteral: boolean;
  value: Work<Value>;
}

const sideWork = (node: Node): Work<Side> =>
  chosen(node, (source) => {
    const side = { source, isLiteral: source.kind === 'literal', value: valueWork(source) };
    return () => side;
  });

function comparisonWork({ compare: sign, ...node }: NodeOf<'comparison'>): Work<boolean | Unrolled> {
  const [leftSide, rightSide] = [sideWork(node.left), sideWork(node.right)];
  const [isEqual, isUnequal] = [sign === '=', sign === '!='];
  return (run) => {
    const one = leftSide(run);
    const other = rightSide(run);
    const left = one.value(run);
    const right = other.value(run);
    const isSame = isEqual || isUnequal ? (sameText(left, one, right) ?? sameText(right, other, left)) : undefined;
    if (isSame !== undefined) return isSame === isEqual;
    return compare(run.asQuantity(left, one.source), sign, run.asQuantity(right, other.source));
  };
}

const comparable = remembered(folded);

/** Whether the two are the same text, or `undefined` if they are to be compared as numbers. */
function sameText(value: Value, { isLiteral }: Side, other: Value): boolean | undefined {
  if (typeof value !== 'string') return undefined;
  if (typeof other === 'string') return value === other || comparable(value) === comparable(other);
  if (typeof other === 'object' && other !== null) return undefined;
  return isLiteral || other === null ? comparable(value) === comparable(`${other ?? ''}`) : undefined;
}

function truthWork(node: Node): Work<boolean | Unrolled> {
  const work = valueWork(node);
  return (run) => {
    const value = work(run);
    if (typeof value === 'boolean') return value;
    if (!(value instanceof Unrolled)) return isTrue(value);
    const isCount = value.term.kind === 'pool' && value.term.items.length === 1 && value.plus === 0 && value.over === 1;
    return isCount && value.term.modifiers.at(-1)?.kind === 'count' ? value : compare(value, '!=', 0);
  };
}

function logicWork(node: NodeOf<'and' | 'or'>): Work<Value> {
  const [left, right, decisive] = [truthWork(node.left), truthWork(node.right), node.kind === 'or'];
  return (run) => {
    const first = left(run);
    if (typeof first === 'boolean') return first === decisive ? first : right(run);
    const second = right(run);
    return extreme(decisive ? 'max' : 'min', [first, typeof second === 'boolean' ? Number(second) : second]);
  };
}

function pickWork(node: NodeOf<'pick'>): Work<Value> {
  const [index, items] = [quantityWork(node.index), node.items.map(valueWork)];
  return (run) => {
    const place = wholeIn(index(run), 'The place in a “pick”');
    const value = (clampedAt(items, place) ?? index)(run);
    // `pick(level, slots)` looks in the list that the name holds.
    return items.length === 1 && Array.isArray(value) ? (clampedAt(value, place) ?? null) : value;
  };
}

const clampedAt = <T>(list: T[], place: number): T | undefined => list[Math.max(1, Math.min(list.length, place)) - 1];
