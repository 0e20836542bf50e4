// Reads dice and formulas into a tree. Nothing is guessed at: text that does not parse is refused, with its place.
import { LIMITS } from '../base/limits';
import { attempt, refuse } from '../base/refusal';
import { grouped, listed } from '../base/words';
import type { Condition, Operator } from './expression';
import { nameKey } from './formula-tree';
import type { Amount, Comparison, ConditionNode, DiceNode, Formula } from './formula-tree';
import type { ModifierNode, Name, Node, PoolModifierNode } from './formula-tree';
import { checkDiceCount, checkedSides, modifierOf } from './handful';

/** Plain dice share their line with labels, prose and typed faces, so there no word is a name and no `=` compares. */
type Dialect = 'dice' | 'formula';

const LETTER = String.raw`[\p{L}\p{M}\p{N}_]`;
const word = (pattern: string) => new RegExp(`(?:${pattern})(?!${LETTER})`, 'uy');

const [AND, OR, NOT, IF, THEN, ELSE] = [word('and'), word('or'), word('not'), word('if'), word('then'), word('else')];
const KEYWORD = word('and|or|not|if|then|else');
const TRUTH = word('true|false|otherwise');
const NAME = new RegExp(String.raw`@?[\p{L}_]${LETTER}*`, 'uy');
const NEXT_PART = new RegExp(String.raw`\.${LETTER}+`, 'uy');
/** A `d` (or the W of the German Würfel) begins a die only if all of its word is notation: not `dex` or `d6_bonus`. */
const DIE = new RegExp(
  String.raw`[dw](?=\s*[%@(]|\s*[\df](?:\d|k[hl]?|d[hl]|cs|x|r[or]?|min|max)*(?!${LETTER}))`,
  'uy',
);

const FUNCTIONS = ['min', 'max', 'floor', 'ceil', 'abs', 'pick'] as const;
const FUNCTION = new RegExp(String.raw`(?:${FUNCTIONS.join('|')})(?=\s*\()`, 'y');

const COMPARISON = /[<>!=]=|[<>=≤≥≠]/y;
const SPELLINGS: Record<string, Comparison> = { '==': '=', '≤': '<=', '≥': '>=', '≠': '!=' };

/** With a space on each side, an x can only mean times. Every character keeps its place. */
export const withTimesSigns = (text: string): string => text.replace(/(?<=\d) x (?=\d)/g, ' × ');

export class Reader {
  /** Lower case and with plain signs, character for character, so that places agree with the original. */
  private readonly plain: string;
  private readonly isFormula: boolean;
  private readonly names = new Map<string, Name>();
  private place = 0;
  private depth = 0;
  private roundings = 0;
  private endOfWholeTerms = 0;

  constructor(
    private readonly original: string,
    dialect: Dialect,
  ) {
    this.isFormula = dialect === 'formula';
    if (original.length > LIMITS.expressionLength) {
      refuse(`${this.isFormula ? 'A formula' : 'Dice'} can be at most ${LIMITS.expressionLength} characters long.`);
    }
    this.plain = withTimesSigns(original)
      .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
      .replace(/[A-Z]/g, (letter) => letter.toLowerCase())
      .replace(/[−–—]/g, '-')
      .replaceAll('×', '*')
      .replaceAll('÷', '/');
  }

