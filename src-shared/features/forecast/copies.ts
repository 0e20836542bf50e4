// Copies of the state that can be changed in place. What play never changes is shared and frozen, so that whatever the
// rules remember about it holds from one fight to the next.
import { freeze } from 'immer';
import type { Campaign, World } from '../../model/campaign';
import type { Body, Character } from '../../model/character';
import type { Effect } from '../../model/effect';
import type { Place } from '../../model/encounter';

function cloned<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return (value.length === 0 ? [] : value.map(cloned)) as Value;
  const copy = { ...value };
  for (const key in copy) if (typeof copy[key] === 'object') copy[key] = cloned(copy[key]);
  return copy;
}

/** Play may replace any part of a character, but changes none of them from within. */
export function freezeParts(character: Character): void {
  if (!Object.isFrozen(character.attacks) || !Object.isFrozen(character.sheet))
    for (const part of Object.values(character)) freeze(part, true);
}

/** Play may replace what it has from its design, but changes none of that from within. */
const copyOfEffect = (effect: Effect): Effect => ({
  ...effect,
  ends: cloned(effect.ends),
  suppressors: [...effect.suppressors],
  sustains: [...effect.sustains],
  data: cloned(effect.data),
  buttons: cloned(effect.buttons),
  onExpiry: cloned(effect.onExpiry),
});

/** The parts that are largest are copied by their shapes, which is several times faster. */
function copyOfWorld({ bodies, effects, encounter, ...rest }: World): World {
  const world: World = { ...cloned(rest), bodies: {}, effects: {}, encounter: null };
  for (const id in effects) world.effects[id] = copyOfEffect(effects[id] as Effect);
  for (const id in bodies) {
    const body = bodies[id] as Body;
    world.bodies[id] = { ...body, spent: { ...body.spent }, effects: [...body.effects], memory: cloned(body.memory) };
  }
  if (!encounter) return world;
  const { places, casts, ...others } = encounter;
  world.encounter = { ...cloned(others), places: {}, casts: [...casts] };
  for (const id in places) world.encounter.places[id] = { ...(places[id] as Place) };
  return world;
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
    world: copyOfWorld(state.world),
  };
}
