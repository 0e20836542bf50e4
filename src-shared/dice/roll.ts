// Rolls an expression. Every face comes from a source, so random dice, real dice and tests share one path.
import { z } from 'zod';
import { EFFORT, exert } from '../base/effort';
import { LIMITS } from '../base/limits';
import { refuse } from '../base/refusal';
import { grouped } from '../base/words';
import {
  D66,
  meets,
  type Counting,
  type DiceTerm,
  type Modifier,
  type Operator,
  type PoolTerm,
  type Selection,
  type Sides,
  type Term,
} from './expression';
import { parseDice } from './notation';

export type FaceSource = (sides: Sides) => number;

const die = z.object({
  sides: z.union([z.int(), z.literal('F')]),
  face: z.int(),
  label: z.string().optional(),
  /** Rerolled or not kept. */
  dropped: z.boolean().optional(),
  /** Picked out by a rule: one of a match, or a success. */
  marked: z.boolean().optional(),
});
export type Die = z.infer<typeof die>;

export const rollSchema = z.object({
  expression: z.string(),
  /** Every face in the order rolled. Empty when only a total was typed. */
  dice: z.array(die),
  total: z.int(),
  /** The faces or the total came from real dice. */
  typed: z.boolean().optional(),
});
export type Roll = z.infer<typeof rollSchema>;

export function rollDice(expression: string, source: FaceSource): Roll {
  const { dice, total } = rollTerm(parseDice(expression).term, source);
  return { expression: expression.trim(), dice, total };
}

export function rollTerm(term: Term, source: FaceSource): Omit<Roll, 'expression'> {
  const roller = new Roller(source);
  const total = roller.value(term);
  return { dice: roller.dice, total };
}

function calculate(operator: Operator, left: number, right: number): number {
  if (operator === '/' && right === 0) refuse('That divides by zero.');
  if (operator === '+' || operator === '-') return withinLimit(operator === '+' ? left + right : left - right);
  return withinLimit(operator === '*' ? left * right : Math.floor(left / right));
}

export function withinLimit(result: number): number {
  if (Math.abs(result) > LIMITS.amount) refuse(`A result can be at most ${grouped(LIMITS.amount)}.`);
  // Adding zero turns −0 into 0, which is how it would be stored.
  return result + 0;
}

/** What a modifier works on: one die, a compounded run of dice, or one item of a pool. */
interface Entry {
  value: number;
  dice: Die[];
}

export class Roller {
  readonly dice: Die[] = [];
  rerolled: Set<Die> | undefined;
  /** What each compounded run came to, by its first die. Its other dice are here with no value. */
  runs: Map<Die, number | null> | undefined;
  /** What each term with a label came to, kept or not. */
  readonly labelled: (Entry & { label: string })[] = [];

  constructor(private readonly source: FaceSource) {}

  value(term: Term): number {
    const first = this.dice.length;
    const value = this.rolled(term);
    if ('label' in term && term.label) this.labelled.push({ label: term.label, value, dice: this.dice.slice(first) });
    return value;
  }

  private rolled(term: Term): number {
    switch (term.kind) {
      case 'number':
        return term.value;
      case 'group':
        return this.value(term.inner);
      case 'negate':
        return 0 - this.value(term.inner);
      case 'arithmetic':
        return calculate(term.operator, this.value(term.left), this.value(term.right));
      case 'pool':
        return withinLimit(this.pool(term));
      case 'dice':
        return withinLimit(this.handful(term));
    }
  }

  private pool({ items, modifiers }: PoolTerm): number {
    const entries = items.map((item) => {
      const first = this.dice.length;
      return { value: this.value(item), dice: this.dice.slice(first) };
    });
    return total(modifiers.reduce(weigh, entries));
  }

  private handful(term: DiceTerm): number {
    const entries: Entry[] = [];
    while (entries.length < term.count) entries.push(this.throwOne(term));
    return total(term.modifiers.reduce((kept, modifier) => this.modify(kept, modifier, term), entries));
  }

  private modify(entries: Entry[], modifier: Modifier, term: DiceTerm): Entry[] {
    switch (modifier.kind) {
      case 'keep':
      case 'drop':
      case 'count':
        return weigh(entries, modifier);
      case 'min':
        return entries.map((entry) => ({ ...entry, value: Math.max(entry.value, modifier.value) }));
      case 'max':
        return entries.map((entry) => ({ ...entry, value: Math.min(entry.value, modifier.value) }));
      case 'rerollOnce':
        return entries.map((entry) => (meets(entry.value, modifier.when) ? this.reroll(entry, term) : entry));
      case 'rerollUntil':
        return entries.map((entry) => {
          while (meets(entry.value, modifier.when)) entry = this.reroll(entry, term);
          return entry;
        });
      case 'explode':
      case 'compound':
        return entries.flatMap((entry) => {
          const run = [entry];
          while (meets(entry.value, modifier.when)) run.push((entry = this.throwOne(term)));
          return modifier.kind === 'explode' ? run : this.compounded(run);
        });
    }
  }

  private compounded(run: Entry[]): Entry {
    const entry = { value: total(run), dice: run.flatMap(({ dice }) => dice) };
    if (run.length > 1)
      entry.dice.forEach((thrown, at) => (this.runs ??= new Map()).set(thrown, at === 0 ? entry.value : null));
    return entry;
  }

  private reroll(entry: Entry, term: DiceTerm): Entry {
    drop(entry);
    for (const thrown of entry.dice) (this.rerolled ??= new Set()).add(thrown);
    return this.throwOne(term);
  }

  private throwOne(term: DiceTerm): Entry {
    const { sides, label } = term;
    if (sides === D66) {
      const [tens, ones] = [this.throwOne({ ...term, sides: 6 }), this.throwOne({ ...term, sides: 6 })];
      return { value: tens.value * 10 + ones.value, dice: [...tens.dice, ...ones.dice] };
    }
    if (this.dice.length >= LIMITS.dice)
      refuse(`A roll can have at most ${grouped(LIMITS.dice)} dice, explosions included.`);
    exert(EFFORT.die);
    const thrown: Die = { sides, face: this.source(sides) };
    if (label) thrown.label = label;
    this.dice.push(thrown);
    return { value: thrown.face, dice: [thrown] };
  }
}

const total = (entries: Entry[]): number => entries.reduce((all, { value }) => all + value, 0);

/** The sides of the largest die, or 0 if there is none. A Fate die counts as a d3. */
export const largestOf = (dice: readonly { sides: Sides }[]): number =>
  dice.reduce((largest, { sides }) => Math.max(largest, sides === 'F' ? 3 : sides), 0);

function drop(entry: Entry): void {
  for (const thrown of entry.dice) thrown.dropped = true;
}

function weigh(entries: Entry[], modifier: Selection | Counting): Entry[] {
  if (modifier.kind === 'count') {
    return entries.map(({ value, dice }) => {
      const isSuccess = meets(value, modifier.when);
      if (isSuccess) for (const thrown of dice) if (!thrown.dropped) thrown.marked = true;
      return { value: Number(isSuccess), dice };
    });
  }
  // Of equal values the smaller die is kept, which leaves the larger one spare.
  const ranked = entries.toSorted(
    (a, b) =>
      (a.value - b.value) * (modifier.end === 'highest' ? -1 : 1) ||
      (largestOf(a.dice) - largestOf(b.dice)) * (modifier.kind === 'keep' ? 1 : -1),
  );
  const losers = new Set(modifier.kind === 'keep' ? ranked.slice(modifier.count) : ranked.slice(0, modifier.count));
  losers.forEach(drop);
  return entries.filter((entry) => !losers.has(entry));
}
