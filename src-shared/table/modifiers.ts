// The effects that are running on someone.
import type { Id } from '../base/schemas';
import { folded } from '../base/words';
import type { Campaign } from '../model/campaign';
import { nameForGm } from '../model/disguises';
import type { Effect } from '../model/effect';

export function effectsOn({ world: { bodies, effects } }: Campaign, id: Id): Effect[] {
  const found: Effect[] = [];
  for (const one of bodies[id]?.effects ?? []) {
    const effect = effects[one];
    if (effect) found.push(effect);
  }
  return found;
}

export const isSuppressed = (state: Campaign, effect: Effect): boolean =>
  effect.suppressed || effect.suppressors.some((id) => id in state.world.effects);

export const workingEffectsOn = (state: Campaign, id: Id): Effect[] =>
  effectsOn(state, id).filter((effect) => !isSuppressed(state, effect));

export const taggedEffect = (state: Campaign, id: Id, tag: string): Effect | undefined =>
  workingEffectsOn(state, id).find((effect) => effect.tags.includes(tag));

const kindOf = (effect: Effect) => folded(nameForGm(effect));

/** Of several effects of one name only one ticks: the latest, and one that the players see before one that they do not. */
export function isOvershadowed(state: Campaign, effect: Effect): boolean {
  if (effect.bearer === null) return false;
  const others = workingEffectsOn(state, effect.bearer).filter(({ id, tick }) => tick && id !== effect.id);
  const isSecret = ({ id }: Effect) => Number(id in state.secretEffects);
  return others.some(
    (other) =>
      kindOf(other) === kindOf(effect) &&
      (isSecret(effect) - isSecret(other) || Number(other.id) - Number(effect.id)) > 0,
  );
}
