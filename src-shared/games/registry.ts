import { gameOf, shippedGame } from '../definition/campaign-game';
import type { GameSystem } from '../kernel/system';
import type { Campaign } from '../model/campaign';
import { anyGame } from './any-game';
import { arylon } from './arylon/system';
import { fifthEdition } from './fifth-edition/system';
import { forgedInTheDark } from './forged-in-the-dark/system';
import { ironsworn } from './ironsworn/system';
import { mistrunner } from './mistrunner/system';
import { spellDice } from './spell-dice/system';
import { thedastria } from './thedastria/system';

export const SYSTEMS: readonly GameSystem[] = [
  spellDice,
  thedastria,
  mistrunner,
  arylon,
  fifthEdition,
  forgedInTheDark,
  ironsworn,
  anyGame,
];

/** The one that a campaign gets when none is chosen. */
export const DEFAULT_SYSTEM = anyGame;

export const systemOf = (id: string): GameSystem => shippedGame(SYSTEMS, id);

export const systemFor = (state: Campaign): GameSystem => gameOf(state, SYSTEMS);
