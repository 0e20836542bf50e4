// The moment at which an action picks someone out, and their wards may turn it away.
import type { Id } from '../../base/schemas';
import type { NamedStep, Scene } from '../../kernel/scene';
import { stillHere } from '../../model/people';
import { mayRun } from '../mentions';
import { stepsOfOutcome, type Outcome } from '../outcomes';
import { blocksOf, triggersOf } from '../triggers';

const foiledIn = (scene: Scene) => (scene.recall('foiled') ?? []) as Id[];

/** Whether it is a weapon's attack, or a spell or an action that may deal damage. */
function mayHarm(scene: Scene): boolean {
  if (scene.recall('weapon')) return true;
  const spell = scene.recall('spell') as Outcome | undefined;
  return mayRun('damage', spell ? stepsOfOutcome(spell) : scene.rest().blocks.flatMap(({ steps }) => steps));
}

/** Runs the targets' triggers `on: targeted`. Those who foil the action are then in `foiled`, and are no longer targets. */
export const targeted: NamedStep = (scene, { harmful }) => {
  scene.bind({ foiled: [] });
  const other = scene.actorIfAny?.id;
  const blocks = stillHere(scene.state, scene.targets).flatMap((one) => {
    const awaiting = one.id === other ? [] : triggersOf(scene, one, 'targeted');
    if (awaiting.length === 0) return [];
    const names = { harmful: harmful === true || mayHarm(scene) };
    return blocksOf(scene, one, { on: 'targeted', other, names }, awaiting);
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
