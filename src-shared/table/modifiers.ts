// The effects that are running on someone.
import type { Id } from '../base/schemas';
import { folded } from '../base/words';
import type { Campaign } from '../model/campaign';
import { trueNameOf } from '../model/disguises';
import type { Effect } from '../model/effect';

function effectsWhere(state: Campaign, id: Id, mustWork: boolean): Effect[] {
  const { bodies, effects } = state.world;
  const ids = bodies[id]?.effects;
  const found: Effect[] = [];
  for (let at = 0; ids && at < ids.length; at++) {
    const effect = effects[ids[at] as Id];
    if (effect && !(mustWork && isSuppressed(state, effect))) found.push(effect);
  }
  return found;
}

export const effectsOn = (state: Campaign, id: Id): Effect[] => effectsWhere(state, id, false);

export const workingEffectsOn = (state: Campaign, id: Id): Effect[] => effectsWhere(state, id, true);

export const isSuppressed = (state: Campaign, { suppressed, suppressors }: Effect): boolean =>
  suppressed || (suppressors.length > 0 && suppressors.some((id) => id in state.world.effects));

export const taggedEffect = (state: Campaign, id: Id, tag: string): Effect | undefined =>
  workingEffectsOn(state, id).find((effect) => effect.tags.includes(tag));

/** A false name does not make it another effect. */
const kindOf = (effect: Effect) => folded(trueNameOf(effect) ?? effect.name);

/** Of several effects of one name only one ticks: the latest, and one that the players know before one that they do not. */
export function isOvershadowed(state: Campaign, effect: Effect): boolean {
  if (effect.bearer === null) return false;
  const others = workingEffectsOn(state, effect.bearer).filter(({ id, tick }) => tick && id !== effect.id);
  const secrecy = (one: Effect) => (one.id in state.secretEffects ? 2 : Number(trueNameOf(one) !== undefined));
  return others.some(
    (other) =>
      kindOf(other) === kindOf(effect) &&
      (secrecy(effect) - secrecy(other) || Number(other.id) - Number(effect.id)) > 0,
  );
}
