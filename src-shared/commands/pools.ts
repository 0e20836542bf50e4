import { z } from 'zod';
import { refuse } from '../base/refusal';
import { id, shortText, whole, type Id } from '../base/schemas';
import { folded } from '../base/words';
import { formula } from '../dice/fields';
import { insist, record } from '../kernel/log';
import { instant, procedure } from '../kernel/procedure';
import { hasDice, type Run } from '../kernel/run';
import { newId, type Table } from '../kernel/table';
import { counterDesign } from '../model/counter';
import { say, secretly, series, type Line } from '../model/line';
import { activeId, anyStillHere, bodyOf, characterOf, creatureOf, likelyHealer, stillHere } from '../model/people';
import { damage, gain, heal, spend } from '../table/movements';
import { HEALTH, isAtZeroHealth, poolOf, poolsOf, shortfall, type Pool } from '../table/pools';
import { someone } from './roster';

const amount = formula.min(1, 'Give an amount, such as 5 or 2d6.');

function rollAmount(run: Run, label: Line, dice: string, by: Id | null): number {
  const { total } = run.roll('amount', { label, dice, by });
  // Dice that come up short do nothing, but a negative number is a slip.
  if (total < 0 && !/d/i.test(dice)) refuse('The amount cannot be negative.');
  return Math.max(0, total);
}

/** The active combatant, unless they are in no state to hurt anyone. */
function likelyAttacker(table: Table): Id | null {
  const [active] = stillHere(table.state, [activeId(table.state)]);
  return active && !bodyOf(table.state, active.id).defeated && !isAtZeroHealth(table, active) ? active.id : null;
}

const hit = z.object({
  targets: someone,
  amount,
  /** Those who saved. */
  halved: z.array(id).default([]),
  /** The active combatant unless given, though never as the healer of an opponent. Null is nobody. */
  by: id.nullable().optional(),
  cause: shortText.optional(),
  damageType: shortText.optional(),
});

const changeHealth = (what: 'Damage' | 'Healing') =>
  procedure(hit, (run, input) => {
    const source = run.once('source', (table) => {
      const { state } = table;
      for (const target of input.targets) creatureOf(state, target);
      if (input.by !== undefined) return input.by;
      return what === 'Damage' ? likelyAttacker(table) : likelyHealer(state, input.targets);
    });
    const targets = anyStillHere(run.state, input.targets);
    const [roller] = stillHere(run.state, [source]);
    const total = rollAmount(
      run,
      say`${what} for ${series(targets)}${roller ? say` from ${roller}` : ''}`,
      input.amount,
      source,
    );
    run.once('apply', (table) => {
      for (const target of targets) {
        const { damageType: type, cause = type } = input;
        const isHalved = input.halved.includes(target.id);
        if (what === 'Damage' && type) {
          const share = isHalved ? { times: 0.5, because: 'a save' } : undefined;
          damage(table, target.id, total, { source, cause, share, parts: [{ amount: total, type }] });
        } else
          (what === 'Damage' ? damage : heal)(table, target.id, isHalved ? Math.floor(total / 2) : total, {
            source,
            cause,
          });
      }
    });
  });

export function movePoolTo(table: Table, { owner, key, name, value, min, max }: Pool, wanted: number): void {
  if (wanted < min || wanted > (max ?? Infinity))
    refuse(`${name} must be ${wanted < min ? `at least ${min}` : `at most ${max}`}.`);
  (wanted < value ? spend : gain)(table, owner, key, Math.abs(wanted - value));
}

const whichPool = z.object({ owner: id.nullable(), pool: z.string() });

const adjustment = whichPool.extend({
  how: z.enum(['spend', 'gain', 'set']),
  amount,
  /** These move by the same amount. */
  others: z.array(whichPool).optional(),
});

function adjust(
  table: Table,
  { owner, pool }: z.infer<typeof whichPool>,
  how: 'spend' | 'gain' | 'set',
  total: number,
) {
  if (how === 'set') return movePoolTo(table, poolOf(table, owner, pool), total);
  if (how === 'gain') return void gain(table, owner, pool, total);
  if (pool === HEALTH && owner !== null) return void damage(table, owner, total, { source: likelyAttacker(table) });
  insist(table, shortfall(table, owner, pool, total));
  spend(table, owner, pool, total);
}

const adjustPool = procedure(adjustment, (run, { owner, pool: key, how, amount, others = [] }) => {
  const pool = poolOf(run, owner, key);
  const label = secretly(
    say`${owner === null ? 'The party' : characterOf(run.state, owner)}’s ${pool.name}`,
    pool.secret,
  );
  const total =
    how === 'set'
      ? run.roll('amount', { label, dice: amount, by: owner }).total
      : rollAmount(run, label, amount, owner);
  run.once('apply', (table) => {
    for (const one of [{ owner, pool: key }, ...others]) {
      const { min, max } = poolOf(table, one.owner, one.pool);
      // A number beyond the pool is a slip, and is refused. Dice that fall there are not to be thrown again.
      const isHeld = how === 'set' && hasDice(amount);
      adjust(table, one, how, isHeld ? Math.max(min, Math.min(total, max ?? Infinity)) : total);
    }
  });
});

export const poolCommands = {
  damage: changeHealth('Damage'),
  heal: changeHealth('Healing'),
  adjustPool,

  /** Replaces any that they had. */
  temporaryHealth: instant(z.object({ targets: someone, amount: whole(0) }), (table, { targets, amount }) => {
    for (const target of targets) {
      bodyOf(table.state, target).temporaryHealth = amount;
      const { name, secret } = poolOf(table, target, HEALTH);
      record(table, { type: 'temporaryHealth', who: target, amount, pool: name, isSecret: secret });
    }
  }),

  /** Several owners each get a new pool of their own. */
  saveCounter: instant(
    z.object({
      id: id.optional(),
      owner: z.union([id, someone]).nullable().default(null),
      design: counterDesign,
      value: whole().optional(),
    }),
    (table, input) => {
      const { design } = input;
      const owners = [input.owner].flat();
      if (design.max !== null && design.max < design.min) refuse('The most cannot be less than the least.');
      if (!input.id && (design.start < design.min || design.start > (design.max ?? Infinity))) {
        refuse(
          `A pool cannot start at ${design.start}: its ${design.start < design.min ? `least is ${design.min}` : `most is ${design.max}`}.`,
        );
      }
      for (const owner of owners) {
        if (poolsOf(table, owner).some(({ key, name }) => key !== input.id && folded(name) === folded(design.name))) {
          const whose = owner !== null && owners.length > 1 ? ` for ${characterOf(table.state, owner).name}` : '';
          refuse(`There is already a pool called ${design.name}${whose}.`);
        }
        const before = input.id ? poolOf(table, owner, input.id) : undefined;
        const id = input.id ?? newId(table);
        table.state.counters[id] = { ...design, id, owner };
        if (before) {
          const raise = before.max !== null && design.max !== null ? Math.max(0, design.max - before.max) : 0;
          table.state.world.counters[id] = input.value ?? before.value + raise;
        }
      }
      return `${input.id ? 'Edit' : 'Make'} the pool ${design.name}`;
    },
  ),

  deleteCounter: instant(z.object({ id }), ({ state }, { id }) => {
    const { name } = state.counters[id] ?? refuse('That pool is already gone.');
    delete state.counters[id];
    return `Delete the pool ${name}`;
  }),
};
