// Copies of the state that can be changed in place. What play never changes is shared and frozen, so that whatever the
// rules remember about it holds from one fight to the next.
import { freeze } from 'immer';
import type { Campaign } from '../../model/campaign';
import type { Character } from '../../model/character';

function cloned<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(cloned) as Value;
  const copy = { ...value };
  for (const key in copy) if (typeof copy[key] === 'object') copy[key] = cloned(copy[key]);
  return copy;
}

/** Play may replace any part of a character, but changes none of them from within. */
export function freezeParts(character: Character): void {
  if (!Object.isFrozen(character.attacks) || !Object.isFrozen(character.sheet))
    for (const part of Object.values(character)) freeze(part, true);
}

export function looseCopyOf(state: Campaign): Campaign {
  const characters = { ...state.characters };
  for (const id in characters) characters[id] = { ...(characters[id] as Character) };
  return {
    ...state,
    characters,
    counters: cloned(state.counters),
    secretEffects: { ...state.secretEffects },
    spareDice: { ...state.spareDice },
    world: cloned(state.world),
  };
}
