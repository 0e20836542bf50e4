// What a spell does to a target, as data. Built-in spells and the GM's own have the same form.
import { z } from 'zod';
import { say, secretly } from '../chronicle/line';
import { withVariables } from '../dice/notation';
import type { Run } from '../prompts/run';
import { formula, shortText, type Id } from '../schemas';
import type { Character } from '../state/character';
import { effectDesign } from '../state/effect';
import { isHidden, stillHere } from '../table/characters';
import { applyEffect, type Placement } from '../table/effects';
import { damage, heal } from '../table/movements';
import type { Aiming } from './targets';

export const outcome = z.object({
  damage: formula.default('').meta({ title: 'Damage', placeholder: '2d6' }),
  damageType: shortText.default('').meta({ title: 'Kind of damage', placeholder: 'fire' }),
  healing: formula.default('').meta({ title: 'Healing', placeholder: '1d6' }),
  effects: z.array(effectDesign).default([]).meta({ title: 'Effects left', add: 'Add an effect' }),
});
export type Outcome = z.infer<typeof outcome>;

export const aim = z
  .enum(['foe', 'friend', 'self', 'nobody'])
  .default('foe')
  .meta({
    title: 'Usual target',
    labels: { foe: 'A foe', friend: 'A friend', self: 'The caster', nobody: 'Nobody' },
  });

export const doesNothing = ({ damage, healing, effects }: Outcome): boolean =>
  !damage && !healing && effects.length === 0;

export interface Delivery extends Omit<Placement, 'bearer' | 'source' | 'spell'> {
  caster: Character;
  spell: string;
  /** The `@variables` that the spell's amounts and durations may use. */
  variables: Record<string, number>;
}

/** Rolls each amount once for all targets, and leaves the effects on them, or on the object. Gives the effects' ids. */
export function deliver(
  run: Run,
  what: Outcome,
  { targets, object }: Aiming,
  { caster, spell, variables, ...placement }: Delivery,
): Id[] {
  for (const [kind, dice, apply] of [
    ['damage', what.damage, damage],
    ['healing', what.healing, heal],
  ] as const) {
    if (!dice || targets.length === 0) continue;
    const label = secretly(say`${caster} rolls ${kind} for ${spell}`, stillHere(run.state, targets).every(isHidden));
    const { total } = run.roll(kind, { label, dice: withVariables(dice, (name) => variables[name]), by: caster.id });
    run.once(`apply ${kind}`, (table) => {
      const cause = kind === 'damage' && what.damageType ? what.damageType : spell;
      for (const target of stillHere(table.state, targets))
        apply(table, target.id, total, { source: caster.id, cause });
    });
  }
  const bearers = targets.length > 0 ? targets : [null];
  // On an object, nothing but the hidden caster would explain it.
  const secret = placement.secret ?? (targets.length === 0 && isHidden(caster));
  const details = {
    ...placement,
    secret,
    source: caster.id,
    spell,
    variables,
    place: targets.length > 0 ? '' : object,
  };
  return what.effects.flatMap((design, at) => applyEffect(run.part(`effect ${at}`), design, bearers, details));
}
