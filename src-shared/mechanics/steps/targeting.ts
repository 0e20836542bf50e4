// The moment at which an action picks someone out, and their wards may turn it away.
import type { Id } from '../../base/schemas';
import type { NamedStep, Scene } from '../../kernel/scene';
import { stillHere } from '../../model/people';
import { blocksOf, triggersOf } from '../triggers';

const foiledIn = (scene: Scene) => (scene.recall('foiled') ?? []) as Id[];

/** Runs the targets' triggers `on: targeted`. Those who foil the action are then in `foiled`, and are no longer targets. */
export const targeted: NamedStep = (scene) => {
  scene.bind({ foiled: [] });
  const happening = { on: 'targeted', other: scene.actorIfAny?.id } as const;
  const blocks = stillHere(scene.state, scene.targets).flatMap((one) => {
    const awaiting = one.id === happening.other ? [] : triggersOf(scene, one, happening.on);
    return awaiting.length > 0 ? blocksOf(scene, one, happening, awaiting) : [];
  });
  return blocks.length > 0 ? [...blocks, { steps: [{ step: 'spare' }] }] : undefined;
};

/** For such a trigger: the action is not to reach its bearer. */
export const foil: NamedStep = (scene) => void scene.bind({ foiled: [...foiledIn(scene), scene.actor.id] });

export const spare: NamedStep = (scene) => {
  const foiled = foiledIn(scene);
  if (foiled.length > 0) scene.bind({ targets: scene.targets.filter((id) => !foiled.includes(id)) });
  return undefined;
};
