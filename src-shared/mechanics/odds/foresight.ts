// The stage on which the odds are walked. It keeps the way that is being tried, and counts what happens along it.
import { exert } from '../../base/effort';
import { entryOf } from '../../base/maps';
import type { Id, JsonObject } from '../../base/schemas';
import { ALWAYS } from '../../dice/fraction';
import { addedTo, certainly, type Tally } from '../../dice/tally';
import { DEFAULTS, type Form } from '../../kernel/form';
import type { Foresight, Mark, OpenMovement } from '../../kernel/scene';
import type { Game } from '../../kernel/table';
import type { Campaign } from '../../model/campaign';
import type { Character } from '../../model/character';
import type { Placement } from '../../model/effect';
import type { Movement } from '../../model/events';
import { bodyOf, characterOf } from '../../model/people';
import type { Block } from '../../model/progress';
import type { EffectDesignInput } from '../../model/steps';
import { happeningsAfter, sizeOf, type Moved } from '../../table/movements';
import { ceilingOf, HEALTH, healthOf, poolOf, type Pool } from '../../table/pools';
import { Sketch, sketchOf, type Draft } from '../sketch';
import type { Confluence } from './confluence';
import { Findings } from './findings';
import { setOffBy, setOffByAny } from './followed';
import { Sum } from './ledger';
import type { Stretch } from './stretches';
import { itemsOf, movedBy, shareMarked, type Alteration, type Way } from './way';

/** A step has reached the targets, and must be tried again for each. Made once, since an error is slow to make. */
export const SPLIT = new Error('The targets must be told apart.');

/** A step reads health that an open blow or healing has left uncertain, so the walk must begin again and branch on every amount. */
export class Unsettled extends Error {}

/** Which amounts of damage and healing the walk branches on. With `none`, the figures that would need them are left out. */
export type Amounts = 'as needed' | 'all' | 'none';

export type Reach = 'each' | 'some' | 'all';

const AT_LEAST_ONCE = 'Of a check that is made several times, each chance is for at least once.';

const defeatOf = (id?: Id) => `${id} #defeat`;

export class OddsStage extends Sketch implements Foresight {
  readonly foresight = this;
  way: Way;
  /** The one that is being walked. Weights are then counted from its start. */
  stretch: Stretch | undefined;
  /** Where the way at hand will wait for others. No stretch can run past it. */
  confluence: Confluence | undefined;
  /** While one target is in view: whether the step runs for `each` target, once for `some` who fare alike, or for `all`. */
  reach: Reach = 'all';
  isInTrigger = false;
  /** The triggers that the step at hand has set off, for the walk to run next. */
  setOff: Block[] = [];
  hasBranchedForTrigger = false;

  readonly findings = new Findings();
  private readonly summaries = new Map<Tally<number>, Map<number, Summary>>();

