// The steps that add nothing to the odds by themselves. They may matter to a later step, but not as an action's last.
import { entryOf } from '../../base/maps';
import { verbOf, type Step, type StepOf, type Steps } from '../../model/steps';
import type { Agenda } from '../agenda';

function isIdle(step: Step): boolean {
  switch (verbOf(step)) {
    case 'say':
    case 'note':
    case 'object':
    case 'ask':
    case 'effect':
    case 'remove':
    case 'summon':
    case 'stop':
      return true;
    case 'let':
      return !(step as StepOf<'let'>).assumed;
    case 'each':
      return areIdle((step as StepOf<'each'>).do);
    case 'if':
      return areIdle((step as StepOf<'if'>).then) && areIdle((step as StepOf<'if'>).else);
    default:
      return false;
  }
}

const lastBusy = new WeakMap<Steps, number>();

const areIdle = (steps: Steps | undefined, from = 0): boolean =>
  !steps ||
  from >= steps.length ||
  (isIdle(steps[from] as Step) && from > entryOf(lastBusy, steps, () => steps.findLastIndex((step) => !isIdle(step))));

export function addsNothing(agenda: Agenda | null): boolean {
  for (let block = agenda; block; block = block.rest) if (!areIdle(block.steps, block.at)) return false;
  return true;
}
