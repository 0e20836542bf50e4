// The exact odds of an action, from running its steps once for every way that its dice can fall.
import { refuse } from '../../base/refusal';
import type { Id, JsonObject } from '../../base/schemas';
import { DEFAULTS, Form } from '../../kernel/form';
import type { Odds } from '../../kernel/odds';
import type { Chance } from '../../kernel/scene';
import type { Game } from '../../kernel/table';
import type { Progress } from '../../model/progress';
import { ahead, taken, type Agenda } from '../agenda';
import { StepScene, type Memory } from '../scene';
import { perform } from '../steps/perform';
import { OddsStage, Split, Unsettled } from './foresight';

/** Steps, of which about 100 run in a millisecond. */
const MOST_WORK = 40_000;

class Walk {
  private work = 0;

  constructor(
    private readonly stage: OddsStage,
    private readonly memory: Memory,
  ) {}

  from(start: Agenda | null): void {
    const { stage, memory } = this;
    let agenda = start;
    for (let next = taken(agenda); next; next = taken(agenda)) {
      if (++this.work > MOST_WORK) refuse('Exact odds would take too long. It can still be rolled.');
      const { step, after } = next;
      const [saved, { names }] = [stage.save(), memory];
      const shown = stage.form.page.fields.length;
      let sequel;
      try {
        sequel = perform(step, new StepScene(stage, memory, after));
      } catch (error) {
        if (!(error instanceof Split)) throw error;
        return error.targets.forEach((focus, at) => {
          const outOfView = error.targets.filter((id) => id !== focus);
          stage.restore(saved, { focus, outOfView, isFirst: at === 0, form: saved[0].form.asItWas(shown) });
          memory.names = names;
          this.from(agenda);
        });
      }
      if (sequel === 'stop') break;
      if (sequel && 'draws' in sequel) return this.branch(sequel, after, []);
      agenda = sequel ? ahead(sequel, after, after.locals) : after;
    }
    stage.close();
  }

  /** `results` are those of the draws that have been settled so far. */
  private branch(chance: Chance, after: Agenda, results: unknown[]): void {
    const { stage, memory } = this;
    const draw = chance.draws[results.length];
    if (!draw) return this.from(ahead(chance.next(results) ?? [], after, after.locals));

    const { outcomes, ways: of } = draw.outcomes();
    const [saved, { names }] = [stage.save(), memory];
    for (const [result, ways] of outcomes) {
      stage.restore(saved, { ways: saved[0].ways * ways, of: saved[0].of * of, form: DEFAULTS });
      memory.names = names;
      this.branch(chance, after, [...results, result]);
    }
  }
}

/** `values` are the GM's answers to the waiting prompt. Every later choice takes its default. */
export function oddsOf(game: Game, { blocks, names }: Progress, values: JsonObject = {}): Odds | null {
  const walked = (leavesBlowsOpen: boolean) => {
    const stage = new OddsStage(game, names.actor as Id | null, new Form(values, true), leavesBlowsOpen);
    new Walk(stage, { names }).from(ahead(blocks, null));
    return stage.odds;
  };
  try {
    try {
      return walked(true);
    } catch (error) {
      if (error instanceof Unsettled) return walked(false);
      throw error;
    }
  } catch (error) {
    // Each roll in a row goes a few calls deeper, and thousands of them fill the stack.
    if (error instanceof RangeError) refuse('Exact odds would take too long. It can still be rolled.');
    throw error;
  }
}
