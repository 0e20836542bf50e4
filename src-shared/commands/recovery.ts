// What a rest gives back.
import { z } from 'zod';
import type { Id } from '../base/schemas';
import type { RollRequest } from '../kernel/form';
import { record } from '../kernel/log';
import { procedure } from '../kernel/procedure';
import type { Run } from '../kernel/run';
import type { Rest } from '../kernel/system';
import type { Game } from '../kernel/table';
import { LONG_REST } from '../model/durations';
import { say, secretly } from '../model/line';
import { stillHere } from '../model/people';
import { restingFoes } from '../table/clock';
import { afterMovement } from '../table/movements';
import { ceilingOf, findPool, HEALTH, poolsOf, setPool, type Pool } from '../table/pools';
import { withTraits } from '../table/traits';
import { fullValue } from '../table/upkeep';

export const keyOf = ({ owner, key }: Pick<Pool, 'owner' | 'key'>) => `${owner ?? 'party'}.${key}`;

export const missing = (pool: Pool) => (pool.countsHarm ? pool.value : ceilingOf(pool) - pool.value);

/** What each pool would regain, by the system's rules and the counters' own. */
export function proposeRecovery(run: Run, owners: (Id | null)[], rest: Rest, isSecret = false): Record<string, number> {
  const { state, system } = run;
  const requests = run.once('recovery', () => {
    const all: Record<string, RollRequest> = {};
    for (const owner of owners) {
      const [character] = stillHere(state, [owner]);
      const refills = Object.values(state.counters)
        .filter(
          (counter) =>
            counter.owner === owner && (counter.refill === 'rest' || (counter.refill === 'longRest' && rest.isLong)),
        )
        .map((counter) => ({ pool: counter.id, amount: counter.refillBy || 'all' }));
      for (const { pool: key, amount } of [...(character ? system.recovery(run, character, rest) : []), ...refills]) {
        const pool = findPool(run, owner, key);
        if (!pool || missing(pool) === 0) continue;
        const counter = state.counters[key];
        const toFull = counter ? Math.max(0, fullValue(counter) - pool.value) : missing(pool);
        const dice = amount === 'all' ? `${toFull}` : character ? withTraits(run, character, amount) : amount;
        const label = secretly(
          say`${character ?? 'The party'} ${pool.countsHarm ? 'sheds' : 'regains'} ${pool.name}`,
          isSecret || pool.secret,
        );
        all[keyOf(pool)] = { label, dice, by: owner, quiet: true };
      }
    }
    return all;
  });
  const wanted = Object.entries(requests).filter(([, { by = null }]) => owners.includes(by));
  const rolled = run.rollEach('dice', 'Recovery', Object.fromEntries(wanted));
  return Object.fromEntries(wanted.map(([key]) => [key, rolled(key).total]));
}

/** Foes regain what a night's rest gives anyone. The players are not told. */
export const recoverFoes = procedure(z.object({}), (run) => {
  const foes = run.once('foes', ({ state }) => restingFoes(state).map(({ id }) => id));
  const owners = stillHere(run.state, foes).map(({ id }) => id);
  const regains = proposeRecovery(run, owners, { seconds: LONG_REST, isLong: true, isNewDay: true }, true);
  run.once('recover', (table) => {
    for (const foe of stillHere(table.state, owners)) {
      const pools = poolsOf(table, foe.id).filter((pool) => (regains[keyOf(pool)] ?? 0) > 0);
      const moved = pools.map((pool) => {
        const amount = (regains[keyOf(pool)] ?? 0) * (pool.countsHarm ? -1 : 1);
        return { ...pool, value: setPool(table.state, pool, pool.value + amount), was: pool.value };
      });
      if (moved.length === 0) continue;
      const left = moved.map(({ key, name, value, max }) => ({ name, value, max, isHealth: key === HEALTH }));
      record(table, { type: 'recovery', who: foe.id, pools: left });
      for (const { key, value, was } of moved) afterMovement(table, foe.id, key, value - was);
    }
  });
});

/** Leaves out what only a night's rest gives back. */
export function withoutNight(
  game: Game,
  regains: Record<string, number>,
  owners: Id[],
  rest: Rest,
): Record<string, number> {
  const nightly = stillHere(game.state, owners).flatMap((one) =>
    game.system
      .recovery(game, one, rest)
      .flatMap(({ pool, needsNight }) => (needsNight ? keyOf({ owner: one.id, key: pool }) : [])),
  );
  return Object.fromEntries(Object.entries(regains).filter(([key]) => !nightly.includes(key)));
}
