// What running effects do to someone.
import { addUp, sum, type Breakdown, type Part } from '../base/breakdown';
import type { Id } from '../base/schemas';
import { folded } from '../base/words';
import type { Game } from '../kernel/table';
import type { Campaign } from '../model/campaign';
import type { Character } from '../model/character';
import { nameForGm } from '../model/disguises';
import type { Effect } from '../model/effect';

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

const kindOf = (effect: Effect) => folded(nameForGm(effect));

/** Of several effects of one name, only the strongest counts. */
export function modifiersOf(state: Campaign, id: Id, stat: string): Part[] {
  const modifying = workingEffectsOn(state, id).filter(({ modifiers }) => modifiers.some((one) => one.stat === stat));
  const partsOf = ({ name, modifiers, count }: Effect) =>
    modifiers.filter((one) => one.stat === stat).map(({ amount }) => ({ label: name, amount: amount * count }));
  const strength = (parts: Part[]) => Math.abs(sum(parts.map(({ amount }) => amount)));
  return [...Map.groupBy(modifying, kindOf).values()].flatMap((namesakes) =>
    namesakes.map(partsOf).reduce((best, parts) => (strength(parts) > strength(best) ? parts : best)),
  );
}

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

export function defenceOf({ state, system }: Game, { id, defence }: Character): Breakdown | null {
  if (defence === null) return null;
  return addUp(system.terms.defence, [{ label: 'base', amount: defence }, ...modifiersOf(state, id, 'defence')]);
}

export function reductionOf(game: Game, character: Character): Breakdown {
  const own = game.system.reduction?.(game, character) ?? [];
  return addUp('Reduction', [...own, ...modifiersOf(game.state, character.id, 'reduction')]);
}
