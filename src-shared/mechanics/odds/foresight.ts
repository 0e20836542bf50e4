// The stage on which the odds are walked. It keeps the way that is being tried, and what all the ways add up to.
import type { ZodType } from 'zod';
import type { Id, JsonObject } from '../../base/schemas';
import { listed } from '../../base/words';
import { addedTo, certainly, type Tally } from '../../dice/tally';
import { DEFAULTS, type Form } from '../../kernel/form';
import type { Odds } from '../../kernel/odds';
import type { Foresight, Mark } from '../../kernel/scene';
import type { Game } from '../../kernel/table';
import type { Character } from '../../model/character';
import type { Movement } from '../../model/events';
import { bodyOf, characterOf } from '../../model/people';
import { HEALTH, healthOf } from '../../table/pools';
import { Sketch, type Draft } from '../sketch';
import { entryOf, Sum, Toll, type Weight } from './ledger';

interface Link<Item> {
  item: Item;
  earlier: Link<Item> | null;
}

/** One way through the action, as far as it has got. It is replaced and never changed, so the walk can go back to it. */
export interface Way extends Weight {
  form: Form;
  /** Once a step has told the targets apart, one is in view, and the others are not. */
  focus?: Id;
  outOfView?: readonly Id[];
  /** What concerns no target is counted along with the first of them. */
  isFirst: boolean;
  marks: Link<string> | null;
  /** Blows whose amounts have been left open. */
  blows: Link<{ target: Id; amounts: Tally<number>; isOpen: boolean }> | null;
}

/** A step needs the targets told apart, and must be tried again for each. */
export class Split extends Error {
  constructor(readonly targets: readonly Id[]) {
    super();
  }
}

/** A step reads health that an open blow has left uncertain, so the walk must begin again and branch on every amount. */
export class Unsettled extends Error {}

function* itemsOf<Item>(link: Link<Item> | null): Generator<Item> {
  for (let at = link; at; at = at.earlier) yield at.item;
}

export class OddsStage extends Sketch implements Foresight {
  readonly foresight = this;
  way: Way;

  private readonly marks = new Map<string, { mark: Mark; sum: Sum }>();
  private readonly tolls = new Map<Id, Toll>();
  private readonly pools = new Map<string, { sum: Sum; amounts: Set<number> }>();
  private readonly assumptions = new Set<string>();
  /** The defaults that stood in for what a sheet lacks, by name and then by field. */
  private readonly guesses = new Map<string, Map<string, number>>();
  private readonly summaries = new Map<Tally<number>, Map<number, Summary>>();
  private readonly healthLeft = new Map<Id, number>();
  private readonly chartedAgainst = new Set<number | null>();
  private charted: string | undefined;
  private firstChart: Odds['chart'];

  constructor(
    private readonly game: Game,
    private readonly actor: Id | null,
    form: Form,
    private readonly leavesBlowsOpen: boolean,
  ) {
    super(game);
    this.way = { ways: 1n, of: 1n, form, isFirst: true, marks: null, blows: null };
  }

  get form(): Form {
    return this.way.form;
  }

  /** The GM's answers so far are for this prompt alone. */
  ask(_title: () => string, isApart = false): Form {
    if (isApart && this.form.hasLooseFields) this.way = { ...this.way, form: DEFAULTS };
    return this.form;
  }

  forbid(): void {}

  save(): [Way, Draft] {
    return [this.way, this.draft];
  }

  restore([way, draft]: [Way, Draft], changes: Partial<Way>): void {
    [this.way, this.draft] = [{ ...way, ...changes }, draft];
  }

  narrow(people: Character[], targets: readonly Id[]): Character[] {
    const { outOfView } = this.way;
    if (outOfView) return people.filter(({ id }) => !outOfView.includes(id));
    if (targets.length > 1 && people.some(({ id }) => targets.includes(id))) throw new Split(targets);
    return people;
  }

  mark(mark: Mark, happens: boolean): void {
    const { way } = this;
    if (mark.about === undefined ? !way.isFirst : !this.counts(mark.about)) return;
    const key = `${mark.about} ${mark.label}`;
    const { sum } = entryOf(this.marks, key, () => ({ mark, sum: new Sum() }));
    if (!happens) return;
    for (const earlier of itemsOf(way.marks)) if (earlier === key) return;
    sum.add(way);
    this.way = { ...way, marks: { item: key, earlier: way.marks } };
  }

  assume(text: string): void {
    if (text) this.assumptions.add(text);
  }

  override learn(character: Character, fields: JsonObject): void {
    const guessed = entryOf(this.guesses, character.name, () => new Map<string, number>());
    // What the open prompt asks for is the GM's own answer.
    const guesses = this.form.isShown ? [] : Object.entries(fields);
    for (const [key, value] of guesses) if (typeof value === 'number') guessed.set(key, value);
    super.learn(character, fields);
  }

  /** "Level 1 and Will 0 for Rat, until you give the numbers." */
  private get guessesInWords(): string[] {
    const shape = this.system.sheet.shape as Record<string, ZodType | undefined>;
    const inWords = (guessed: Map<string, number>) =>
      listed([...guessed].map(([key, value]) => `${shape[key]?.meta()?.title ?? key} ${value}`));
    return [...Map.groupBy(this.guesses, ([, guessed]) => inWords(guessed))].flatMap(([numbers, those]) =>
      numbers ? `${numbers} for ${listed(those.map(([name]) => name))}, until you give the numbers.` : [],
    );
  }

