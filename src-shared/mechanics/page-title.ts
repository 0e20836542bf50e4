// A waiting prompt as the game now stands. Its title may give a figure that has changed, or its point may have gone.
import { paidFrom } from '../base/effort';
import { LIMITS } from '../base/limits';
import { attempt, Refusal } from '../base/refusal';
import { Signal } from '../base/signal';
import { holds } from '../dice/evaluate';
import { DEFAULTS, Form } from '../kernel/form';
import type { Game } from '../kernel/table';
import type { Progress } from '../model/progress';
import { ahead, taken } from './agenda';
import { Memory } from './memory';
import { fillPage } from './page';
import { StepScene } from './scene';
import { Sketch } from './sketch';
import { perform } from './steps/perform';

class Titled extends Signal {}

class Titling extends Sketch {
  readonly form = DEFAULTS;

  ask(title: () => string): Form {
    throw new Titled(title());
  }

  forbid(): void {}

  protected moved(): void {}
}

/** It tries the step that asked. Undefined if that no longer asks. */
export function titleNow(game: Game, { blocks, names }: Progress): string | undefined {
  const next = taken(ahead(blocks, null));
  if (!next) return undefined;
  const tryStep = () => perform(next.step, new StepScene(new Titling(game), new Memory(names), next.after));
  try {
    attempt(() => paidFrom({ left: LIMITS.effortOfPrompt }, () => new Refusal('Too much work.'), tryStep));
    return undefined;
  } catch (error) {
    if (error instanceof Titled) return error.message;
    throw error;
  }
}

/** It waits at a choice whose `if` no longer holds, and has nothing else to ask. */
export function hasLapsed(game: Game, progress: Progress): boolean {
  const next = taken(ahead(progress.blocks, null));
  if (!next || !('choose' in next.step) || next.step.if === undefined) return false;
  if (holds(next.step.if, new StepScene(new Titling(game), new Memory(progress.names), next.after).scope)) return false;
  const form = new Form({}, true);
  fillPage(game, progress, form);
  return form.page.fields.length === 0;
}
