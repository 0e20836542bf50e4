// The stat that a check is made with.
import { entryOf } from '../base/maps';
import { refuse } from '../base/refusal';
import { capitalized, signed } from '../base/words';
import { valueOf } from '../dice/evaluate';
import { nameKey } from '../dice/formula';
import { remembered } from '../dice/remembered';
import type { Form } from '../kernel/form';
import type { Scene } from '../kernel/scene';
import type { Character } from '../model/character';
import type { StepOf } from '../model/steps';
import type { CheckPlan } from './check-plan';
import { onFile } from './dossier';
import { statOf } from './stats';

const headOf = remembered((name) => name.split('.')[0] ?? '');

/** The stat that the step says the check is made with, or else a number that an earlier step worked out. */
export function traitOf(
  scene: Scene,
  { with: named }: StepOf<'check'>,
  roller: Character,
): string | number | undefined {
  if (named === undefined) return undefined;
  const isHeld = scene.recall(headOf(named)) !== undefined;
  const name = isHeld ? valueOf(named, scene.scope) : named;
  if (typeof name === 'number') return name;
  return typeof name === 'string' && name ? name : refuse(`${roller.name} has no stat “${named}”.`);
}

/** The same, where the step may leave the roller a choice of stats. Their highest is proposed. */
export function askTrait(scene: Scene, { step, design }: CheckPlan, roller: Character, form: Form) {
  const usual = traitOf(scene, step, roller);
  if (!step.or?.length || typeof usual !== 'string') return usual;
  const all = [usual, ...step.or].flatMap((value) => {
    const bonus = scene.system.bonusIn?.(scene, roller, value, design.name) ?? statOf(scene, roller, [nameKey(value)]);
    return typeof bonus === 'number' ? { value, bonus } : [];
  });
  const [best] = all.toSorted((a, b) => b.bonus - a.bonus);
  if (!best) return usual;
  const options = all.map(({ value, bonus }) => ({
    value,
    label: nameOfTrait(scene, roller, value),
    hint: signed(bonus),
  }));
  // A prompt that holds a foe's choice is kept from the seats, who may have their own rolls in it.
  return form.choice('with', best.value, { label: 'With', by: roller.side === 'foe' ? undefined : roller.id, options });
}

const traitNames = onFile(() => new Map<string, string>());

export function nameOfTrait(scene: Scene, character: Character, trait: string): string {
  const { system } = scene;
  const wanted = nameKey(trait);
  const find = () => system.traits(scene, character).find(({ key }) => nameKey(key) === wanted)?.name;
  return (
    system.statNames?.get(wanted) ?? entryOf(traitNames(scene, character), trait, () => find() ?? capitalized(trait))
  );
}