  chart(totals: () => Tally<number>, succeedsFrom: number | null, check = ''): void {
    this.firstChart ??= { totals: totals(), succeedsFrom: succeedsFrom ?? undefined };
    this.charted ??= check;
    if (check === this.charted) this.chartedAgainst.add(succeedsFrom);
  }

  expect(target: Id, amounts: () => Tally<number>): boolean {
    if (this.leavesBlowsOpen) this.strike(target, amounts(), true);
    return this.leavesBlowsOpen;
  }

  settle(id: Id): void {
    for (const { target, isOpen } of itemsOf(this.way.blows)) if (isOpen && target === id) throw new Unsettled();
  }

  override move(movement: Movement): number {
    if (movement.pool === HEALTH && movement.owner !== null && movement.kind !== 'spend') this.settle(movement.owner);
    return super.move(movement);
  }

  protected moved({ owner, pool, kind }: Movement, name: string, change: number): void {
    const { way } = this;
    if (pool === HEALTH && owner !== null) {
      if (kind !== 'gain') return this.strike(owner, certainly(0 - change), false);
      if (!this.counts(owner)) return;
      const toll = this.tollOf(owner);
      toll.isHealed = true;
      return toll.healing.add(way, BigInt(change));
    }
    if (!way.isFirst || owner === null || owner !== this.actor) return;
    const label = `${name} ${kind === 'gain' ? 'gained' : 'spent'}`;
    const { sum, amounts } = entryOf(this.pools, label, () => ({ sum: new Sum(), amounts: new Set<number>() }));
    sum.add(way, BigInt(Math.abs(change)));
    // A cost that is certain is in the prompt already.
    amounts.add(way.ways === way.of ? 0 : Math.abs(change));
  }

  private counts(id: Id): boolean {
    const { focus, isFirst, outOfView } = this.way;
    return id === focus || (isFirst && !outOfView?.includes(id));
  }

  private strike(target: Id, amounts: Tally<number>, isOpen: boolean): void {
    this.way = { ...this.way, blows: { item: { target, amounts, isOpen }, earlier: this.way.blows } };
  }

  private tollOf(id: Id): Toll {
    return entryOf(this.tolls, id, () => new Toll(id));
  }

  /** The way has come to its end. */
  close(): void {
    const { way, game } = this;
    if (!way.blows) return;
    for (const [id, blows] of Map.groupBy(itemsOf(way.blows), ({ target }) => target)) {
      if (!this.counts(id)) continue;
      const amounts = blows.map((blow) => blow.amounts).reduce(addedTo);
      const left = entryOf(this.healthLeft, id, () => {
        const { value, max } = healthOf(game, characterOf(game.state, id));
        return max === null || value === 0 ? Infinity : value + bodyOf(game.state, id).temporaryHealth;
      });
      const known = entryOf(this.summaries, amounts, () => new Map<number, Summary>());
      const { sum, drops } = entryOf(known, left, () => summaryOf(amounts, left));
      const toll = this.tollOf(id);
      toll.isHarmed = true;
      toll.damage.add(way, sum, amounts.ways);
      toll.drops.add(way, drops, amounts.ways);
    }
  }

  /** Null if there is nothing to tell. */
  get odds(): Odds | null {
    const { state } = this.game;
    const nameOf = (id: Id) => state.characters[id]?.name ?? '';
    const chances: Odds['chances'] = [...this.marks.values()].map(({ mark: { label, tone, about }, sum }) => ({
      label,
      tone,
      chance: sum.total,
      target: about && nameOf(about),
    }));
    const averages: NonNullable<Odds['averages']> = [];
    for (const { id, damage, healing, drops, isHarmed, isHealed } of this.tolls.values()) {
      const target = nameOf(id);
      const isActor = id === this.actor;
      if (isHarmed) averages.push({ label: `Damage to ${target}`, mean: damage.total, target });
      if (isHealed) averages.push({ label: `Healing for ${target}`, mean: healing.total, target });
      const chance = drops.total;
      if (isHarmed && this.healthLeft.get(id) !== Infinity && (!isActor || chance.numerator > 0n))
        chances.push({ label: `Drops ${target}`, chance, tone: isActor ? 'bad' : 'good', target });
    }
    for (const [label, { sum, amounts }] of this.pools)
      if ([...amounts].some((amount) => amount !== 0)) averages.push({ label, mean: sum.total });
    if (chances.length + averages.length === 0) return null;

    const chart = this.firstChart && {
      ...this.firstChart,
      ...(this.chartedAgainst.size > 1 && { succeedsFrom: undefined }),
    };
    return { chances, averages, chart, assumed: [...this.guessesInWords, ...this.assumptions].join(' ') || undefined };
  }
}

/** Of some amounts of damage, in ways: their sum, and those that take all the health that is left. */
interface Summary {
  sum: bigint;
  drops: bigint;
}

function summaryOf({ outcomes }: Tally<number>, healthLeft: number): Summary {
  let [sum, drops] = [0n, 0n];
  for (const [amount, ways] of outcomes) {
    sum += BigInt(amount) * ways;
    if (amount >= healthLeft) drops += ways;
  }
  return { sum, drops };
}
