// Changing the game that a campaign is played by.
import { produce } from 'immer';
import { z } from 'zod';
import { refuse } from '../base/refusal';
import { name, type JsonObject } from '../base/schemas';
import type { GameSystem } from '../kernel/system';
import type { Game } from '../kernel/table';
import { gameFile, type Campaign } from '../model/campaign';
import { everyonesPools, keepWhatFits } from '../table/pools';
import { gameOf, shippedGame, storedValue } from './campaign-game';
import { checkDesign } from './check';
import { Renames } from './renamed';

/** A shipped game, or a file that `readGame` has read. */
export const gameChoice = z.union([z.object({ shipped: name }), z.object({ file: gameFile })]);
export type GameChoice = z.infer<typeof gameChoice>;

export function systemChosen(choice: GameChoice, games: readonly GameSystem[]): GameSystem {
  if ('shipped' in choice) return shippedGame(games, choice.shipped);
  const checked = checkDesign(storedValue(choice.file), games);
  return checked.ok ? checked.system : refuse(`The game has a mistake: ${checked.mistakes[0]?.cause}`);
}

/** No stat's key has a colon, so a value under this is out of every game's way. */
export const KEPT = 'kept:';

/** Sets aside each value that the schema would refuse, and brings back each that it takes again. */
function refitted(values: JsonObject, { shape }: z.ZodObject): JsonObject {
  const fits = (key: string, value: unknown) =>
    Object.hasOwn(shape, key) && z.safeParse(shape[key] as z.ZodType, value).success;
  const entries = Object.entries(values).map(([key, value]) => {
    if (!key.startsWith(KEPT))
      return [Object.hasOwn(shape, key) && !fits(key, value) ? KEPT + key : key, value] as const;
    const own = key.slice(KEPT.length);
    return [fits(own, value) && !(Object.hasOwn(values, own) && fits(own, values[own])) ? own : key, value] as const;
  });
  return Object.fromEntries(entries);
}

/** The effects and timers of a game with steps in code call those steps, which no other game has. */
export const mayBeLeft = ({ procedures, steps = {} }: GameSystem) =>
  Object.keys({ ...procedures, ...steps }).length === 0;

/** Changes a draft. Gives the settings that should follow, which leave alone what the two games agree on. */
export function adopt({ state, system: before }: Game, choice: GameChoice, games: readonly GameSystem[]): JsonObject {
  const next = systemChosen(choice, games);
  if (!mayBeLeft(before) && next.id !== before.id) {
    const { name } = shippedGame(games, before.id);
    refuse(
      `This campaign is played by ${name}. It can take a file with “extend: ${name}”, but another game needs a new campaign.`,
    );
  }
  const poolsBefore = everyonesPools({ state, system: before });
  if ('file' in choice) state.game = choice.file;
  else delete state.game;
  state.settings.system = next.id;

  const renames = new Renames(before, next);
  renames.follow(state);
  const system = gameOf(state, games);
  const { sheet, houseRules } = system;
  for (const character of Object.values(state.characters)) character.sheet = refitted(character.sheet, sheet);
  state.settings.houseRules = refitted(state.settings.houseRules, houseRules);
  keepWhatFits(
    { state, system },
    poolsBefore.map((pool) => ({ ...pool, key: renames.keyFor('pools', pool.key) })),
  );

  const [was, is] = [{ ...before, initiative: renames.names.inFormula(before.initiative) }, next].map(
    ({ initiative, roundSeconds, turnOrder = 'rolled', lowestFirst = false }): JsonObject => ({
      initiative,
      roundSeconds,
      turnOrder,
      lowestFirst,
    }),
  );
  const isAnother = before.name !== next.name && before.id !== next.id;
  return Object.fromEntries(Object.entries(is ?? {}).filter(([key, value]) => isAnother || was?.[key] !== value));
}

/** The game as it would stand, for a preview. */
export function afterAdopting({ state, system }: Game, choice: GameChoice, games: readonly GameSystem[]): Game {
  const next = produce(state, (draft: Campaign) => {
    Object.assign(draft.settings, adopt({ state: draft, system }, choice, games));
  });
  return { state: next, system: gameOf(next, games) };
}
