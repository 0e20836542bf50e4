import { refuse } from '../base/refusal';
import type { GameSystem } from '../kernel/system';
import { anyGame } from './any-game';
import { arylon } from './arylon/system';
import { mistrunner } from './mistrunner/system';
import { spellDice } from './spell-dice/system';
import { thedastria } from './thedastria/system';

export const SYSTEMS: readonly GameSystem[] = [spellDice, thedastria, mistrunner, arylon, anyGame];

/** The one that a campaign gets when none is chosen. */
export const DEFAULT_SYSTEM = anyGame;

export function systemOf(id: string, systems = SYSTEMS): GameSystem {
  return (
    systems.find((system) => system.id === id) ?? refuse(`This version of Spellwarden does not know the game “${id}”.`)
  );
}
