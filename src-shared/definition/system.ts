// A game that is only data, as the system that the core and the console run.
import { z } from 'zod';
import { whole } from '../base/schemas';
import { capitalized, signed } from '../base/words';
import { valueOf } from '../dice/evaluate';
import { nameKey, type Scope } from '../dice/formula';
import { breakdownOf } from '../dice/parts';
import type { GameSystem, SystemPool } from '../kernel/system';
import type { Game } from '../kernel/table';
import { lookUp } from '../mechanics/rulebook';
import { scopeOf, unlessCircular, valueAtTable } from '../mechanics/stats';
import type { Character } from '../model/character';
import { secondsOf } from '../model/durations';
import { HEALTH } from '../table/pools';
import type { GameDesign } from './design';

type PoolDesign = NonNullable<GameDesign['pools']>[string];

function poolFrom(key: string, design: PoolDesign, scope: Scope): SystemPool {
  const { name = capitalized(key), min, starts, style = 'pips' } = design;
  const max = design.max === undefined ? null : unlessCircular(key, () => breakdownOf(name, design.max ?? 0, scope));
  return { key, name, min, max, starts, style };
}

export function systemFrom(design: GameDesign, id = nameKey(design.game)): GameSystem {
  const stats = Object.entries(design.stats ?? {}).map(([key, stat]) => ({ name: capitalized(key), ...stat, key }));
  const statsByKey = Object.fromEntries(stats.map((stat) => [stat.key, { stat }]));
  const statCalled = (name: string) => lookUp(statsByKey, name)?.stat;
  const { [HEALTH]: health, ...pools } = design.pools ?? {};
  const poolsThatAre = (isShared: boolean) =>
    Object.entries(pools).filter(([, { shared = false }]) => shared === isShared);

  function stat(game: Game, character: Character, name: string) {
    const found = statCalled(name);
    if (!found) return undefined;
    const { key, formula } = found;
    if (formula === undefined) return character.sheet[key] ?? found.default ?? found.min ?? 0;
    return unlessCircular(key, () => valueOf(formula, scopeOf(game, character)));
  }

  return {
    id,
    name: design.game,
    tagline: '',
    hue: 78,
    roundSeconds: secondsOf(design.round ?? '6 seconds', 6),
    initiative: `${design.initiative ?? 'd20'}`,
    terms: { health: health?.name ?? 'Health', defence: 'Defence' },
    assumptions: [],
    rules: design,
    sheet: z.object(
      Object.fromEntries(
        stats
          .filter(({ formula }) => formula === undefined)
          .map(({ key, name, min, max }) => [key, whole(min, max).optional().meta({ title: name, inGrid: true })]),
      ),
    ),
    spell: z.object({}),
    houseRules: z.object({}),
    tags: {},
    stats: Object.fromEntries(stats.map(({ key, name }) => [key, name])),
    stat,
    askForStat(form, { sheet }, name) {
      const found = statCalled(name);
      if (!found || (sheet[found.key] ?? found.default ?? found.formula) !== undefined) return undefined;
      return { [found.key]: form.number(found.key, 0, { label: found.name, min: found.min, max: found.max }) };
    },
    traits: (game, character) =>
      stats.map(({ key, name }) => {
        const value = Number(stat(game, character, key));
        return { key, name, value, shown: signed(value), testable: lookUp(design.actions, 'test') !== undefined };
      }),
    health: (game, character) => (health ? poolFrom(HEALTH, health, scopeOf(game, character)).max : null),
    pools: (game, character) => poolsThatAre(false).map(([key, pool]) => poolFrom(key, pool, scopeOf(game, character))),
    sharedPools: (game) =>
      poolsThatAre(true).map(([key, pool]) => poolFrom(key, pool, (name) => valueAtTable(game, name))),
    recovery: (_game, _character, { isLong }) =>
      Object.entries(design.pools ?? {})
        .filter(([, { refills }]) => refills === 'rest' || (refills === 'long rest' && isLong))
        .map(([pool]) => ({ pool, amount: 'all' })),
    summary: () => '',
    figures: () => [],
    isCaster: () => false,
    spellSummary: () => '',
    actions: () => [],
    procedures: {},
    reactions: {},
    spellbook: [],
  };
}
