// Health, a system's own pools and the GM's counters, all seen as one kind of thing.
import { addUp, sum, type Breakdown } from '../base/breakdown';
import { LIMITS } from '../base/limits';
import { refuse } from '../base/refusal';
import type { Id } from '../base/schemas';
import { amountOf } from '../base/words';
import { nameKey } from '../dice/formula';
import type { SystemPool } from '../kernel/system';
import type { Game } from '../kernel/table';
import { levelInWords } from '../kernel/wording/pools';
import type { Campaign } from '../model/campaign';
import type { Character } from '../model/character';
import type { Counter, PoolStyle } from '../model/counter';
import { bodyOf, characterOf, creatureOf, everyone, hasSecretStatistics, isHazard } from '../model/people';
import type { HealthDisplay } from '../model/settings';
import { snapshot } from '../model/snapshot';

export const HEALTH = 'health';

export interface Pool {
  /** Null for the party. */
  owner: Id | null;
  /** `health`, a system's key, or a counter's id. */
  key: string;
  name: string;
  value: number;
  min: number;
  max: number | null;
  style: PoolStyle;
  countsHarm?: boolean;
  keepsValue?: boolean;
  /** The players may not know its value. */
  secret: boolean;
  /** How its maximum comes about. */
  why?: Breakdown;
  /** What effects have taken off the maximum. That takes from the value only what no longer fits. */
  withered?: number;
}

export const healthDisplayOf = ({ settings }: Campaign, { side }: Character): HealthDisplay =>
  side === 'foe' ? settings.foeHealth : settings.partyHealth;

/** With no maximum, health counts down from 0: all that is known is the damage taken. */
export function healthOf(game: Game, character: Character): Pool {
  const { state, system } = game;
  const derived =
    character.maxHealth === null && !isHazard(character) ? (system.health?.(game, character) ?? undefined) : undefined;
  const base = character.maxHealth ?? derived?.total ?? null;
  const changes = base === null ? [] : (system.healthChanges?.(game, character, base) ?? []);
  const why =
    changes.length > 0 ? addUp(system.terms.health, [{ label: 'base', amount: base ?? 0 }, ...changes]) : derived;
  const max = why ? Math.max(0, why.total) : base;
  const withered =
    changes.length > 0 ? (base ?? 0) + sum(changes.map(({ amount }) => Math.max(0, amount))) - (max ?? 0) : 0;
  const min = max === null ? -LIMITS.amount : 0;
  const value = Math.max(min, (max ?? 0) - Math.max(0, (bodyOf(state, character.id).spent[HEALTH] ?? 0) - withered));
  const secret = healthDisplayOf(state, character) !== 'number';
  return {
    owner: character.id,
    key: HEALTH,
    name: system.terms.health,
    value,
    min,
    max,
    style: 'bar',
    secret,
    why,
    withered: withered > 0 ? withered : undefined,
  };
}

export function isAtZeroHealth(game: Game, character: Character): boolean {
  const { value, max } = healthOf(game, character);
  return max !== null && value === 0 && !game.system.standsAtZero;
}

function systemPool(state: Campaign, character: Character, pool: SystemPool): Pool {
  const { key, name, style, max, min = 0, starts, countsHarm, keepsValue } = pool;
  const override = character.maxima[key];
  const why = max && (override === undefined ? max : addUp(max.label, [{ label: 'set by the GM', amount: override }]));
  const [most, spent] = [why?.total ?? 0, bodyOf(state, character.id).spent[key]];
  const stored = spent === undefined ? (starts ?? most) : (keepsValue ? 0 : most) - spent;
  const value = Math.max(min, why ? Math.min(stored, most) : stored);
  const secret = (!pool.isPublic && hasSecretStatistics(state, character)) || character.secretPools.includes(key);
  const owner = character.id;
  return {
    owner,
    key,
    name,
    style,
    countsHarm,
    keepsValue,
    value,
    min,
    max: why?.total ?? null,
    secret,
    why: why ?? undefined,
  };
}

function sharedPool({ world }: Campaign, { max, min = 0, starts, ...pool }: SystemPool): Pool {
  const value = Math.min(Math.max(world.counters[pool.key] ?? starts ?? max?.total ?? 0, min), max?.total ?? Infinity);
  return { ...pool, owner: null, value, min, max: max?.total ?? null, secret: false };
}

