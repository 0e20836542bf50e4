// The stage on which the odds are walked. It keeps the way that is being tried, and what all the ways add up to.
import { exert } from '../../base/effort';
import type { ZodType } from 'zod';
import { entryOf } from '../../base/maps';
import type { Id, JsonObject } from '../../base/schemas';
import { listed } from '../../base/words';
import { ALWAYS } from '../../dice/fraction';
import { addedTo, certainly, type Tally } from '../../dice/tally';
import { DEFAULTS, type Form } from '../../kernel/form';
import type { Odds } from '../../kernel/odds';
import type { Foresight, Mark } from '../../kernel/scene';
import type { Game } from '../../kernel/table';
import type { Campaign } from '../../model/campaign';
import type { Character } from '../../model/character';
import type { Placement } from '../../model/effect';
import type { Movement } from '../../model/events';
import { bodyOf, characterOf } from '../../model/people';
import type { EffectDesignInput } from '../../model/steps';
import { ceilingOf, HEALTH, healthOf, poolOf } from '../../table/pools';
import { Sketch, sketchOf, type Draft } from '../sketch';
import type { Confluence } from './confluence';
import { Sum, Toll } from './ledger';
import { nested } from './nesting';
import type { Stretch } from './stretches';
import { itemsOf, shareMarked, withChange, type Alteration, type Way } from './way';

/** A step has reached the targets, and must be tried again for each. Made once, since an error is slow to make. */
export const SPLIT = new Error('The targets must be told apart.');

/** A step reads health that an open blow or healing has left uncertain, so the walk must begin again and branch on every amount. */
export class Unsettled extends Error {}

export type Reach = 'each' | 'some' | 'all';

