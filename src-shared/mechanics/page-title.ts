// What a waiting prompt is called. Its title may give a figure or a name that has changed since it was raised.
import { paidFrom } from '../base/effort';
import { LIMITS } from '../base/limits';
import { attempt, Refusal } from '../base/refusal';
import { Signal } from '../base/signal';
import { DEFAULTS, type Form } from '../kernel/form';
import type { Game } from '../kernel/table';
import type { Progress } from '../model/progress';
import { ahead, taken } from './agenda';
import { Memory } from './memory';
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
