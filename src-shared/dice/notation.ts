// Reads dice notation into a tree. Nothing is guessed at: text that does not parse is refused, with its place.
import { LIMITS } from '../base/limits';
import { attempt, refuse } from '../base/refusal';
import { grouped } from '../base/words';
import {
  diceTerms,
  highestFace,
  lowestFace,
  meets,
  type Condition,
  type Counting,
  type Expression,
  type Modifier,
  type Operator,
  type Selection,
  type Sides,
  type Term,
} from './expression';

export function parseDice(text: string): Expression {
  if (text.length > LIMITS.expressionLength) refuse(`Dice can be at most ${LIMITS.expressionLength} characters long.`);
  const expression = new Reader(text).expression();
  const count = diceTerms(expression.term).reduce((total, term) => total + term.count, 0);
  if (count > LIMITS.dice) refuse(`A roll can have at most ${grouped(LIMITS.dice)} dice, not ${grouped(count)}.`);
  return expression;
}

/** As much of the start of the text as reads as whole terms, or nothing. */
export const leadingDice = (text: string): string => new Reader(text).leading();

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

class Reader {
  /** Lower case and with plain signs, character for character, so that places agree with the original. */
  private readonly plain: string;
  private place = 0;
  private depth = 0;
  private endOfWholeTerms = 0;

  constructor(private readonly original: string) {
    this.plain = original
      .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
      .replace(/[A-Z]/g, (letter) => letter.toLowerCase())
      .replace(/[−–—]/g, '-')
      .replaceAll('×', '*')
      .replaceAll('÷', '/');
  }

