// The stat that a check is made with.
import { entryOf } from '../base/maps';
import { refuse } from '../base/refusal';
import { capitalized } from '../base/words';
import { valueOf } from '../dice/evaluate';
import { nameKey } from '../dice/formula';
import { remembered } from '../dice/remembered';
import type { Scene } from '../kernel/scene';
import type { Character } from '../model/character';
import type { StepOf } from '../model/steps';
import { onFile } from './dossier';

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

const traitNames = onFile(() => new Map<string, string>());

export function nameOfTrait(scene: Scene, character: Character, trait: string): string {
  const { system } = scene;
  const wanted = nameKey(trait);
  const find = () => system.traits(scene, character).find(({ key }) => nameKey(key) === wanted)?.name;
  return (
    system.statNames?.get(wanted) ?? entryOf(traitNames(scene, character), trait, () => find() ?? capitalized(trait))
  );
}
