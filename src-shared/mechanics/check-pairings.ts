// Who rolls a check, and against whom.
import { nameKey } from '../dice/formula';
import type { Scene } from '../kernel/scene';
import type { Character } from '../model/character';
import { areOpposed, bodyOf, stillHere } from '../model/people';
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

const SIDES = ['party', 'friends', 'foes', 'everyone'];

const isOfSides = ({ who = 'actor' }: CheckPlan['step']) => SIDES.includes(nameKey(who));

/** A word for a side leaves out the defeated, as it does in a typed command. Other steps may well be meant for them. */
function rollersOf(scene: Scene, step: CheckPlan['step']): Character[] {
  const all = scene.people(step.who ?? 'actor');
  return isOfSides(step) ? all.filter(({ id }) => !bodyOf(scene.state, id).defeated) : all;
}

/** Whether the roller only makes it along with their side, at the call of one of their own. */
export const isAlongside = ({ step }: CheckPlan, { roller, opponent }: Pairing): boolean =>
  isOfSides(step) && opponent !== undefined && !areOpposed(roller, opponent);

/** Others roll against the actor. The actor rolls once, or once for each target if the check is against a stat of theirs. */
export function pairingsFor(scene: Scene, { step, isActors, isAgainstTarget }: CheckPlan): Pairing[] {
  const actor = scene.actorIfAny;
  const opponentOf = (one: Character) => (one.id === actor?.id || scene.recall(UNOPPOSED) ? undefined : actor);
  if (!isActors) return rollersOf(scene, step).map((one) => ({ roller: one, opponent: opponentOf(one), about: one }));
  if (!actor) return [];
  if (isAgainstTarget && scene.targets.length > 0)
    return scene.people('targets').map((one) => ({ roller: actor, opponent: one, about: one }));
  const [only, another] = stillHere(scene.state, scene.targets);
  return [{ roller: actor, opponent: another ? undefined : only, about: undefined }];
}
