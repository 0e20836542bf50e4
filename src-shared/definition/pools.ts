// A game file's pools, as the part of a system that answers for them.
import type { Breakdown } from '../base/breakdown';
import { attempt } from '../base/refusal';
import { holds, termOf } from '../dice/evaluate';
import { nameKey, type Scope } from '../dice/formula';
import { notationOf } from '../dice/printing';
import { remembered } from '../dice/remembered';
import type { GameSystem, Rest, SystemPool } from '../kernel/system';
import type { Game, Table } from '../kernel/table';
import { scopeOf, unlessCircular, valueAtTable } from '../mechanics/stats';
import { steadily, unsteady } from '../mechanics/steady';
import type { Character } from '../model/character';
import { proceeding } from '../model/progress';
import type { Step, Trigger } from '../model/steps';
import { HEALTH } from '../table/pools';
import type { GameDesign, PoolDesign } from './design';
import { keyed, type Keyed } from './fields';
import { classOf, entryFor, wearingIn, wholeOf, workedOut } from './sheet';

const MOST_PIPS = 10;

/** With one for each stat that wears. A score that must start at 3 or more can still be worn down to 0. */
function poolsIn(design: GameDesign): Keyed<PoolDesign>[] {
  const worn = keyed(wearingIn(design)).map(({ key, name, min = 0, refills }): Keyed<PoolDesign> => ({
    key,
    name,
    refills,
    min: Math.min(min, 0),
    max: 0,
    style: 'bar',
  }));
  return [...keyed(design.pools), ...worn];
}

function poolFrom(pool: Keyed<PoolDesign>, scope: Scope, formula = pool.max): SystemPool {
  const { key, name, min = 0, harm } = pool;
  const why = formula === undefined ? null : workedOut(name, formula, scope);
  const max = why && { ...why, total: Math.max(why.total, min) };
  const starts = pool.starts ?? (harm ? min : undefined);
  const style = pool.style ?? (max && max.total - min <= MOST_PIPS ? 'pips' : 'bar');
  return {
    key,
    name,
    min,
    max,
    starts: starts && Math.min(starts, max?.total ?? starts),
    style,
    countsHarm: harm,
    keepsValue: starts !== undefined,
    isPublic: pool.public,
  };
}

function isHad({ name, if: condition }: Keyed<PoolDesign>, scope: Scope): boolean {
  const result = attempt(() => condition === undefined || unlessCircular(name, () => holds(condition, scope)));
  return result.ok && result.value;
}

const isGiven = ({ maxima }: Character, { key }: Keyed<PoolDesign>) => (maxima[key] ?? 0) > 0;

const refillsOn = ({ refills }: PoolDesign, { isLong }: Rest) =>
  refills === 'rest' || (refills === 'long rest' && isLong);

function refilling({ key, harm, regains, min = 0, max, starts = 0, shared }: Keyed<PoolDesign>): Step {
  const full: Step = { set: harm ? min : max === undefined ? starts : shared ? max : `${key}.max`, pool: key };
  const own = regains === undefined ? full : harm ? { lose: regains, pool: key } : { gain: regains, pool: key };
  return shared ? own : { each: 'everyone', acts: true, do: [own] };
}

/** A rest has a preview of its own. The other moments are triggers like any that the file might have written. */
export const refillTriggers = (design: GameDesign): Trigger[] =>
  poolsIn(design).flatMap(({ refills: on, ...pool }) =>
    on === 'day' || on === 'scene' || on === 'fight end'
      ? { on, name: `${pool.name} refills`, do: [refilling({ ...pool, refills: on })] }
      : [],
  );

type PoolsPart =
  'health' | 'poolKeys' | 'hasHealth' | 'standsAtZero' | 'pools' | 'sharedPools' | 'recovery' | 'reactions';

