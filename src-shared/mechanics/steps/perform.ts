// Running one step. Play, a prompt's preview and the odds all come through here.
import { refuse } from '../../base/refusal';
import { holds } from '../../dice/evaluate';
import type { NamedStep, Scene, Sequel } from '../../kernel/scene';
import { verbOf, type Step, type StepOf, type Verb } from '../../model/steps';
import { withDrawing } from '../drawn-healing';
import { trySave } from '../trait-tests';
import { habit, weapon, wound } from './attack';
import { check } from './checks';
import { ask, choose, leaveUnchosen, name, note, object } from './choices';
import { defeating, effect, release, remove, summon } from './effects';
import { among, attempt, branch, each, odds, repeat, roll, say, use, valuesOf } from './flow';
import { damage } from './harm';
import { heal } from './healing';
import { offer } from './offering';
import { able, aim, aimed, announce, outcome, spell } from './opening';
import { conclude, overrule, overturn } from './outcomes';
import { movePool, pay } from './pools';
import { row, table } from './tables';
import { foil, spare, targeted } from './targeting';
import { expend, innate, interject } from './uses';
import { attacks, follow } from './volleys';
import { resume, wait } from './waiting';
import { apart, witnessed } from './witnesses';

/** Every game can call these. */
export const CORE_STEPS: Record<string, NamedStep> = {
  ...{ able, spell, aim, aimed, announce, outcome, expend, innate, interject, pay, offer },
  ...{ weapon, wound, habit, follow, release, targeted, foil, spare, witnessed, apart },
  ...{ overrule, overturn, conclude, row, resume, save: trySave },
};

function named(step: StepOf<'step'>, scene: Scene): Sequel {
  const own = scene.system.steps ?? {};
  const steps = Object.hasOwn(own, step.step) ? own : CORE_STEPS;
  const run = Object.hasOwn(steps, step.step) ? steps[step.step] : undefined;
  if (!run) refuse(`${scene.system.name} has no step called “${step.step}”.`);
  const values = valuesOf(scene, step.with);
  return run(scene, step.data ? { ...step.data, ...values } : values);
}

const PERFORMERS: { [Which in Verb]: (step: StepOf<Which>, scene: Scene) => Sequel } = {
  ...{ choose, let: name, ask, note, object },
  ...{ if: branch, each, among, repeat, use, try: attempt, roll, say, odds, step: named, stop: () => 'stop' as const },
  ...{ check, attacks, damage, effect, remove, defeat: defeating, summon, table, wait },
  heal: (step, scene) => withDrawing(step, scene, heal(step, scene)),
  spend: (step, scene) => movePool('spend', step.spend, step, scene),
  lose: (step, scene) => movePool('lose', step.lose, step, scene),
  gain: (step, scene) => movePool('gain', step.gain, step, scene),
  set: (step, scene) => movePool('set', step.set, step, scene),
};

export function perform(step: Step, scene: Scene): Sequel {
  const verb = verbOf(step);
  if (verb !== 'if' && step.if !== undefined && !holds(step.if, scene.scope))
    return 'choose' in step ? leaveUnchosen(step, scene) : undefined;
  const sequel = (PERFORMERS[verb] as (step: Step, scene: Scene) => Sequel)(step, scene);
  // A step that turns out to need no dice goes straight on.
  return typeof sequel === 'object' && 'draws' in sequel && sequel.draws.length === 0 ? sequel.next([]) : sequel;
}
