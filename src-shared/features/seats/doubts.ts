// A seat's copy of the game has blanks where the secrets were. Whatever changes when the blanks are filled otherwise
// rests on them, and would be false.
import { entryOf } from '../../base/maps';
import type { GameSystem } from '../../kernel/system';
import type { Game } from '../../kernel/table';
import type { Campaign } from '../../model/campaign';
import type { Character } from '../../model/character';
import { bodyOf, everyone, hasSecretStatistics } from '../../model/people';
import { everyonesPools, HEALTH, setPool, type Pool } from '../../table/pools';

/** Added to every number of a foe's. */
const MIGHT = 7;

const mightier = new WeakMap<GameSystem, GameSystem>();

function withMightierFoes(system: GameSystem): GameSystem {
  const raised = (game: Game, one: Character, value: number) =>
    hasSecretStatistics(game.state, one) ? value + MIGHT : value;
  return entryOf(mightier, system, () => ({
    ...system,
    stat(game: Game, one: Character, key: string) {
      const value = system.stat?.(game, one, key);
      return typeof value === 'number' ? raised(game, one, value) : value;
    },
    defence: (game: Game, one: Character) =>
      hasSecretStatistics(game.state, one) ? MIGHT : (system.defence?.(game, one) ?? null),
  }));
}

/** As far from its value as it can be. Health stays on its side of 0, since the players know who is down. */
function otherValueOf({ key, value, min, max }: Pool): number {
  if (key === HEALTH) return max === null ? value - MIGHT : Math.min(value, 1);
  if (max === null) return value + MIGHT;
  return value - min > max - value ? min : max;
}

function refilled(game: Game): Game | null {
  const { state, system } = game;
  const pools = everyonesPools(game).filter(({ secret }) => secret);
  if (pools.length === 0 && !everyone(state).some((one) => hasSecretStatistics(state, one))) return null;
  const bodies = { ...state.world.bodies };
  for (const { id } of everyone(state)) bodies[id] = { ...bodyOf(state, id), spent: { ...bodyOf(state, id).spent } };
  const other = { ...state, world: { ...state.world, bodies, counters: { ...state.world.counters } } };
  for (const pool of pools) setPool(other, pool, otherValueOf(pool));
  return { state: Object.freeze(other), system: withMightierFoes(system) };
}

const others = new WeakMap<Campaign, { game: Game | null }>();

/** The game as a seat knows it, with other stand-ins for what it does not. Null if it has no blanks. */
export const withOtherSecrets = (known: Game): Game | null =>
  entryOf(others, known.state, () => ({ game: refilled(known) })).game;
