// What a spell does to a target, as data. Built-in spells and the GM's own have the same form.
import { z } from 'zod';
import { LIMITS } from '../base/limits';
import { attempt } from '../base/refusal';
import { shortText, whole } from '../base/schemas';
import { listed } from '../base/words';
import { formula } from '../dice/fields';
import { withVariables } from '../dice/notation';
import { effectDesign, steps, type Steps } from '../model/steps';

const outcomeOf = (amount: typeof formula, effect: typeof effectDesign) =>
  z.object({
    damage: amount.default('').meta({ title: 'Damage', placeholder: '2d6' }),
    damageType: shortText.default('').meta({ title: 'Kind of damage', placeholder: 'fire' }),
    healing: amount.default('').meta({ title: 'Healing', placeholder: '1d6' }),
    effects: z.array(effect).default([]).meta({ title: 'Effects left', add: 'Add an effect' }),
    do: steps.optional().meta({ widget: 'rules', description: 'Whatever the simple fields cannot say.' }),
  });

export const outcome = outcomeOf(formula, effectDesign);
export type Outcome = z.infer<typeof outcome>;

/** A check that names any other `@variable`, so that it is caught as a spell is saved and not halfway through a cast. */
function usingOnly<Value>(variables: readonly string[], textOf: (value: Value) => string) {
  return ({ value, issues }: z.core.ParsePayload<Value>): void => {
    const reading = attempt(() => withVariables(textOf(value), (name) => (variables.includes(name) ? 1 : undefined)));
    if (reading.ok) return;
    const known = variables.map((name) => `@${name}`);
    issues.push({ code: 'custom', message: `${reading.reason} Use ${listed(known, 'or')}.`, input: value });
  };
}

/** Not a tick's amount, which may also name a trait of whoever comes to bear it. */
export const effectUsing = (...variables: string[]) =>
  effectDesign.check(usingOnly(variables, ({ duration }) => duration));

export const formulaUsing = (...variables: string[]) => formula.check(usingOnly(variables, (text) => text));

export const outcomeUsing = (...variables: string[]) =>
  outcomeOf(formulaUsing(...variables), effectUsing(...variables));

export const aim = z
  .enum(['foe', 'friend', 'self', 'nobody'])
  .default('foe')
  .meta({
    title: 'Usual target',
    labels: { foe: 'A foe', friend: 'A friend', self: 'The caster', nobody: 'Nobody' },
  });

export const mostTargets = whole(1, LIMITS.combatants)
  .nullable()
  .default(1)
  .meta({ title: 'Most targets', placeholder: 'Any number' });

export const doesNothing = ({ damage, healing, effects, do: more = [] }: Outcome): boolean =>
  !damage && !healing && effects.length === 0 && more.length === 0;

const asSteps = new WeakMap<Outcome, Steps>();

/** The steps that an outcome is short for. If it `counts`, they name the damage that was taken `dealt`. */
export function stepsOfOutcome(outcome: Outcome, counts = false): Steps {
  const { damage, damageType, healing, effects, do: more = [] } = outcome;
  const steps = (!counts && asSteps.get(outcome)) || [
    ...(damage ? [{ damage, type: damageType, ...(counts && { as: 'dealt' }) }] : []),
    ...(healing ? [{ heal: healing }] : []),
    ...effects.map((effect) => ({ effect })),
    ...more,
  ];
  if (!counts) asSteps.set(outcome, steps);
  return steps;
}
