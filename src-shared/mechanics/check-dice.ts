// The dice of a check, once its modifiers have changed them.
import { refuse } from '../base/refusal';
import { termOf } from '../dice/evaluate';
import { diceTerms, isRandom, type DiceTerm, type Term } from '../dice/expression';
import { nameKey, type Scope } from '../dice/formula';
import type { Throw } from '../dice/readings';
import type { Effect } from '../model/effect';
import type { Modifier } from '../model/modifier';
import type { CheckDesign, StepOf } from '../model/steps';
import { mentionsIn } from './mentions';

/** A modifier that is switched on, with the names that its formulas read. */
export interface Adjustment {
  modifier: Partial<Modifier>;
  scope: Scope;
  count: number;
  /** The one that it comes from. */
  effect?: Effect;
}

export interface CheckDice extends Throw {
  /** In the total, but no part of what is read from the faces. */
  added: Term;
  /** How many dice the modifiers have added. */
  joined: number;
  /** Empty where there is neither, or the two cancel out. */
  rolledWith: string;
}

const SIZES = [4, 6, 8, 10, 12];
const ZERO: Term = { kind: 'number', value: 0 };

export function plus(left: Term, right: Term): Term {
  if (left.kind === 'number' && right.kind === 'number') return { kind: 'number', value: left.value + right.value };
  if (left.kind === 'number') return left.value === 0 ? right : plus(right, left);
  // A bonus stays last.
  if (
    left.kind === 'arithmetic' &&
    '+-'.includes(left.operator) &&
    left.right.kind === 'number' &&
    right.kind === 'dice'
  )
    return { ...left, left: plus(left.left, right) };
  if (right.kind === 'negate') return { kind: 'arithmetic', operator: '-', left, right: right.inner };
  if (right.kind === 'arithmetic' && right.operator === '+') return plus(plus(left, right.left), right.right);
  if (right.kind !== 'number') return { kind: 'arithmetic', operator: '+', left, right };
  if (right.value === 0) return left;
  const size: Term = { kind: 'number', value: Math.abs(right.value) };
  return { kind: 'arithmetic', operator: right.value < 0 ? '-' : '+', left, right: size };
}

/** Dice first, and then all the plain numbers as one. */
export function summed(terms: readonly Term[]): Term {
  let [dice, numbers] = [ZERO, ZERO];
  for (const term of terms)
    if (isRandom(term)) dice = plus(dice, term);
    else numbers = plus(numbers, term);
  return plus(dice, numbers);
}

function negated(term: Term): Term {
  if (term.kind === 'number') return { kind: 'number', value: 0 - term.value };
  if (term.kind === 'negate') return term.inner;
  if (term.kind !== 'arithmetic' || !'+-'.includes(term.operator)) return { kind: 'negate', inner: term };
  return plus(negated(term.left), term.operator === '+' ? negated(term.right) : term.right);
}

/** Trees are shared, so this builds a new one. */
export function withDice(term: Term, change: (dice: DiceTerm) => Term): Term {
  switch (term.kind) {
    case 'number':
      return term;
    case 'dice':
      return change(term);
    case 'pool':
      return { ...term, items: term.items.map((item) => withDice(item, change)) };
    case 'group':
    case 'negate':
      return { ...term, inner: withDice(term.inner, change) };
    case 'arithmetic':
      return { ...term, left: withDice(term.left, change), right: withDice(term.right, change) };
  }
}

function withFirstDice(term: Term, change: (dice: DiceTerm) => DiceTerm): Term {
  const [first] = diceTerms(term);
  return withDice(term, (dice) => (dice === first ? change(dice) : dice));
}

function twice(term: Term, end: 'highest' | 'lowest'): Term {
  const keep = { kind: 'keep', end, count: 1 } as const;
  if (term.kind === 'dice' && term.count === 1) return { ...term, count: 2, modifiers: [...term.modifiers, keep] };
  return { kind: 'pool', items: [term, term], modifiers: [keep] };
}

function stepped(dice: DiceTerm, steps: number, sizes = SIZES): DiceTerm {
  const at = sizes.findIndex((sides) => sides === dice.sides);
  const sides = at < 0 ? dice.sides : sizes[Math.min(Math.max(at + steps, 0), sizes.length - 1)];
  return { ...dice, sides: sides ?? dice.sides };
}