  constructor(
    private readonly game: Game,
    readonly actor: Id | null,
    form: Form,
    private readonly amounts: Amounts,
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
      levels: {},
    };
  }

  override get state(): Campaign {
    return this.stretch ? this.stretch.watch.viewOf(this.draft()) : this.draft();
  }

  get form(): Form {
    return this.isInTrigger ? DEFAULTS : this.way.form;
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
    const key = mark.kind === 'defeat' ? defeatOf(mark.about) : `${mark.about} ${mark.label}`;
    const sum = this.findings.sumOf(key, mark);
    if (!happens) return;
    this.stretch?.marked.add(key);
    const { numerator: already, denominator: all } = shareMarked(way, key);
    if (already > 0n && mark.kind === 'outcome') this.assume(AT_LEAST_ONCE);
    if (already === all) return;
    this.count(sum, all - already, all);
    this.way = { ...way, marks: { item: { key, share: ALWAYS }, earlier: way.marks } };
  }

  assume(text: string): void {
    this.findings.assume(text);
  }

  override learn(character: Character, fields: JsonObject): void {
    // What the open prompt asks for is the GM's own answer.
    this.findings.guess(character.name, this.form.isShown ? {} : fields);
    super.learn(character, fields);
    this.changed({ learned: [character.id, fields] });
  }

  override startEffect(design: EffectDesignInput, placement: Placement): Id {
    const { bearer, secret } = placement;
    // Often all that a trigger does, where an action's own effects go with its outcomes.
    if (this.isInTrigger && bearer && !secret) {
      const label = `${design.name} on ${characterOf(this.game.state, bearer).name}`;
      this.mark({ label, tone: 'plain', about: bearer }, true);
    }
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
    if (!this.stretch) this.way = { ...this.way, changes: { item, earlier: this.way.changes } };
  }

  private count(sum: Sum, times = 1n, over = 1n): void {
    const { stretch } = this;
    (stretch ? entryOf(stretch.shares, sum, () => new Sum()) : sum).add(this.way, times, over);
  }

  chart(totals: () => Tally<number>, succeedsFrom: number | null, check = ''): void {
    if (!this.isInTrigger) this.findings.chart(totals, succeedsFrom, check);
  }

  expect(blows: readonly OpenMovement[]): boolean {
    // The chance to drop someone adds their open blows up, and would miss any healing between them.
    if (blows.some(({ owner }) => this.findings.isEverHealed(owner)) || !this.leavesOpen(blows)) return false;
    for (const { owner, amounts } of blows) this.strike(owner, amounts(), true);
    return true;
  }

  expectHealing(healing: OpenMovement): boolean {
    const { owner: target } = healing;
    // The actor's own pools are mostly read again, and the chance to drop someone reads where they end up.
    const isStruck = itemsOf(this.way.blows).some((blow) => blow.target === target);
    if (target === this.actor || isStruck || !this.leavesOpen([healing])) return false;
    this.settle(target);
    const pool = poolOf(this, target, HEALTH);
    const room = ceilingOf(pool) - pool.value;
    const { outcomes, ways } = healing.amounts();
    const healed = outcomes.reduce(
      (all, [amount, some]) => all + BigInt(Math.min(Math.max(amount, 0), room)) * some,
      0n,
    );
    this.heal(target, healed, ways);
    if (room > 0) this.way = { ...this.way, mended: { item: target, earlier: this.way.mended } };
    return true;
  }

  /** If so, the triggers that they set off run next. */
  private leavesOpen(movements: readonly OpenMovement[]): boolean {
    if (this.amounts === 'all') return false;
    const triggered = movements.map((one) => setOffByAny(this, one));
    const unjudged = triggered.flatMap((one) => one.unjudged);
    if (unjudged.length > 0 && this.amounts === 'as needed') {
      this.hasBranchedForTrigger = true;
      return false;
    }
    triggered.forEach(({ unjudged: names }, at) => {
      const { owner, source } = movements[at] as OpenMovement;
      for (const name of names) this.findings.giveUp(name, [owner, source ?? owner]);
    });
    this.setOff.push(...triggered.flatMap(({ blocks }) => blocks));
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

  override move(movement: Movement, isUnanswered?: boolean): number {
    const { owner, pool, kind } = movement;
    if (owner !== null) this.settleHealing(owner);
    if (pool === HEALTH && owner !== null && kind !== 'spend') this.settle(owner);
    return super.move(movement, isUnanswered);
  }

  protected moved(fact: Moved, left: Pool, isUnanswered: boolean): void {
    const { owner, pool, moved, absorbed } = fact;
    if (!this.stretch) {
      const levels = movedBy(movedBy(this.way.levels, `${owner} ${pool}`, moved), `${owner} #temporary`, absorbed);
      this.way = { ...this.way, levels };
    }
    this.countMovement(fact, left.name);
    if (!isUnanswered) this.setOff.push(...setOffBy(this, happeningsAfter(fact, left)));
  }

  private countMovement(fact: Moved, name: string): void {
    const { owner, pool, kind } = fact;
    // The whole of a blow, though it be more than there was health to lose.
    const change = pool === HEALTH && kind !== 'gain' ? sizeOf(fact) : Math.abs(fact.moved);
    const { way, reach } = this;
    const isActors = owner !== null && owner === this.actor && owner !== way.focus;
    if (isActors && (reach === 'some' || (reach === 'each' && pool === HEALTH)))
      this.assume(
        `${characterOf(this.game.state, owner).name}’s own ${name} counts only what comes of the first target.`,
      );
    if (pool === HEALTH && owner !== null)
      return kind === 'gain' ? this.heal(owner, BigInt(change)) : this.strike(owner, certainly(change), false);
    if (!(way.isFirst || reach === 'each') || owner === null || owner !== this.actor) return;
    const label = `${name} ${kind === 'gain' ? 'gained' : 'spent'}`;
    const { sum, amounts } = this.findings.poolCalled(label);
    this.count(sum, BigInt(change));
    // A cost that is certain is in the prompt already.
    amounts.add(!this.stretch && way.ways === way.of ? 0 : change);
  }

  private heal(id: Id, amount: bigint, over = 1n): void {
    if (!this.counts(id)) return;
    const toll = this.findings.tollOf(id);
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

  /** The way has come to its end. */
  close(): void {
    const { way, game } = this;
    if (!way.blows) return;
    for (const [id, blows] of Map.groupBy(itemsOf(way.blows), ({ target }) => target)) {
      if (!this.counts(id)) continue;
      const amounts = blows.map((blow) => blow.amounts).reduce(addedTo);
      const toll = this.findings.tollOf(id);
      const left = (toll.healthLeft ??= healthLeftOf(game, id));
      const known = entryOf(this.summaries, amounts, () => new Map<number, Summary>());
      const { sum, drops } = entryOf(known, left, () => summaryOf(amounts, left));
      toll.isHarmed = true;
      this.count(toll.damage, sum, amounts.ways);
      const isBackUp =
        drops > 0n &&
        toll.isHealed &&
        !blows.some(({ isOpen }) => isOpen) &&
        healthOf(this, characterOf(this.state, id)).value > 0;
      if (isBackUp || drops === 0n) continue;
      this.count(toll.drops, drops, amounts.ways);
      const { numerator: defeated, denominator: all } = shareMarked(way, defeatOf(id));
      this.stretch?.marked.add(defeatOf(id));
      this.count(toll.onlyDrops, drops * (all - defeated), amounts.ways * all);
    }
  }
}

/** Infinity for someone whom no blow could drop. */
function healthLeftOf(game: Game, id: Id): number {
  const { value, max } = healthOf(game, characterOf(game.state, id));
  return max === null || value === 0 ? Infinity : value + bodyOf(game.state, id).temporaryHealth;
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
