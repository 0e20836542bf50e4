// The prompt at which an action waits. Its fields come from trying the steps, as far as the next roll.
import { paidFrom } from '../base/effort';
import { LIMITS } from '../base/limits';
import { Refusal } from '../base/refusal';
import type { JsonObject } from '../base/schemas';
import { Signal } from '../base/signal';
import type { Form } from '../kernel/form';
import type { Draw } from '../kernel/scene';
import type { Game } from '../kernel/table';
import type { Progress } from '../model/progress';
import { ahead, taken } from './agenda';
import { noteSpell } from './describing/spell-note';
import { Memory } from './memory';
import { oddsOf } from './odds/walk';
import { requestOf } from './real-volleys';
import { actionName, StepScene } from './scene';
import { Sketch } from './sketch';
import { perform } from './steps/perform';

/** What an answered prompt settled. */
export interface Reply {
  values: JsonObject;
  /** How many steps it speaks for. */
  steps: number;
  /** The dice of each roll that it made, by key. */
  dice: Record<string, string>;
}

class PageEnds extends Signal {}

class Preview extends Sketch {
  readonly forbidden = new Set<string>();
  hasBegun = false;

  constructor(
    game: Game,
    readonly form: Form,
    private readonly overruled: readonly string[],
  ) {
    super(game);
  }

  ask(_title: () => string, isApart = false): Form {
    if (isApart && this.hasBegun && this.form.hasLooseFields) throw new PageEnds();
    return this.form;
  }

  forbid(reason: string | null | undefined): void {
    if (!reason || this.overruled.includes(reason) || this.forbidden.has(reason)) return;
    this.forbidden.add(reason);
    this.form.object(reason);
  }

  protected moved(): void {}
}

export const keyOf = ({ key, row }: Draw<unknown>): string => (row ? `${row.key}.${key}` : key);

export function fillPage(game: Game, progress: Progress, form: Form): Reply & { forbidden: string[] } {
  const tooMuch = () => new Refusal('These rules take too much work before their first roll.');
  return paidFrom({ left: LIMITS.effortOfPrompt }, tooMuch, () => tryUpToRoll(game, progress, form));
}

function tryUpToRoll(game: Game, progress: Progress, form: Form): Reply & { forbidden: string[] } {
  const stage = new Preview(game, form, progress.overruled ?? []);
  const memory = new Memory(progress.names);
  const reply: Reply = { values: form.values, steps: 0, dice: {} };
  form.odds(() => oddsOf(game, progress, form.values));

  try {
    for (let next = taken(ahead(progress.blocks, null)); next && reply.steps < LIMITS.steps;) {
      const { step, after } = next;
      const scene = new StepScene(stage, memory, after);
      form.page.purpose ??= () => ({ by: scene.actorIfAny?.id, name: actionName(scene).players });
      const sequel = perform(step, scene);
      reply.steps++;
      stage.hasBegun = true;
      if (sequel === 'stop') break;
      if (sequel && 'draws' in sequel) {
        for (const draw of sequel.draws) {
          // The step logs it, so that the roll stands after whatever led up to it.
          const request = { ...requestOf(draw, memory), isLoggedLater: true };
          (draw.row ? form.row(draw.row.key, draw.row.label) : form).roll(draw.key, request);
          reply.dice[keyOf(draw)] = request.dice;
        }
        break;
      }
      next = taken(sequel ? ahead(sequel, after, after.locals) : after);
    }
  } catch (error) {
    if (!(error instanceof PageEnds)) throw error;
  }
  noteSpell(form, game.system, memory.names.spell);
  return { ...reply, forbidden: [...stage.forbidden] };
}
