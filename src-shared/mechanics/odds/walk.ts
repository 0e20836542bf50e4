// The exact odds of an action, from running its steps once for every way that its dice can fall.
import { paidFrom } from '../../base/effort';
import { LIMITS } from '../../base/limits';
import { Refusal } from '../../base/refusal';
import type { Id, JsonObject } from '../../base/schemas';
import { DEFAULTS, Form } from '../../kernel/form';
import type { Odds } from '../../kernel/odds';
import type { Chance } from '../../kernel/scene';
import type { Game } from '../../kernel/table';
import type { Block, Progress } from '../../model/progress';
import type { Step } from '../../model/steps';
import { ahead, taken, unfinished, type Agenda } from '../agenda';
import { localCalled } from '../locals';
import { Memory } from '../memory';
import { mentionsIn } from '../mentions';
import { StepScene } from '../scene';
import { ONE_BY_ONE } from '../steps/flow';
import { perform } from '../steps/perform';
import { Confluence, type Arrival } from './confluence';
import { OddsStage, SPLIT, Unsettled, type Amounts, type Reach } from './foresight';
import { addsNothing } from './idle';
import { Stretch } from './stretches';

/** Steps, of which some hundreds run in a millisecond. */
const MOST_WORK = 40_000;
/** Past so many, looking for one that suits would cost more than it saves. */
const MOST_STRETCHES = 300;

class TooLong extends Refusal {
  constructor() {
    super('Exact odds would take too long. It can still be rolled.');
  }
}

/** An amount that counts its targets is taken to be so much for each. */
function reachOf(step: Step, { locals }: Agenda): Reach {
  if (!localCalled(locals, 'targets')) return 'all';
  return localCalled(locals, ONE_BY_ONE) || mentionsIn(step).has('targets') ? 'each' : 'some';
}

/** Tells which trigger some steps belong to, by the key of its names. No formula can spell either. */
const TRIGGER = '#trigger';

const triggerOf = ({ locals }: Agenda) => localCalled(locals, TRIGGER)?.value as string | undefined;

/** Without those of triggers that are over, which would keep ways apart for nothing. */
function stillKnown(names: JsonObject, agenda: Agenda | null): JsonObject {
  const running = new Set<string | undefined>();
  for (let block = unfinished(agenda); block; block = block.rest) running.add(triggerOf(block));
  return Object.fromEntries(Object.entries(names).filter(([key]) => !key.startsWith(TRIGGER) || running.has(key)));
}

function pastTrigger(agenda: Agenda): Agenda | null {
  let block: Agenda | null = agenda;
  while (block && triggerOf(block) === triggerOf(agenda)) block = block.rest;
  return block;
}

class Walk {
  private work = 0;
  private triggers = 0;
  private readonly stretches: Stretch[] = [];

  constructor(
    private readonly stage: OddsStage,
    private readonly memory: Memory,
  ) {}

  through(agenda: Agenda | null): void {
    this.from(agenda);
    for (const stretch of this.stretches) stretch.addToOdds();
  }

  private from(start: Agenda | null): void {
    const { stage, memory } = this;
    let agenda = start;
    for (let next = taken(agenda); next && (triggerOf(next.after) || !addsNothing(agenda)); next = taken(agenda)) {
      if (++this.work > MOST_WORK) throw new TooLong();
      const { step, after } = next;
      const { way, draft } = stage.save();
      const { moment } = memory;
      const { confluence } = stage;
      if (confluence && unfinished(agenda) === confluence.at)
        return confluence.add({ way, draft, names: stillKnown(memory.since(confluence.partedAt), agenda) });
      const shown = way.form.page.fields.length;
      const trigger = triggerOf(after);
      stage.isInTrigger = trigger !== undefined;
      stage.reach = way.focus === undefined ? 'all' : reachOf(step, after);
      let sequel;
      try {
        sequel = perform(step, new StepScene(stage, trigger ? memory.apart(trigger) : memory, after));
      } catch (error) {
        if (error !== SPLIT) throw error;
        stage.restore({ ...way, form: way.form.asItWas(shown) }, draft);
        stage.setOff = [];
        memory.backTo(moment);
        return this.reachTargets(agenda);
      }
      if (typeof sequel === 'object' && 'draws' in sequel) return this.branch(sequel, after, []);
      if (sequel === 'stop') agenda = this.afterTriggers(trigger ? pastTrigger(after) : null);
      else if (sequel && this.mayJoin(sequel)) return this.inTurn(sequel, after);
      else agenda = this.afterTriggers(sequel ? ahead(sequel, after, after.locals) : after);
    }
    stage.close();
  }

  private mayJoin(blocks: readonly Block[]): boolean {
    const { stretch, mayShareStretch, setOff } = this.stage;
    return blocks.length > 1 && !stretch && !mayShareStretch && setOff.length === 0;
  }