export class OddsStage extends Sketch implements Foresight {
  readonly foresight = this;
  way: Way;
  /** The one that is being walked. Weights are then counted from its start. */
  stretch: Stretch | undefined;
  /** Where the way at hand will wait for others. No stretch can run past it. */
  confluence: Confluence | undefined;
  /** While one target is in view: whether the step runs for `each` target, once for `some` who fare alike, or for `all`. */
  reach: Reach = 'all';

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
    readonly actor: Id | null,
    form: Form,
    private readonly leavesBlowsOpen: boolean,
  ) {
    super(game);
    this.way = {
      ways: 1n,
      of: 1n,
      form,
      focus: undefined,
      outOfView: undefined,
      isFirst: true,
      marks: null,
      blows: null,
      mended: null,
      changes: null,
    };
  }

  override get state(): Campaign {
    return this.stretch ? this.stretch.watch.viewOf(this.draft()) : this.draft();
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

  save(): { way: Way; draft: Draft } {
    return { way: this.way, draft: this.draft };
  }

  restore(way: Way, draft: Draft): void {
    this.way = way;
    this.draft = draft;
  }

  /** With no dice thrown yet, no other way can come to the same place. */
  get mayShareStretch(): boolean {
    return !this.stretch && !this.confluence && this.way.ways !== this.way.of && !this.way.outOfView;
  }

  narrow(people: Character[], targets: readonly Id[]): Character[] {
    if (this.way.outOfView) return this.inView(people);
    if ((targets.length > 1 || this.mayShareStretch) && people.some(({ id }) => targets.includes(id))) throw SPLIT;
    return people;
  }

  inView(people: Character[]): Character[] {
    const { outOfView } = this.way;
    return outOfView ? people.filter(({ id }) => !outOfView.includes(id)) : people;
  }

  mark(mark: Mark, happens: boolean): void {
    const { way } = this;
    if (mark.about === undefined ? !way.isFirst : !this.counts(mark.about)) return;
    const key = `${mark.about} ${mark.label}`;
    const { sum } = entryOf(this.marks, key, () => ({ mark, sum: new Sum() }));
    if (!happens) return;
    this.stretch?.marked.add(key);
    const { numerator: already, denominator: all } = shareMarked(way, key);
    if (already === all) return;
    this.count(sum, all - already, all);
    this.way = { ...way, marks: { item: { key, share: ALWAYS }, earlier: way.marks } };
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
    this.changed({ learned: [character.id, fields] });
  }

  override startEffect(design: EffectDesignInput, placement: Placement): Id {
    if (!this.stretch) this.changed({ started: sketchOf(design, placement, '') });
    return super.startEffect(design, placement);
  }

  override endEffect(id: Id): void {
    super.endEffect(id);
    this.changed({ ended: id });
  }

  override useUp(id: Id, count = 1): void {
    super.useUp(id, count);
    this.changed({ used: [id, count] });
  }

  /** They are kept to tell ways apart, which nothing does along a stretch. */
  private changed(item: Alteration): void {
    if (!this.stretch) this.way = { ...this.way, changes: withChange(this.way.changes, item) };
  }

  private count(sum: Sum, times = 1n, over = 1n): void {
    const { stretch } = this;
    (stretch ? entryOf(stretch.shares, sum, () => new Sum()) : sum).add(this.way, times, over);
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

  expectHealing(target: Id, amounts: () => Tally<number>): boolean {
    // The actor's own pools are mostly read again.
    if (!this.leavesBlowsOpen || target === this.actor) return false;
    this.settle(target);
    const pool = poolOf(this, target, HEALTH);
    const room = ceilingOf(pool) - pool.value;
    const { outcomes, ways } = amounts();
    const healed = outcomes.reduce(
      (all, [amount, some]) => all + BigInt(Math.min(Math.max(amount, 0), room)) * some,
      0n,
    );
    this.heal(target, healed, ways);
    if (room > 0) this.way = { ...this.way, mended: { item: target, earlier: this.way.mended } };
    return true;
  }

  settle(id: Id): void {
    const blows = itemsOf(this.way.blows);
    exert(blows.length);
    for (const { target, isOpen } of blows) if (isOpen && target === id) throw new Unsettled();
    this.settleHealing(id);
  }

  private settleHealing(id: Id): void {
    if (itemsOf(this.way.mended).includes(id)) throw new Unsettled();
  }

  override move(movement: Movement): number {
    const { owner, pool, kind } = movement;
    if (owner !== null) this.settleHealing(owner);
    if (pool === HEALTH && owner !== null && kind !== 'spend') this.settle(owner);
    return super.move(movement);
  }

  protected moved({ owner, pool, kind }: Movement, name: string, change: number): void {
    this.changed({ moved: [owner, pool, kind, change] });
    const { way, reach } = this;
    const isActors = owner !== null && owner === this.actor && owner !== way.focus;
    if (isActors && (reach === 'some' || (reach === 'each' && pool === HEALTH)))
      this.assume(
        `${characterOf(this.game.state, owner).name}’s own ${name} counts only what comes of the first target.`,
      );
    if (pool === HEALTH && owner !== null)
      return kind === 'gain' ? this.heal(owner, BigInt(change)) : this.strike(owner, certainly(0 - change), false);
    if (!(way.isFirst || reach === 'each') || owner === null || owner !== this.actor) return;
    const label = `${name} ${kind === 'gain' ? 'gained' : 'spent'}`;
    const { sum, amounts } = entryOf(this.pools, label, () => ({ sum: new Sum(), amounts: new Set<number>() }));
    this.count(sum, BigInt(Math.abs(change)));
    // A cost that is certain is in the prompt already.
    amounts.add(!this.stretch && way.ways === way.of ? 0 : Math.abs(change));
  }

  private heal(id: Id, amount: bigint, over = 1n): void {
    if (!this.counts(id)) return;
    const toll = this.tollOf(id);
    toll.isHealed = true;
    this.count(toll.healing, amount, over);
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
      this.count(toll.damage, sum, amounts.ways);
      const isBackUp =
        drops > 0n &&
        toll.isHealed &&
        !blows.some(({ isOpen }) => isOpen) &&
        healthOf(this, characterOf(this.state, id)).value > 0;
      this.count(toll.drops, isBackUp ? 0n : drops, amounts.ways);
    }
  }

  /** Null if there is nothing to tell. */
  get odds(): Odds | null {
    const { state } = this.game;
    const { standsAtZero } = this.system;
    const nameOf = (id: Id) => state.characters[id]?.name ?? '';
    const chances: Odds['chances'] = nested([...this.marks.values()]).map(
      ({ mark: { label, tone, about }, sum, depth }) => ({
        label,
        tone,
        chance: sum.total,
        target: about && nameOf(about),
        ...(depth > 0 && { depth }),
      }),
    );
    const averages: NonNullable<Odds['averages']> = [];
    for (const { id, damage, healing, drops, isHarmed, isHealed } of this.tolls.values()) {
      const target = nameOf(id);
      const isActor = id === this.actor;
      if (isHarmed) averages.push({ label: `Damage to ${target}`, mean: damage.total, target });
      if (isHealed) averages.push({ label: `Healing for ${target}`, mean: healing.total, target });
      const chance = drops.total;
      if (standsAtZero && chance.numerator > 0n) this.assume('What triggers make of the damage is not counted.');
      if (isHarmed && this.healthLeft.get(id) !== Infinity && (!isActor || chance.numerator > 0n))
        chances.push({
          label: `Drops ${target}${standsAtZero ? ' to 0' : ''}`,
          chance,
          tone: isActor || characterOf(state, id).side !== 'foe' ? 'bad' : 'good',
          target,
        });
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