  expression(): Expression {
    const term = this.sum();
    if (this.take(/#/y)) return { term, comment: this.original.slice(this.place).trim() };
    if (this.place < this.plain.length) this.expected('+, -, * or /');
    return { term };
  }

  leading(): string {
    attempt(() => this.sum());
    return this.original.slice(0, this.endOfWholeTerms).trimEnd();
  }

  private sum(): Term {
    return this.chain(/[+-]/y, () => this.chain(/[*/]/y, () => this.signedTerm()));
  }

  private chain(operators: RegExp, operand: () => Term): Term {
    let left = operand();
    for (let operator = this.take(operators); operator; operator = this.take(operators)) {
      left = { kind: 'arithmetic', operator: operator as Operator, left, right: operand() };
    }
    return left;
  }

  private signedTerm(): Term {
    const isNegative = this.take(/[+-]/y) === '-';
    const term = this.term();
    const label = this.label();
    if (this.depth === 0) this.endOfWholeTerms = this.place;
    const inner = label ? { ...term, label } : term;
    return isNegative ? { kind: 'negate', inner } : inner;
  }

  private term(): Term {
    const start = this.place;
    if (this.take(/\(/y)) return { kind: 'group', inner: this.nested(() => this.sum(), /\)/y, '“)”') };
    if (this.take(/\{/y)) return this.pool(start);
    const count = this.number();
    // W is the German Würfel.
    if (this.take(/[dw]/y)) return this.dice(count ?? 1, start);
    return count === undefined ? this.expected('a number or a die') : { kind: 'number', value: count };
  }

  private nested<T>(read: () => T, closer: RegExp, closerName: string): T {
    if (++this.depth > LIMITS.nesting) refuse(`Brackets can be at most ${LIMITS.nesting} deep.`);
    const inner = read();
    if (!this.take(closer)) this.expected(closerName);
    this.depth--;
    return inner;
  }

  private pool(start: number): Term {
    const readItems = () => {
      const items = [this.sum()];
      while (this.take(/,/y)) items.push(this.sum());
      return items;
    };
    const items = this.nested(readItems, /\}/y, '“,” or “}”');
    return { kind: 'pool', items, modifiers: this.all(() => this.selection() ?? this.counting(start)) };
  }

  private dice(count: number, start: number): Term {
    const sides = this.take(/%/y)
      ? 100
      : this.take(/f/y)
        ? 'F'
        : (this.number() ?? this.expected('the number of sides'));
    if (sides === 0) refuse('A die needs at least one side, so there is no d0.');
    if (highestFace(sides) > LIMITS.sides) refuse(`A die can have at most ${grouped(LIMITS.sides)} sides.`);
    const modifiers = this.all(() => this.selection() ?? this.counting(start) ?? this.dieModifier(sides, start));
    return { kind: 'dice', count, sides, modifiers };
  }

  private all<T extends Modifier>(read: () => T | undefined): T[] {
    const modifiers: T[] = [];
    for (let modifier = read(); modifier; modifier = read()) {
      if (modifiers.at(-1)?.kind === 'count') refuse('Counting successes must be the last thing done to the dice.');
      modifiers.push(modifier);
    }
    return modifiers;
  }

  private selection(): Selection | undefined {
    const word = this.take(/k[hl]?|d[hl]/y);
    if (!word) return undefined;
    const end = word.endsWith('l') ? 'lowest' : 'highest';
    return { kind: word.startsWith('k') ? 'keep' : 'drop', end, count: this.number() ?? 1 };
  }

  private counting(start: number): Counting | undefined {
    const dice = this.since(start);
    if (this.take(/cs/y)) return { kind: 'count', when: this.condition() ?? this.expected('a target, such as >=7') };
    const bare = this.take(/[<>]=?\s*\d+/y)?.replace(/\s/g, '');
    if (!bare) return undefined;
    const strict = bare.replace('=', '');
    return this.ambiguous(
      dice + bare,
      `${dice}cs${strict}`,
      `${dice}cs${strict.replace(/[<>]/, '$&=')}`,
      'to count successes',
    );
  }

  private dieModifier(sides: Sides, start: number): Modifier | undefined {
    const dice = this.since(start);
    const times = this.take(/x\s*\d+/y)?.replace(/\D/g, '');
    if (times) this.ambiguous(`${dice}x${times}`, `${dice}*${times} to multiply`, `${dice}!${times}`, 'to explode');

    const word = this.take(/!!|!|x|ro|rr|r|min|max/y);
    if (!word) return undefined;
    if (word === 'min' || word === 'max') return { kind: word, value: this.number() ?? this.expected('a number') };

    const afterWord = this.place;
    const isReroll = word.startsWith('r');
    const when = this.condition() ?? { compare: '=', value: isReroll ? lowestFace(sides) : highestFace(sides) };
    const faces = this.since(afterWord);
    if (word === 'r')
      this.ambiguous(`${dice}r${faces}`, `${dice}ro${faces} to reroll once`, `${dice}rr${faces}`, 'to keep rerolling');
    if (word === 'ro') return { kind: 'rerollOnce', when };

    if (meets(lowestFace(sides), when) && meets(highestFace(sides), when)) {
      refuse(`${this.since(start)} would never stop: every face ${isReroll ? 'is rerolled' : 'explodes'}.`);
    }
    return { kind: isReroll ? 'rerollUntil' : word === '!!' ? 'compound' : 'explode', when };
  }

  private condition(): Condition | undefined {
    const compare = this.take(/[<>]=?|=/y) as Condition['compare'] | undefined;
    const value = this.number();
    if (value !== undefined) return { compare: compare ?? '=', value };
    return compare ? this.expected('a number') : undefined;
  }

  private label(): string | undefined {
    if (!this.take(/\[/y)) return undefined;
    const start = this.place;
    this.take(/[^\]]*/y);
    const label = this.since(start);
    return this.take(/\]/y) ? label : this.expected('“]”');
  }

  private number(): number | undefined {
    const digits = this.take(/\d+/y);
    if (Number(digits) > LIMITS.amount) refuse(`A number can be at most ${grouped(LIMITS.amount)}.`);
    return digits === undefined ? undefined : Number(digits);
  }

  /** Skips spaces, then consumes and returns what the sticky pattern matches there. */
  private take(pattern: RegExp): string | undefined {
    while (/\s/.test(this.plain.charAt(this.place))) this.place++;
    pattern.lastIndex = this.place;
    const match = pattern.exec(this.plain)?.[0];
    this.place += match?.length ?? 0;
    return match;
  }

  private since(start: number): string {
    return this.original.slice(start, this.place).trim();
  }

  private expected(what: string): never {
    const [before, rest] = [this.since(0), this.original.slice(this.place)];
    if (!rest) refuse(before ? `Expected ${what} after “${before}”.` : 'Type some dice, such as 2d6+1.');
    refuse(`Cannot read “${rest}” at character ${this.place + 1} of “${this.original}”: expected ${what}.`);
  }

  private ambiguous(written: string, one: string, other: string, purpose: string): never {
    refuse(`Dice tools disagree on ${written}. Write ${one} or ${other} ${purpose}.`);
  }
}
