import type { Game } from '../kernel/table';
import type { Character } from '../model/character';
import { lookUp } from './rulebook';

/** The fields that every sheet has, but that mean nothing for this character in this game. */
export function unusedFields(game: Game, character: Character): string[] {
  const { system, state } = game;
  return [
    ...((system.hasHealth?.(game, character) ?? true) ? [] : ['maxHealth', 'healthDice']),
    ...(lookUp(system.rules.actions, 'attack')?.if === false && !system.defence?.(game, character)
      ? ['defence', 'attacks']
      : []),
    ...(state.settings.turnOrder === 'none' ? ['initiativeBonus', 'initiative'] : []),
  ];
}
