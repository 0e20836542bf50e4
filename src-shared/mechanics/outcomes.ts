// What a spell does to a target, as data. Built-in spells and the GM's own have the same form.
import { z } from 'zod';
import { LIMITS } from '../base/limits';
import { attempt } from '../base/refusal';
import { shortText, whole, type Id } from '../base/schemas';
import { listed } from '../base/words';
import { formula } from '../dice/fields';
import { withVariables } from '../dice/notation';
import type { Run } from '../kernel/run';
import type { Character } from '../model/character';
import type { Placement } from '../model/effect';
import { say, secretly, type Line } from '../model/line';
import { isHidden, stillHere } from '../model/people';
import { effectDesign, steps, type EffectDesign, type Steps } from '../model/steps';
import { applyEffect } from '../table/effects';
import { damage, heal } from '../table/movements';
import type { Aiming } from './targets';

const outcomeOf = (amount: typeof formula, effect: typeof effectDesign) =>
  z.object({
    damage: amount.default('').meta({ title: 'Damage', placeholder: '2d6' }),
    damageType: shortText.default('').meta({ title: 'Kind of damage', placeholder: 'fire' }),
    healing: amount.default('').meta({ title: 'Healing', placeholder: '1d6' }),
    effects: z.array(effect).default([]).meta({ title: 'Effects left', add: 'Add an effect' }),
    do: steps.optional().meta({ widget: 'none', description: 'Whatever the simple fields cannot say.' }),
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

export interface Delivery extends Omit<Placement, 'bearer' | 'source' | 'spell'> {
  caster: Character;
  spell: string;
  /** The `@variables` that the spell's amounts and durations may use. */
  variables: Record<string, number>;
}

/** Rolls each amount once for all targets, and leaves the effects on them, or on the object. Gives the effects' ids. */
export function deliver(run: Run, what: Outcome, on: Aiming, delivery: Delivery): Id[] {
  const { caster, spell } = delivery;
  for (const [kind, apply] of [
    ['damage', damage],
    ['healing', heal],
  ] as const) {
    const amount = rollAmount(run, kind, what[kind], on.targets, delivery);
    if (amount === null) continue;
    run.once(`apply ${kind}`, (table) => {
      const cause = kind === 'damage' && what.damageType ? what.damageType : spell;
      for (const { id } of stillHere(table.state, on.targets)) apply(table, id, amount, { source: caster.id, cause });
    });
  }
  return leaveEffects(run, what.effects, on, delivery);
}

/** "Mira rolls damage for Dragon Twine", which is secret if all of the targets are. */
export const amountLabel = (caster: Character, kind: string, spell: string, targets: readonly Character[]): Line =>
  secretly(say`${caster} rolls ${kind} for ${spell}`, targets.every(isHidden));

/** Null if there is nothing to roll, or nobody to roll it for. */
export function rollAmount(
  run: Run,
  kind: string,
  amount: string,
  targets: readonly Id[],
  { caster, spell, variables }: Delivery,
): number | null {
  if (!amount || targets.length === 0) return null;
  const label = amountLabel(caster, kind, spell, stillHere(run.state, targets));
  // "@mana d6" needs its space only while it holds a variable.
  const dice = withVariables(amount, (name) => variables[name]).replace(/(\d) +d/g, '$1d');
  return run.roll(kind, { label, dice, by: caster.id }).total;
}

export function leaveEffects(
  run: Run,
  effects: readonly EffectDesign[],
  { targets, object }: Aiming,
  { caster, ...placement }: Delivery,
): Id[] {
  const bearers = targets.length > 0 ? targets : [null];
  // On an object, nothing but the hidden caster would explain it.
  const secret = placement.secret ?? (targets.length === 0 && isHidden(caster));
  const details = { ...placement, secret, source: caster.id, place: targets.length > 0 ? '' : object };
  return effects.flatMap((design, at) => applyEffect(run.part(`effect ${at}`), design, bearers, details));
}