/** Null unless the dice begin with a pool. */
function inPool(term: Term, joining: readonly Term[]): Term | null {
  if (term.kind === 'pool') return { ...term, items: [...term.items, ...joining] };
  if (term.kind !== 'arithmetic') return null;
  const left = inPool(term.left, joining);
  return left && { ...term, left };
}

/** 2d6+d8 is three dice. */
function addendsOf(term: Term): Term[] {
  if (term.kind === 'group') return addendsOf(term.inner);
  if (term.kind === 'arithmetic' && term.operator === '+') return [term.left, term.right].flatMap(addendsOf);
  const isPlain = term.kind === 'dice' && term.modifiers.length === 0;
  return isPlain ? Array.from({ length: term.count }, () => ({ ...term, count: 1 })) : [term];
}

function bestAmong(own: Term, joining: readonly Term[], isUnder = false): Term {
  const addends = addendsOf(own);
  const dice = addends.filter(isRandom);
  if (dice.length === 0) return own;
  const keep = { kind: 'keep', end: isUnder ? 'lowest' : 'highest', count: dice.length } as const;
  return summed([
    { kind: 'pool', items: [...dice, ...joining], modifiers: [keep] },
    ...addends.filter((term) => !isRandom(term)),
  ]);
}

/** `scopeWith` gives the roller's names, where `joined` is how many dice the modifiers add. */
export function diceFor(
  design: CheckDesign,
  step: StepOf<'check'>,
  adjustments: readonly Adjustment[],
  scopeWith: (joined: number) => Scope,
): CheckDice {
  const joining: Term[] = [];
  const added: Term[] = [];
  const rolls: NonNullable<Modifier['roll']>[] = [];
  let [more, steps, reroll] = [0, 0, 0];
  for (const { modifier, scope, count } of adjustments) {
    for (let each = 0; each < count; each++) {
      if (modifier.add !== undefined) added.push(termOf(modifier.add, scope));
      const extra = modifier.dice === undefined ? ZERO : termOf(modifier.dice, scope);
      if (extra.kind === 'number') more += extra.value;
      else joining.push(extra);
    }
    if (modifier.roll && !rolls.includes(modifier.roll)) rolls.push(modifier.roll);
    steps += modifier.step ?? 0;
    reroll = Math.max(reroll, modifier.reroll ?? 0);
  }

  const joined = more + joining.length;
  const scope = scopeWith(joined);
  const roll = rolls.length === 1 ? rolls[0] : undefined;
  const own = roll && step.dice === undefined ? design[roll] : undefined;
  const formula = own ?? step.dice ?? design.dice;
  let dice = termOf(formula, scope);
  // A roll to hit such as d20+4 comes as one formula, though only its dice are natural.
  const bonuses: Term[] = [];
  while (dice.kind === 'arithmetic' && '+-'.includes(dice.operator) && dice.right.kind === 'number') {
    bonuses.push({ kind: 'number', value: dice.operator === '+' ? dice.right.value : 0 - dice.right.value });
    dice = dice.left;
  }

  if (more !== 0 && !mentionsIn(design).has('joined'))
    dice = withFirstDice(dice, (first) => ({ ...first, count: Math.max(1, first.count + more) }));
  if (joining.length > 0)
    dice =
      inPool(dice, joining) ?? (design.keepsBest ? bestAmong(dice, joining, design.under) : joining.reduce(plus, dice));
  if (steps !== 0) dice = withFirstDice(dice, (first) => stepped(first, steps, design.sizes));
  if (reroll > 0) {
    const again = { kind: 'rerollOnce', when: { compare: '<=', value: reroll } } as const;
    dice = withDice(dice, (one) => ({ ...one, modifiers: [again, ...one.modifiers] }));
  }
  if (roll && own === undefined && isRandom(dice))
    dice = twice(dice, (roll === 'advantage') === !design.under ? 'highest' : 'lowest');

  const beside = design.beside === undefined ? ZERO : termOf(design.beside, scope);
  if (beside.kind === 'number' && beside.value !== 0) refuse('Only dice can be thrown beside a check.');
  added.unshift(termOf(design.add ?? 0, scope), termOf(step.add ?? 0, scope));
  return {
    dice,
    joined,
    rolledWith: roll ?? '',
    beside: isRandom(beside) ? beside : null,
    apart: design.apart?.map(nameKey) ?? [],
    added: summed([...bonuses, ...(design.under ? added.map(negated) : added)]),
  };
}
