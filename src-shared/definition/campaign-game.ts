// The game that a campaign is played by: a shipped one or its own copy of a file, with any stats that the GM has added.
import { refuse } from '../base/refusal';
import type { Json } from '../base/schemas';
import { nameKey } from '../dice/formula';
import type { GameSystem } from '../kernel/system';
import type { Campaign, GameFile } from '../model/campaign';
import { snapshot } from '../model/snapshot';
import { gameDesign, type GameDesign } from './design';
import { BLANK, systemFrom } from './system';
import { Tidier } from './tidy';

/** By its name or its id. */
export const gameCalled = (games: readonly GameSystem[], name: string): GameSystem | undefined =>
  games.find((game) => [game.name, game.id].map(nameKey).includes(nameKey(name)));

export const shippedGame = (games: readonly GameSystem[], name: string): GameSystem =>
  gameCalled(games, name) ?? refuse(`This version of Spellwarden does not know the game “${name}”.`);

export const fileOf = (text: string, design: GameDesign): GameFile => ({ text, design: JSON.stringify(design) });

export function storedValue({ design }: GameFile): Json {
  try {
    return JSON.parse(design) as Json;
  } catch {
    return refuse('The campaign’s copy of its game is damaged.');
  }
}

/** Only its shape is checked, so that a campaign still opens in a release that finds more mistakes. */
function systemIn(file: GameFile, games: readonly GameSystem[]): GameSystem {
  const tidier = new Tidier((path, cause) => refuse(`The campaign’s game is damaged at ${path.join('.')}: ${cause}`));
  const design = tidier.tidy(gameDesign, storedValue(file), []) as GameDesign;
  return systemFrom(design, design.extend === undefined ? BLANK : shippedGame(games, design.extend));
}

function withStats(system: GameSystem, names: readonly string[]): GameSystem {
  const added = names.filter((name) => !Object.hasOwn(system.sheet.shape, nameKey(name)));
  return systemFrom({ game: system.name, stats: Object.fromEntries(added.map((name) => [name, {}])) }, system);
}

const fromFiles = new WeakMap<GameFile, GameSystem>();
const withAdded = new WeakMap<readonly string[], { to: GameSystem; system: GameSystem }>();

/** It is the very same object for as long as the game is unchanged. */
export function gameOf(state: Campaign, games: readonly GameSystem[]): GameSystem {
  const file = state.game && snapshot(state.game);
  const to = file ? (fromFiles.get(file) ?? systemIn(file, games)) : shippedGame(games, state.settings.system);
  if (file) fromFiles.set(file, to);

  const stats = state.settings.stats && snapshot(state.settings.stats);
  if (!stats || !to.takesStats) return to;
  const known = withAdded.get(stats);
  const system = known?.to === to ? known.system : withStats(to, stats);
  withAdded.set(stats, { to, system });
  return system;
}