  /** Those that the last step has set off come first. As in play, each knows only its own names. */
  private afterTriggers(agenda: Agenda | null): Agenda | null {
    const { stage } = this;
    if (stage.setOff.length === 0) return agenda;
    const numbered = ({ steps, locals }: Block) => ({
      steps,
      locals: { ...locals, [TRIGGER]: `${TRIGGER} ${++this.triggers}` },
    });
    return ahead(stage.setOff.splice(0).map(numbered), agenda);
  }

  /** All ways go through one block before any begins the next, so that those which come out alike can be joined. */
  private inTurn(blocks: readonly Block[], after: Agenda): void {
    const { stage, memory } = this;
    const [outer, { moment }] = [stage.confluence, memory];
    let arrivals: Arrival[] = [{ ...stage.save(), names: {} }];
    for (let block = ahead(blocks, after, after.locals); block && block !== after; block = block.rest) {
      const meeting = block.rest === after ? undefined : new Confluence(unfinished(block.rest), moment);
      stage.confluence = meeting ?? outer;
      for (const { way, draft, names } of arrivals) {
        stage.restore(way, draft);
        memory.backTo(moment);
        for (const key in names) memory.set(key, names[key]);
        this.from(block);
      }
      arrivals = meeting?.joined ?? [];
    }
  }

  private reachTargets(agenda: Agenda | null): void {
    const { stage, memory, stretches } = this;
    if (!stage.mayShareStretch) return this.eachTarget(agenda);
    const { way, draft } = stage.save();
    const known = stretches.length < MOST_STRETCHES && stretches.find((one) => one.suits(agenda, way, memory));
    if (known) return known.weight.add(way);

    const stretch = new Stretch(stage, agenda, way);
    const reads = new Set(['targets']);
    const { moment } = memory;
    stretches.push(stretch);
    stretch.weight.add(way);
    stage.restore({ ...way, ways: 1n, of: 1n }, draft);
    [stage.stretch, memory.reads] = [stretch, reads];
    this.eachTarget(agenda);
    [stage.stretch, memory.reads] = [undefined, undefined];
    memory.backTo(moment);
    stretch.restsOn(reads, memory);
  }

  private eachTarget(agenda: Agenda | null): void {
    const { stage, memory } = this;
    const targets = memory.get('targets') as Id[];
    if (targets.length === 1) return this.from(agenda);
    const { way, draft } = stage.save();
    const { moment } = memory;
    const shown = way.form.page.fields.length;
    targets.forEach((focus, at) => {
      const outOfView = targets.filter((id) => id !== focus);
      stage.restore({ ...way, focus, outOfView, isFirst: at === 0, form: way.form.asItWas(shown) }, draft);
      memory.backTo(moment);
      this.from(agenda);
    });
  }

  /** `results` are those of the draws that have been settled so far. */
  private branch(chance: Chance, after: Agenda, results: unknown[]): void {
    const { stage, memory } = this;
    const draw = chance.draws[results.length];
    if (!draw) return this.from(this.afterTriggers(ahead(chance.next(results) ?? [], after, after.locals)));

    const { outcomes, ways: of } = draw.outcomes();
    const { way, draft } = stage.save();
    const { moment } = memory;
    const { reach, isInTrigger } = stage;
    const shown = way.form.page.fields.length;
    for (const [result, ways] of outcomes) {
      // The GM's answers hold until the action's own first roll.
      const form = isInTrigger ? way.form.asItWas(shown) : DEFAULTS;
      stage.restore({ ...way, ways: way.ways * ways, of: way.of * of, form }, draft);
      memory.backTo(moment);
      stage.reach = reach;
      stage.isInTrigger = isInTrigger;
      this.branch(chance, after, [...results, result]);
    }
  }
}

/** `values` are the GM's answers to the waiting prompt. Every later choice takes its default. */
export function oddsOf(game: Game, { blocks, names }: Progress, values: JsonObject = {}): Odds | null {
  let hasBranchedForTrigger = false as boolean;
  function walked(amounts: Amounts): Odds | null {
    const stage = new OddsStage(game, names.actor as Id | null, new Form(values, true), amounts);
    try {
      new Walk(stage, new Memory(names)).through(ahead(blocks, null));
      return stage.findings.asOdds(game, stage.actor);
    } catch (error) {
      hasBranchedForTrigger ||= stage.hasBranchedForTrigger;
      if (error instanceof Unsettled && amounts === 'as needed') return walked('all');
      // Each roll in a row goes a few calls deeper, and thousands of them fill the stack.
      throw error instanceof RangeError || error instanceof Unsettled ? new TooLong() : error;
    }
  }
  const bounded = (amounts: Amounts) =>
    paidFrom(
      { left: LIMITS.effortOfPrompt },
      () => new TooLong(),
      () => walked(amounts),
    );
  try {
    return bounded('as needed');
  } catch (error) {
    if (error instanceof TooLong && hasBranchedForTrigger) return bounded('none');
    throw error;
  }
}
