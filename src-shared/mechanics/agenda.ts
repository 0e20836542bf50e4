// The steps that an action has yet to run. It is never changed, so the odds can go on from one point in many ways.
import { EFFORT, exert } from '../base/effort';
import type { Block } from '../model/progress';
import type { Step, Steps } from '../model/steps';
import { localsAsData, withLocals, type Locals } from './locals';

export interface Agenda {
  readonly steps: Steps;
  readonly at: number;
  readonly locals: Locals;
  readonly cancelled: Steps | undefined;
  readonly rest: Agenda | null;
}

/** The blocks come first, and know `locals` as well as their own. */
export function ahead(blocks: readonly Block[], rest: Agenda | null, locals: Locals = null): Agenda | null {
  exert(EFFORT.block * blocks.length);
  let agenda = rest;
  for (let at = blocks.length - 1; at >= 0; at--) {
    const { steps, locals: own, cancelled } = blocks[at] as Block;
    agenda = { steps, at: 0, locals: withLocals(locals, own), cancelled, rest: agenda };
  }
  return agenda;
}

/** The next step, and the agenda without it. */
export function taken(agenda: Agenda | null): { step: Step; after: Agenda } | null {
  exert(EFFORT.step);
  for (let block = agenda; block; block = block.rest) {
    exert(EFFORT.block);
    const { steps, at, locals, cancelled, rest } = block;
    const step = steps[at];
    if (step) return { step, after: { steps, at: at + 1, locals, cancelled, rest } };
  }
  return null;
}

/** Without the blocks in front that have run out. */
export function unfinished(agenda: Agenda | null): Agenda | null {
  let block = agenda;
  while (block && block.at >= block.steps.length) block = block.rest;
  return block;
}

export function blocksIn(agenda: Agenda | null): Block[] {
  const blocks: Block[] = [];
  for (let block = agenda; block; block = block.rest) {
    const { steps, at, locals, cancelled } = block;
    // A `try` that has no step left still guards those that its last step led to.
    if (at < steps.length || (cancelled && blocks.length > 0))
      blocks.push({ steps: steps.slice(at), locals: localsAsData(locals), cancelled });
  }
  return blocks;
}

/** What is left once the waiting prompt is cancelled. Null if that ends the action. */
export function afterCancelling(blocks: readonly Block[]): Block[] | null {
  const at = blocks.findIndex(({ cancelled }) => cancelled);
  const guard = blocks[at];
  return guard?.cancelled ? [{ steps: guard.cancelled, locals: guard.locals }, ...blocks.slice(at + 1)] : null;
}
