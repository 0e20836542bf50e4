// Who rolls a check, and against whom.
import type { Scene } from '../kernel/scene';
import type { Character } from '../model/character';
import { stillHere } from '../model/people';
import type { CheckPlan } from './check-plan';

/** One line of a check's grid. */
export interface Pairing {
  roller: Character;
  opponent: Character | undefined;
  /** Whom the steps under its outcome have as their target, if not all of the action's. */
  about: Character | undefined;
}

/** Bound where several make a test side by side, so that the first of them is nobody's opponent. */
export const UNOPPOSED = 'sidebyside';

/** Others roll against the actor. The actor rolls once, or once for each target if the check is against a stat of theirs. */
export function pairingsFor(scene: Scene, { step, isActors, isAgainstTarget }: CheckPlan): Pairing[] {
  const actor = scene.actorIfAny;
  const opponentOf = (one: Character) => (one.id === actor?.id || scene.recall(UNOPPOSED) ? undefined : actor);
  if (!isActors)
    return scene.people(step.who ?? 'actor').map((one) => ({ roller: one, opponent: opponentOf(one), about: one }));
  if (!actor) return [];
  if (isAgainstTarget && scene.targets.length > 0)
    return scene.people('targets').map((one) => ({ roller: actor, opponent: one, about: one }));
  const [only, another] = stillHere(scene.state, scene.targets);
  return [{ roller: actor, opponent: another ? undefined : only, about: undefined }];
}
