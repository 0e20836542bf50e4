// A waiting prompt keeps the steps that it began with, so a change of rules may leave it halfway between old and new.
import { attempt } from '../base/refusal';
import { Renames } from '../definition/renamed';
import { nameKey } from '../dice/formula';
import type { GameSystem } from '../kernel/system';
import type { Game } from '../kernel/table';
import { rehearse, waitingPrompts, type Prompt } from './waiting';

/** The keys of the actions that are no longer as they were, and of the pools and stats that are gone. */
function outdatedNames(was: GameSystem, is: GameSystem): string[] {
  const textsOf = ({ rules: { actions = {} } }: GameSystem) =>
    new Map(Object.entries(actions).map(([name, action]) => [nameKey(name), JSON.stringify(action.do)]));
  const now = textsOf(is);
  const keysOf = ({ poolKeys, statNames }: GameSystem) => [...(poolKeys ?? []), ...(statNames?.keys() ?? [])];
  return [
    ...[...textsOf(was)].flatMap(([key, text]) => (now.get(key) === text ? [] : key)),
    ...keysOf(was).filter((key) => !keysOf(is).includes(key)),
  ];
}

/** Those of the prompts that began under the earlier rules, and cannot go on in the game as it is now. */
export function unableToGoOn(earlier: GameSystem, game: Game, prompts: readonly Prompt[]): Prompt[] {
  const names = [...outdatedNames(earlier, game.system), ...new Renames(earlier, game.system).oldKeys];
  // It goes by words, and so may find a name where there is only prose.
  function isOutdated({ procedure }: Prompt): boolean {
    const stored = nameKey(JSON.stringify(game.state.world.procedures[procedure] ?? {}));
    return names.some((name) => stored.includes(name));
  }
  const drawn = waitingPrompts(game).filter((prompt) => !isOutdated(prompt) && attempt(() => rehearse(prompt)).ok);
  return prompts.filter(({ procedure }) => !drawn.some((one) => one.procedure === procedure));
}
