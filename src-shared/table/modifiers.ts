// What running effects do to someone.
import { addUp, type Breakdown, type Part } from '../breakdown';
import type { Id } from '../schemas';
import type { Campaign } from '../state/campaign';
import type { Character } from '../state/character';
import type { Effect } from '../state/effect';
import type { Game } from './table';

/** The stats that the core reads. A magic system adds its own. */
export const CORE_STATS = { defence: 'Defence', reduction: 'Damage reduction', attack: 'Rolls to hit' };

export const effectsOn = (state: Campaign, id: Id): Effect[] =>
  (state.world.bodies[id]?.effects ?? []).map((one) => state.world.effects[one]).filter((effect) => !!effect);

export const isSuppressed = (state: Campaign, effect: Effect): boolean =>
  effect.suppressed || effect.suppressors.some((id) => id in state.world.effects);

export const workingEffectsOn = (state: Campaign, id: Id): Effect[] =>
  effectsOn(state, id).filter((effect) => !isSuppressed(state, effect));

export const taggedEffect = (state: Campaign, id: Id, tag: string): Effect | undefined =>
  workingEffectsOn(state, id).find((effect) => effect.tags.includes(tag));

export function modifiersOf(state: Campaign, id: Id, stat: string): Part[] {
  return workingEffectsOn(state, id).flatMap(({ name, modifiers, count }) =>
    modifiers
      .filter((modifier) => modifier.stat === stat)
      .map(({ amount }) => ({ label: name, amount: amount * count })),
  );
}

export function defenceOf({ state, system }: Game, { id, defence }: Character): Breakdown | null {
  if (defence === null) return null;
  return addUp(system.terms.defence, [{ label: 'base', amount: defence }, ...modifiersOf(state, id, 'defence')]);
}

export function reductionOf(game: Game, character: Character): Breakdown {
  const own = game.system.reduction?.(game, character) ?? [];
  return addUp('Reduction', [...own, ...modifiersOf(game.state, character.id, 'reduction')]);
}
