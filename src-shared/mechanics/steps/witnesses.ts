// The moment at which a spell is begun, and the caster's foes may answer it.
import type { NamedStep } from '../../kernel/scene';
import { areOpposed, stillHere } from '../../model/people';
import { blocksOf, triggersOf } from '../triggers';

/** Runs the triggers `on: foe casts` of the actor's foes, as part of the cast, so that one of them can `stop` it. */
export const witnessed: NamedStep = (scene) => {
  const { actor, state } = scene;
  const happening = { on: 'foe casts', other: actor.id } as const;
  const blocks = stillHere(state, state.world.encounter?.order ?? []).flatMap((one) =>
    areOpposed(actor, one) ? blocksOf(scene, one, happening, triggersOf(scene, one, happening.on)) : [],
  );
  return blocks.length > 0 ? [...blocks, { steps: [{ step: 'apart' }] }] : undefined;
};

/** Ends a prompt that is open, and opens none. The caster's own roll must not share one with a foe's choice. */
export const apart: NamedStep = (scene) => {
  if (scene.stage.form.isShown) scene.stage.ask(() => scene.line('{actor}: {action}').gm, true);
  return undefined;
};