export function poolsFrom(design: GameDesign, base: GameSystem): Pick<GameSystem, PoolsPart> {
  const all = poolsIn(design);
  const written = all.find(({ key }) => key === HEALTH);
  const health = written && { refills: 'long rest' as const, ...written };
  const [own, shared] = [false, true].map((isShared) =>
    all.filter((pool) => pool.key !== HEALTH && (pool.shared ?? false) === isShared),
  ) as [Keyed<PoolDesign>[], Keyed<PoolDesign>[]];
  const isKept = ({ key }: { key: string }) => !all.some((pool) => pool.key === nameKey(key));
  const maxFor = (character: Character, { key, max }: Keyed<PoolDesign>) =>
    entryFor(design.stats, key)?.wears
      ? wholeOf(design, character, key)
      : (entryFor(classOf(design, character)?.pools, key) ?? max);
  const atTable =
    (game: Game): Scope =>
    (name) =>
      valueAtTable(game, name);

  function refillShared(table: Table, rest: Rest): void {
    for (const pool of shared.filter((one) => refillsOn(one, rest))) {
      const names = { action: `${pool.name} refills`, actor: null, targets: [], object: '' };
      table.begin(proceeding({ blocks: [{ steps: [refilling(pool)] }], names }));
    }
  }

  function healthFor(game: Game, character: Character): Breakdown | null {
    const formula = health && maxFor(character, health);
    if (!health || formula === undefined) {
      unsteady();
      return base.health?.(game, character) ?? null;
    }
    if (!isHad(health, scopeOf(game, character))) return null;
    const why = workedOut(health.name, formula, scopeOf(game, character));
    return { ...why, total: Math.max(1, why.total) };
  }

  const readers = own.map((pool) => {
    const [hadKey, poolKey] = [`has ${pool.key}`, `pool ${pool.key}`];
    const has = (game: Game, character: Character) => isHad(pool, scopeOf(game, character));
    const make = (game: Game, character: Character) =>
      poolFrom(pool, scopeOf(game, character), maxFor(character, pool));
    const read = (game: Game, character: Character) =>
      isGiven(character, pool) || steadily(game, character, hadKey, has)
        ? steadily(game, character, poolKey, make)
        : null;
    return { names: [...new Set([pool.key, nameKey(pool.name)])], read };
  });
  const readersCalled = remembered((wanted) => readers.filter(({ names }) => names.includes(wanted)));

  const sharedPools = (game: Game) => [
    ...(base.sharedPools?.(game) ?? []).filter(isKept),
    ...shared.filter((one) => isHad(one, atTable(game))).map((one) => poolFrom(one, atTable(game))),
  ];

  return {
    health: (game, character) => steadily(game, character, 'pool health', healthFor),
    poolKeys: new Set(own.map(({ key }) => key)),
    hasHealth: health?.if === undefined ? base.hasHealth : (game, character) => isHad(health, scopeOf(game, character)),
    standsAtZero: health ? health.falls === false : base.standsAtZero,
    pools(game, character, wanted) {
      const pools = base.pools(game, character, wanted).filter(isKept);
      for (const { read } of wanted ? readersCalled(wanted) : readers) {
        const pool = read(game, character);
        if (pool) pools.push(pool);
      }
      return pools;
    },
    sharedPools: shared.length > 0 || base.sharedPools ? sharedPools : undefined,
    recovery(game, character, rest) {
      const scope = scopeOf(game, character);
      const refilled = [...(health ? [health] : []), ...own].filter(
        (one) => refillsOn(one, rest) && (isGiven(character, one) || isHad(one, scope)),
      );
      return [
        ...base.recovery(game, character, rest).filter(({ pool }) => isKept({ key: pool })),
        ...refilled.map(({ key, regains }) => ({
          pool: key,
          amount:
            regains === undefined
              ? 'all'
              : notationOf(termOf(regains, (name) => (name[0] === 'longrest' ? rest.isLong : scope(name)))),
        })),
      ];
    },
    reactions: {
      ...base.reactions,
      rest(table, rest) {
        base.reactions.rest?.(table, rest);
        refillShared(table, rest);
      },
    },
  };
}
