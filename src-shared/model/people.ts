// Looking people up.
import { refuse } from '../base/refusal';
import type { Id } from '../base/schemas';
import type { Campaign } from './campaign';
import type { Body, Character } from './character';

/** Someone who was removed keeps their record until the fight ends, in case Back or a rewind returns them. */
export const isInGame = (state: Campaign, id: Id | null | undefined): id is Id => !!id && id in state.world.bodies;

export function bodyOf(state: Campaign, id: Id): Body {
  return (
    state.world.bodies[id] ?? refuse(`${state.characters[id]?.name ?? 'That character'} is no longer in the game.`)
  );
}

export function characterOf(state: Campaign, id: Id): Character {
  bodyOf(state, id);
  return state.characters[id] ?? refuse('That character is no longer in the game.');
}

/** Those of the ids who are still in the game. */
export function stillHere(state: Campaign, ids: readonly (Id | null | undefined)[]): Character[] {
  const found: Character[] = [];
  for (const id of ids) if (isInGame(state, id)) found.push(state.characters[id] ?? characterOf(state, id));
  return found;
}

/** The same, but it refuses if none is left, which cancels a prompt that was waiting on their account. */
export function anyStillHere(state: Campaign, ids: readonly Id[]): Character[] {
  const left = stillHere(state, ids);
  return left.length > 0 ? left : ids.map((id) => characterOf(state, id));
}

export const isHazard = ({ hazardAt }: Pick<Character, 'hazardAt'>): boolean => hazardAt !== undefined;

/** Refuses a lair or hazard. */
export function creatureOf(state: Campaign, id: Id): Character {
  const character = characterOf(state, id);
  return isHazard(character) ? refuse(`${character.name} is a hazard, not a creature.`) : character;
}

/** Whether they are a creature who is not away. */
export const isPresent = (state: Campaign, id: Id): boolean =>
  state.world.bodies[id]?.away === false && !isHazard(characterOf(state, id));

export function presentCharacter(state: Campaign, id: Id): Character {
  const character = creatureOf(state, id);
  return isPresent(state, id) ? character : refuse(`${character.name} is away.`);
}

export const everyone = (state: Campaign): Character[] => stillHere(state, Object.keys(state.world.bodies));

/** All who are not away, hazards included. In a fight they are in the order. */
export const atTheTable = (state: Campaign): Character[] => everyone(state).filter(({ id }) => !bodyOf(state, id).away);

/** The creatures who are not away. */
export const present = (state: Campaign): Character[] => atTheTable(state).filter((one) => !isHazard(one));

export const isHidden = (character: Character): boolean => character.shownAs === null;

/** Whether their pools, and what their rolls are made of, are kept from the players. */
export const hasSecretStatistics = ({ settings }: Campaign, { side, showsStatistics }: Character): boolean =>
  side === 'foe' && !showsStatistics && !settings.showsFoeStatistics;

export const areOpposed = (a: Character, b: Character): boolean => (a.side === 'foe') !== (b.side === 'foe');

/** The first of those whose turn it is. */
export const activeId = (state: Campaign): Id | null => state.world.encounter?.active[0] ?? null;

/** The active combatant, unless they would be healing an opponent. */
export function likelyHealer(state: Campaign, targets: readonly Id[]): Id | null {
  const [active] = stillHere(state, [activeId(state)]);
  return active && !stillHere(state, targets).some((one) => areOpposed(active, one)) ? active.id : null;
}
