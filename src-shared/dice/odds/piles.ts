// Takes a throw apart into piles of pieces that fall alike and independently. A piece is one die with all its rerolls
// and explosions, one item of a pool, or any term that cannot be taken further apart.
import { diceInHand, isSelection, meets, type DiceTerm, type Modifier, type PoolTerm, type Term } from '../expression';
import { isBuiltIn, labelKeyOf, type Seen, type Throw } from '../readings';
import { largestOf } from '../roll';
import type { Tally } from '../tally';
import type { Budget } from './budget';
import { droppedAtEachEnd } from './selection';
import { everyThrowOf } from './throws';

/** The readings that a value goes into, and whether it is added (1) or taken away (−1). */
type Credits = [reading: string, sign: number][];

/** Where a term stands in the throw. */
interface Setting {
  credits: Credits;
  isOwn: boolean;
  isApart: boolean;
}

export interface Pile {
  count: number;
  /** One piece, whose `natural` is its own value. */
  piece: Tally<Seen>;
  credits: Credits;
  /** Whether the pieces compete to be kept. */
  isRanked: boolean;
  /** What a piece makes `spare` if it is not kept. */
  size: number;
}

/** Which of the ranked pieces are kept: all but so many of the highest and of the lowest. */
export interface Ranking {
  above: number;
  below: number;
  /** What a kept value adds, which is 1 or 0 when successes are counted. */
  worthOf: (value: number) => number;
}

export class Piles {
  readonly all: Pile[] = [];
  ranking: Ranking | undefined;
  private readonly byKind = new Map<string, Pile>();

  constructor(
    private readonly thrown: Throw,
    private readonly budget: Budget,
  ) {
    this.split(thrown.dice, { credits: [['natural', 1]], isOwn: true, isApart: false });
    if (thrown.beside) this.split(thrown.beside, { credits: [], isOwn: false, isApart: false });
  }

  private split(term: Term, outer: Setting): void {
    const setting = this.inside(term, outer);
    if (term.kind === 'group') this.split(term.inner, setting);
    else if (term.kind === 'negate') this.split(term.inner, opposite(setting));
    else if (term.kind === 'arithmetic' && (term.operator === '+' || term.operator === '-')) {
      this.split(term.left, setting);
      this.split(term.right, term.operator === '+' ? setting : opposite(setting));
    } else if (term.kind === 'dice' && !term.modifiers.some(isSelection)) {
      this.add(oneOf(term, term.modifiers), term.count, setting);
    } else if (term.kind === 'pool' && !term.modifiers.some(isSelection)) {
      for (const item of term.items) {
        if (term.modifiers.length === 0) this.split(item, setting);
        else this.add({ kind: 'pool', items: [item], modifiers: term.modifiers }, 1, setting);
      }
    } else if ((term.kind !== 'dice' && term.kind !== 'pool') || !this.rank(term, setting)) this.add(term, 1, outer);
  }

  private inside(term: Term, outer: Setting): Setting {
    const key = labelKeyOf(term);
    if (key === undefined) return outer;
    return {
      credits: isBuiltIn(key) ? outer.credits : [...outer.credits, [key, 1]],
      isOwn: outer.isOwn,
      isApart: outer.isApart || this.thrown.apart.includes(key),
    };
  }

  /** One term in a throw can be ranked, if it keeps from a fixed number of pieces and then at most counts them. */
  private rank(term: DiceTerm | PoolTerm, setting: Setting): boolean {
    const modifiers: Modifier[] = term.modifiers;
    const before = modifiers.slice(0, modifiers.findIndex(isSelection));
    const last = modifiers.at(-1);
    const selections = modifiers.slice(before.length, last?.kind === 'count' ? -1 : undefined);
    if (this.ranking || !selections.every(isSelection) || before.some(({ kind }) => kind === 'explode')) return false;

    const [above, below] = droppedAtEachEnd(term.kind === 'dice' ? term.count : term.items.length, selections);
    const worthOf = (value: number) => (last?.kind === 'count' ? Number(meets(value, last.when)) : value);
    this.ranking = { above, below, worthOf };
    if (term.kind === 'dice') this.add(oneOf(term, before), term.count, setting, true);
    else for (const item of term.items) this.add(item, 1, setting, true);
    return true;
  }

  private add(term: Term, count: number, { credits, isOwn, isApart }: Setting, isRanked = false): void {
    if (count === 0) return;
    const kind = JSON.stringify([term, credits, isOwn, isApart, isRanked]);
    const known = this.byKind.get(kind);
    if (known) {
      known.count += count;
      return;
    }
    const piece = everyThrowOf({ dice: term, beside: null, apart: this.thrown.apart }, this.budget);
    for (const [seen] of piece.outcomes) {
      if (!isOwn) Object.assign(seen, { own: [], spare: 0 });
      if (isApart) seen.counted = [];
    }
    const pile = { count, piece, credits, isRanked, size: isOwn ? largestOf(diceInHand(term)) : 0 };
    this.byKind.set(kind, pile);
    this.all.push(pile);
  }
}

const oneOf = ({ sides }: DiceTerm, modifiers: Modifier[]): Term => ({ kind: 'dice', count: 1, sides, modifiers });

const opposite = (setting: Setting): Setting => ({
  ...setting,
  credits: setting.credits.map(([reading, sign]) => [reading, -sign]),
});
