// Telling apart effects of one name on one bearer, such as two grapples.
import { folded } from '../base/words';
import type { Campaign } from '../model/campaign';
import { nameForGm } from '../model/disguises';
import type { Effect } from '../model/effect';
import { stillHere } from '../model/people';
import { effectsOn } from './modifiers';

/** Who left it, if its bearer has one of that name from someone else. It may name the hidden, so it is for the GM alone. */
export function distinguishingSource(state: Campaign, effect: Effect): string | undefined {
  const { bearer, source } = effect;
  if (bearer === null || source === null) return undefined;
  const isNamesake = (other: Effect) =>
    other.source !== source && folded(nameForGm(other)) === folded(nameForGm(effect));
  return effectsOn(state, bearer).some(isNamesake) ? stillHere(state, [source])[0]?.name : undefined;
}