  formula(): Formula {
    const formula = { root: this.whole(), names: [...this.names.values()] };
    if (this.take(/#/y)) return { ...formula, comment: this.original.slice(this.place).trim() };
    if (this.place < this.plain.length) this.expected(this.isFormula ? 'a sign such as +, * or >=' : '+, -, * or /');
    return formula;
  }

  leading(): string {
    attempt(() => this.whole());
    return this.original.slice(0, this.endOfWholeTerms).trimEnd();
  }

  private whole(): Node {
    if (!this.isFormula) return this.sum();
    return this.logic('or', OR, () => this.logic('and', AND, () => this.comparison()));
  }

  private logic(kind: 'and' | 'or', keyword: RegExp, operand: () => Node): Node {
    let left = operand();
    while (this.take(keyword)) left = { kind, left, right: operand() };
    return left;
  }

  private comparison(): Node {
    if (this.take(NOT)) return { kind: 'not', inner: this.comparison() };
    const left = this.sum();
    const sign = this.take(COMPARISON);
    if (!sign) return left;
    const right = this.sum();
    if (this.sees(COMPARISON)) this.expected('“and” or “or” between two comparisons');
    return { kind: 'comparison', compare: SPELLINGS[sign] ?? (sign as Comparison), left, right };
  }

  private sum(): Node {
    return this.chain(/[+-]/y, () => this.chain(/[*/]/y, () => this.signedTerm()));
  }

  private chain(operators: RegExp, operand: () => Node): Node {
    let left = operand();
    const isExact = this.roundings > 0;
    for (let operator = this.take(operators); operator; operator = this.take(operators)) {
      left = { kind: 'arithmetic', operator: operator as Operator, left, right: operand(), isExact };
    }
    return left;
  }

  private signedTerm(): Node {
    const isNegative = this.take(/[+-]/y) === '-';
    const term = this.term();
    const label = this.label();
    if (this.depth === 0) this.endOfWholeTerms = this.place;
    const inner: Node = label ? { kind: 'label', inner: term, label } : term;
    return isNegative ? { kind: 'negate', inner } : inner;
  }

  private term(): Node {
    const start = this.place;
    if (this.take(/\{/y)) return this.pool(start);
    const decimal = this.isFormula ? this.number(/\d*\.\d+/y) : undefined;
    if (decimal !== undefined) return { kind: 'number', value: decimal };

    const count = this.number();
    if (this.take(this.isFormula ? DIE : /[dw]/y)) return this.dice(count ?? 1, start);
    if (count !== undefined) return { kind: 'number', value: count };

    const value = this.group() ?? this.call() ?? (this.isFormula ? this.wording() : undefined);
    if (!value) this.expected(this.isFormula ? 'a number, a die or a name' : 'a number or a die');
    return this.take(DIE) ? this.dice(value, start) : value;
  }

  private group(): Node | undefined {
    if (!this.take(/\(/y)) return undefined;
    return { kind: 'group', inner: this.nested(() => this.whole(), /\)/y, '“)”') };
  }

  private call(): Node | undefined {
    const kind = this.take(FUNCTION) as (typeof FUNCTIONS)[number] | undefined;
    if (!kind) return undefined;
    this.take(/\(/y);
    if (kind === 'min' || kind === 'max') return { kind, items: this.nested(() => this.list(), /\)/y, '“,” or “)”') };
    if (kind === 'pick') {
      const [index, ...items] = this.nested(() => this.list(), /\)/y, '“,” or “)”');
      return items.length > 0 ? { kind, index, items } : refuse('pick needs a place and a list: pick(level, 2, 2, 3).');
    }
    const rounds = Number(kind !== 'abs');
    this.roundings += rounds;
    const inner = this.nested(() => this.whole(), /\)/y, '“)”');
    this.roundings -= rounds;
    return { kind, inner };
  }

  private wording(): Node | undefined {
    if (this.take(IF)) {
      const condition = this.whole();
      const yes = this.take(THEN) ? this.whole() : this.expected('“then”');
      return { kind: 'if', condition, yes, no: this.take(ELSE) ? this.whole() : this.expected('“else”') };
    }
    const truth = this.take(TRUTH);
    const value = truth ? truth !== 'false' : this.text();
    return value === undefined ? this.name() : { kind: 'literal', value };
  }

  private name(): Node | undefined {
    const start = this.place;
    if (this.sees(KEYWORD) || !this.sees(NAME)) return undefined;
    const name: string[] = [];
    for (let part = this.take(NAME); part; part = this.takeAdjoining(NEXT_PART)) {
      name.push(nameKey(part.replace(/^[@.]/, '')));
      if (this.takeAdjoining(/\(/y)) name.push(this.argument(start));
    }
    this.names.set(JSON.stringify(name), name);
    return { kind: 'name', name, written: this.since(start) };
  }

  private argument(start: number): string {
    const callee = this.since(start).slice(0, -1);
    const text = this.text();
    const part = text === undefined ? this.take(/-?\d+/y)?.replace(/(?<!\d)0+(?=\d)/, '') : nameKey(text);
    if (part !== undefined && this.take(/\)/y)) return part;
    this.expected(`one number or quoted text, then “)”, as “${callee}” is none of ${listed(FUNCTIONS, 'or')}`);
  }

  private text(): string | undefined {
    if (this.take(/["“”„]/y)) return this.upTo(/[^"“”]*/y, /["“”]/y, 'a closing quote');
    return this.take(/['‘’]/y) ? this.upTo(/[^'‘’]*/y, /['‘’]/y, 'a closing quote') : undefined;
  }

  private label(): string | undefined {
    return this.take(/\[/y) ? this.upTo(/[^\]]*/y, /\]/y, '“]”').trim() : undefined;
  }

  private upTo(body: RegExp, closer: RegExp, closerName: string): string {
    const start = this.place;
    this.take(body);
    const text = this.original.slice(start, this.place);
    return this.take(closer) ? text : this.expected(closerName);
  }

  private nested<T>(read: () => T, closer: RegExp, closerName: string): T {
    if (++this.depth > LIMITS.nesting) refuse(`Brackets can be at most ${LIMITS.nesting} deep.`);
    const inner = read();
    if (!this.take(closer)) this.expected(closerName);
    this.depth--;
    return inner;
  }

  private list(): [Node, ...Node[]] {
    const items: [Node, ...Node[]] = [this.whole()];
    while (this.take(/,/y)) items.push(this.whole());
    return items;
  }

  private pool(start: number): Node {
    const items = this.nested(() => this.list(), /\}/y, '“,” or “}”');
    return { kind: 'pool', items, modifiers: this.all(() => this.selection() ?? this.counting(start)) };
  }

  private dice(count: Amount, start: number): Node {
    if (this.isFormula && typeof count === 'number') checkDiceCount(count);
    const sides = this.take(/%/y)
      ? 100
      : this.take(/f/y)
        ? 'F'
        : (this.amount() ?? this.expected('the number of sides'));
    if (typeof sides === 'number') checkedSides(sides);
    const modifiers = this.all(() => this.selection() ?? this.counting(start) ?? this.dieModifier(sides, start));
    return { kind: 'dice', count, sides, modifiers };
  }

  private all<T extends ModifierNode>(read: () => T | undefined): T[] {
    const modifiers: T[] = [];
    while (!this.seesSpacedComparison()) {
      const modifier = read();
      if (!modifier) break;
      if (modifiers.at(-1)?.kind === 'count') refuse('Counting successes must be the last thing done to the dice.');
      modifiers.push(modifier);
    }
    return modifiers;
  }

  /** The space is what tells `d6 != 6` from the exploding `d6!=6`. */
  private seesSpacedComparison(): boolean {
    return this.isFormula && this.sees(COMPARISON) && /\s/.test(this.plain.charAt(this.place - 1));
  }

  private selection(): PoolModifierNode | undefined {
    const word = this.take(/k[hl]?|d[hl]/y);
    if (!word) return undefined;
    const end = word.endsWith('l') ? 'lowest' : 'highest';
    return { kind: word.startsWith('k') ? 'keep' : 'drop', end, count: this.amount() ?? 1 };
  }

  private counting(start: number): PoolModifierNode | undefined {
    const dice = this.since(start);
    if (this.take(/cs/y)) return { kind: 'count', when: this.condition() ?? this.expected('a target, such as >=7') };
    const bare = this.take(this.isFormula ? /[<>]=?\s*(?:[@\p{L}\d_.]+|\([^()]*\))/uy : /[<>]=?\s*\d+/y);
    if (!bare) return undefined;
    const [sign, target] = [bare.charAt(0), bare.replace(/^.=?\s*/, '')];
    const orCompare = this.isFormula ? `, or put spaces round the ${sign} to compare the total` : '';
    return this.ambiguous(
      dice + bare.replace(/\s/g, ''),
      `${dice}cs${sign}${target}`,
      `${dice}cs${sign}=${target}`,
      `to count successes${orCompare}`,
    );
  }

  private dieModifier(sides: DiceNode['sides'], start: number): ModifierNode | undefined {
    const dice = this.since(start);
    const times = this.take(/x\s*(?:\d+|@[\p{L}\d_.]+|\([^()]*\))/uy)?.replace(/^x\s*/, '');
    if (times) this.ambiguous(`${dice}x${times}`, `${dice}*${times} to multiply`, `${dice}!${times}`, 'to explode');

    const word = this.take(/!!|!|x|ro|rr|r|min|max/y);
    if (!word) return undefined;
    if (word === 'min' || word === 'max') return { kind: word, value: this.amount() ?? this.expected('a number') };

    const afterWord = this.place;
    const when = this.seesSpacedComparison() ? undefined : this.condition();
    const faces = this.since(afterWord);
    if (word === 'r')
      this.ambiguous(`${dice}r${faces}`, `${dice}ro${faces} to reroll once`, `${dice}rr${faces}`, 'to keep rerolling');

    const kind = word === 'ro' ? 'rerollOnce' : word === 'rr' ? 'rerollUntil' : word === '!!' ? 'compound' : 'explode';
    const modifier: ModifierNode = { kind, when, written: this.since(start) };
    // With nothing left to compute, dice that would never stop are refused now, and not when they are first rolled.
    if (typeof sides !== 'object' && typeof when?.value !== 'object') modifierOf(modifier, sides, { whole: Number });
    return modifier;
  }

  private condition(): ConditionNode | undefined {
    const compare = this.take(/[<>]=?|=/y) as Condition['compare'] | undefined;
    const value = this.amount() ?? (compare && this.isFormula && !this.sees(DIE) ? this.name() : undefined);
    if (value !== undefined) return { compare: compare ?? '=', value };
    return compare ? this.expected('a number') : undefined;
  }

  private amount(): Amount | undefined {
    return this.number() ?? this.group() ?? (this.isFormula && this.sees(/@/y) ? this.name() : undefined);
  }

  private number(pattern = /\d+/y): number | undefined {
    const digits = this.take(pattern);
    if (Number(digits) > LIMITS.amount) refuse(`A number can be at most ${grouped(LIMITS.amount)}.`);
    return digits === undefined ? undefined : Number(digits);
  }

  /** Skips spaces, then consumes and returns what the sticky pattern matches there. */
  private take(pattern: RegExp): string | undefined {
    return this.sees(pattern) ? this.takeAdjoining(pattern) : undefined;
  }

  private takeAdjoining(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.place;
    const match = pattern.exec(this.plain)?.[0];
    this.place += match?.length ?? 0;
    return match;
  }

  private sees(pattern: RegExp): boolean {
    while (/\s/.test(this.plain.charAt(this.place))) this.place++;
    pattern.lastIndex = this.place;
    return pattern.test(this.plain);
  }

  private since(start: number): string {
    return this.original.slice(start, this.place).trim();
  }

  private expected(what: string): never {
    const [before, rest] = [this.since(0), this.original.slice(this.place)];
    if (!before && !rest)
      refuse(`Type ${this.isFormula ? 'a formula, such as 2d6 + level' : 'some dice, such as 2d6+1'}.`);
    if (!rest) refuse(`Expected ${what} after “${before}”.`);
    refuse(`Cannot read “${rest}” at character ${this.place + 1} of “${this.original}”: expected ${what}.`);
  }

  private ambiguous(written: string, one: string, other: string, purpose: string): never {
    refuse(`Dice tools disagree on ${written}. Write ${one} or ${other} ${purpose}.`);
  }
}
