// The steps that put something in a prompt.
import type { Id } from '../../base/schemas';
import { capitalized } from '../../base/words';
import { holds, numberOf, valueOf } from '../../dice/evaluate';
import { nameKey } from '../../dice/formula';
import { breakdownOf } from '../../dice/parts';
import type { Offering } from '../../kernel/form';
import type { Scene, Sequel } from '../../kernel/scene';
import type { StepOf } from '../../model/steps';
import { poolInWords, poolsOf, type Pool } from '../../table/pools';
import { peopleCalled } from '../scene';
import { charactersAsOptions } from '../targets';

const NONE = 'none';

/** The party's and the actor's. */
function clocksFor(scene: Scene): Pool[] {
  const owners = scene.actorIfAny ? [null, scene.actorIfAny.id] : [null];
  return owners.flatMap((owner) => poolsOf(scene, owner)).filter(({ key }) => key in scene.state.counters);
}

/** A number's bounds are left out, since they may rest on a secret. */
function offeringOf({ choose: key, label, options }: StepOf<'choose'>, scene: Scene, by: Id): Offering {
  const question = scene.line(label ?? capitalized(key));
  if (options === undefined) return { by, question: '', options: [{ label: question }] };
  const labels = Array.isArray(options) ? options : Object.values(options).map((one) => scene.line(one));
  return { by, question, options: labels.map((one) => ({ label: one })) };
}

const remember = ({ stage }: Scene, topic: string, chosen: string) =>
  stage.change(({ state: { world } }) => void ((world.answers ??= {})[topic] = chosen));

export function choose(step: StepOf<'choose'>, scene: Scene): Sequel {
  const { stage, scope } = scene;
  const { choose: key, from, to, options, people } = step;
  const [min, max] = [from, to].map((bound) => (bound === undefined ? undefined : numberOf(bound, scope)));
  if (min !== undefined && max !== undefined && max <= min) return void scene.bind({ [key]: min });

  const idsOf = (who = 'nobody') => who.split(/\s*,\s*/).flatMap((one) => peopleCalled(scene, one).map(({ id }) => id));
  const leftOut = idsOf(step.except);
  const candidates = peopleCalled(scene, people ?? 'nobody').filter(({ id }) => !leftOut.includes(id));
  if (people !== undefined && candidates.length === 0) return void scene.bind({ [key]: [] });

  const clocks = step.clocks ? clocksFor(scene) : [];
  if (step.clocks && clocks.length === 0) return void scene.bind({ [key]: null });

  // The same choice again, as for another target, needs a prompt of its own.
  const form = stage.ask(() => scene.line(step.title ?? '{actor}: {action}').gm, stage.form.has(key));
  const spec = {
    label: scene.caption(step.label ?? capitalized(key)).gm,
    help: step.help && scene.caption(step.help).gm,
    by: form.isShown ? idsOf(step.by)[0] : undefined,
    isPublic: step.public,
    isRuling: step.ruling,
  };
  const { by } = spec;
  if (by && people === undefined && !step.clocks) form.offer(() => offeringOf(step, scene, by));

  if (people !== undefined) {
    const proposed = idsOf(step.default === undefined ? undefined : `${step.default}`);
    const options = charactersAsOptions(scene.state, candidates);
    // Where the prompt has its targets already, these are others, such as helpers.
    const isAim = !form.hasAim;
    return void scene.bind({
      [key]: form.several(key, proposed.slice(0, max), { ...spec, options, most: max, isAim }),
    });
  }
  const topic = step.recalls !== undefined && JSON.stringify([key, valueOf(step.recalls, scope)]);
  const recalled = topic ? scene.state.world.answers?.[topic] : undefined;
  if (step.clocks) {
    const all = clocks.map((one) => ({ value: one.key, label: one.name, hint: poolInWords(one) }));
    const isPlain = topic ? all.length === 1 : holds(step.default ?? false, scope);
    const proposed = (all.find(({ value }) => value === recalled) ?? (isPlain ? all.at(-1) : undefined))?.value;
    const chosen = form.choice(key, proposed ?? NONE, { ...spec, options: [{ value: NONE, label: 'None' }, ...all] });
    const clock = clocks.find((one) => one.key === chosen);
    if (topic && clock) remember(scene, topic, chosen);
    return void scene.bind({ [key]: clock ? { key: clock.key, value: clock.value, max: clock.max } : null });
  }
  if (options !== undefined) {
    const labelled = Array.isArray(options) ? options.map((one) => [one, one] as const) : Object.entries(options);
    const all = labelled.map(([value, label]) => ({
      value,
      label: Array.isArray(options) ? label : scene.line(label).gm,
    }));
    const isOption = (wanted: unknown) => all.find(({ value }) => nameKey(value) === nameKey(`${wanted as string}`));
    const usual =
      step.default === undefined ? all[0] : (isOption(step.default) ?? isOption(valueOf(step.default, scope)));
    const last = topic ? isOption(recalled) : undefined;
    const chosen = form.choice(key, (last ?? usual ?? all[0])?.value ?? '', { ...spec, options: all });
    if (topic) remember(scene, topic, chosen);
    scene.bind({ [key]: chosen });
    const [, steps] = Object.entries(step.then ?? {}).find(([option]) => nameKey(option) === nameKey(chosen)) ?? [];
    return steps && [{ steps }];
  }
  const isNumber = min !== undefined || max !== undefined;
  const value = isNumber
    ? form.number(key, numberOf(step.default ?? min ?? 0, scope), { ...spec, min, max })
    : form.toggle(key, holds(step.default ?? false, scope), spec);
  return void scene.bind({ [key]: value });
}

/** Later steps read a choice that was never offered as a no, unless its name already means something. */
export function leaveUnchosen({ choose: key }: StepOf<'choose'>, scene: Scene): undefined {
  if (scene.scope([nameKey(key)]) === undefined) scene.bind({ [key]: null });
}

export function name({ let: key, be, label, assumed }: StepOf<'let'>, scene: Scene): undefined {
  const { form, foresight } = scene.stage;
  const assumption = assumed && (form.isShown || foresight) ? scene.line(assumed).gm : undefined;
  if (assumption) foresight?.assume(assumption);
  if (label === undefined || !form.isShown || form.has(key))
    return void scene.bind({ [key]: valueOf(be, scene.scope) });
  const breakdown = { ...breakdownOf(scene.line(label).gm, be, scene.scope), assumed: assumption };
  scene.bind({ [key]: form.adjustable(key, breakdown, { min: Math.min(0, breakdown.total) }) });
}

export function ask({ ask: title, button }: StepOf<'ask'>, scene: Scene): undefined {
  const form = scene.stage.ask(() => scene.line(title).gm, true);
  if (button) form.submitAs(button);
}

export function note(step: StepOf<'note'>, scene: Scene): undefined {
  const { form } = scene.stage;
  const text = form.isShown && scene.line(step.note).gm;
  if (text) form.note(text);
}

export const object = (step: StepOf<'object'>, scene: Scene): undefined =>
  void scene.stage.forbid(scene.line(step.object).gm);