function counterPool(state: Campaign, { id, owner, name, start, min, max, style, secret }: Counter): Pool {
  const value = Math.min(Math.max(state.world.counters[id] ?? start, min), max ?? Infinity);
  const isFoes = owner !== null && hasSecretStatistics(state, characterOf(state, owner));
  return { owner, key: id, name, value, min, max, style, secret: secret || isFoes };
}

export function showsHealth(game: Game, character: Character): boolean {
  if (isHazard(character)) return false;
  if (game.system.hasHealth?.(game, character) ?? true) return true;
  return character.maxHealth !== null || Boolean(bodyOf(game.state, character.id).spent[HEALTH]);
}

/** A character's pools, health first, or the party's. */
export function poolsOf(game: Game, owner: Id | null): Pool[] {
  const rest = poolsBesideHealth(game, owner);
  const character = owner === null ? undefined : characterOf(game.state, owner);
  return character && showsHealth(game, character) ? [healthOf(game, character), ...rest] : rest;
}

/** With `wanted`, as in `GameSystem.pools`, so that one pool's maximum can be worked out from another's. */
export function poolsBesideHealth(game: Game, owner: Id | null, wanted?: string): Pool[] {
  const { state, system } = game;
  const character = owner === null ? undefined : characterOf(state, owner);
  const pools = character
    ? (isHazard(character) ? [] : system.pools(game, character, wanted)).map((one) => systemPool(state, character, one))
    : (system.sharedPools?.(game).map((pool) => sharedPool(state, pool)) ?? []);
  const counters = snapshot(state.counters);
  for (const id in counters) if (counters[id]?.owner === owner) pools.push(counterPool(state, counters[id]));
  return pools;
}

export function findPool(game: Game, owner: Id | null, key: string): Pool | undefined {
  const character = owner === null ? undefined : characterOf(game.state, owner);
  if (character && key === HEALTH) return isHazard(character) ? undefined : healthOf(game, character);
  return poolsBesideHealth(game, owner, nameKey(key)).find((pool) => pool.key === key);
}

export function poolOf(game: Game, owner: Id | null, key: string): Pool {
  const pool = findPool(game, owner, key);
  if (!pool && owner !== null) creatureOf(game.state, owner);
  return pool ?? refuse(`${ownerName(game.state, owner)} has no such pool.`);
}

/** 0 for a pool that they do not have. */
export const valueOf = (game: Game, owner: Id | null, key: string): number => findPool(game, owner, key)?.value ?? 0;

const ownerName = (state: Campaign, owner: Id | null) =>
  owner === null ? 'The party' : characterOf(state, owner).name;

/** Why the amount cannot be paid, or null if it can. */
export function shortfall(game: Game, owner: Id | null, key: string, amount: number): string | null {
  const pool = poolOf(game, owner, key);
  if (pool.value - amount >= pool.min) return null;
  return `${ownerName(game.state, owner)} has ${amountOf(pool.value, pool.name)}, and this takes ${amount}.`;
}

export const ceilingOf = ({ key, max }: Pool): number => max ?? (key === HEALTH ? 0 : LIMITS.amount);

/** Sets a pool within its bounds, without a word in the log, and gives the value that it took. */
export function setPool(state: Campaign, pool: Pool, wanted: number): number {
  const value = Math.min(Math.max(wanted, pool.min), ceilingOf(pool));
  if (pool.owner === null || pool.key in state.counters) state.world.counters[pool.key] = value;
  else
    bodyOf(state, pool.owner).spent[pool.key] = (pool.keepsValue ? 0 : (pool.max ?? 0) + (pool.withered ?? 0)) - value;
  return value;
}

/** A raised maximum raises the value by itself. A lowered one must take away only what no longer fits. */
export function keepWhatFits(game: Game, poolsBefore: readonly Pool[]): void {
  for (const { owner, key, value, max } of poolsBefore) {
    const pool = findPool(game, owner, key);
    if (pool && max !== null && pool.max !== null && pool.max < max) setPool(game.state, pool, value);
  }
}

export const everyonesPools = (game: Game): Pool[] => everyone(game.state).flatMap(({ id }) => poolsOf(game, id));

/** "13/20" */
export const poolInWords = ({ key, value, max }: Pick<Pool, 'key' | 'value' | 'max'>): string =>
  levelInWords({ value, max, isHealth: key === HEALTH });
