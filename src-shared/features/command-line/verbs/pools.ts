// The party's pools and everyone's own.
import { exactly, findNamed, matching, unquoted } from '../../../base/names';
import { refuse } from '../../../base/refusal';
import { checked, name as nameSchema } from '../../../base/schemas';
import type { Character } from '../../../model/character';
import { everyone, stillHere } from '../../../model/people';
import { poolInWords, poolsOf, type Pool } from '../../../table/pools';
import { takeAmount, takeNumber, takeShare } from '../amounts';
import type { Context, Reading } from '../intent';
import { actor, characters, inWords, thingAndOwners } from '../people';
import { doing, type Source, type Verb } from '../verb';

/** A new pool this small is pips with a maximum. A larger one, like gold, has none. */
const MOST_PIPS = 10;
const MOST_SEGMENTS = 12;

const allPools = ({ game }: Context) =>
  [null, ...everyone(game.state).map(({ id }) => id)].flatMap((owner) => poolsOf(game, owner));

function readNewPool(text: string, { game }: Context): Reading {
  const share = takeShare(text);
  const { value, rest } = share ?? takeNumber(text, 'pool 3 Hero points');
  if (!rest) refuse('Name the pool, as in “pool 3 Hero points”.');
  const pool = exactly(poolsOf(game, null), rest);
  const counter = pool && game.state.counters[pool.key];
  if (counter && share && share.max !== counter.max) {
    return doing(
      { type: 'saveCounter', id: counter.id, design: { ...counter, max: share.max }, value },
      `Set the party’s ${pool.name} to ${value}/${share.max} (now ${poolInWords(pool)})`,
    );
  }
  if (pool) {
    if (value > (pool.max ?? Infinity))
      refuse(`${pool.name} holds at most ${pool.max}. Type “${value}/${value}” to raise that.`);
    return doing(
      { type: 'adjustPool', owner: null, pool: pool.key, how: 'set', amount: `${value}` },
      `Set the party’s ${pool.name} to ${value} (now ${poolInWords(pool)})`,
    );
  }
  const name = checked(nameSchema, unquoted(rest));
  const max = share?.max ?? (value > 0 && value <= MOST_PIPS ? value : null);
  const isClock = game.system.drawsClocks && max !== null && max <= MOST_SEGMENTS;
  const style = isClock ? 'clock' : max !== null && max <= MOST_PIPS ? 'pips' : 'bar';
  return doing(
    { type: 'saveCounter', design: { name, start: value, max, style } },
    `Make the party pool ${name}, starting at ${value}, with ${max === null ? 'no maximum' : `a maximum of ${max}`}`,
  );
}

/** One for each owner. Those of a group who lack it are left out. */
function poolsNamed(text: string, context: Context): [Pool, ...Pool[]] {
  const { game } = context;
  const all = allPools(context);
  const [name, named] = thingAndOwners(text, all, context);
  const [first = named[0], ...others] = named.filter(({ id }) => matching(poolsOf(game, id), name).length > 0);
  const poolOf = (owner: Character) => findNamed(poolsOf(game, owner.id), name, `pool of ${owner.name}’s`);
  // “party” may also mean the pool that the party shares.
  if (named.length > 1 && others.length === 0 && matching(poolsOf(game, null), name).length > 0)
    return [findNamed(poolsOf(game, null), name, 'pool')];
  if (first) return [poolOf(first), ...others.map(poolOf)];

  const acting = actor(context);
  const atHand = [...poolsOf(game, null), ...(acting ? poolsOf(game, acting.id) : [])];
  const [elsewhere] = matching(atHand, name).length > 0 ? [] : matching(all, name);
  if (elsewhere) refuse(`Whose ${elsewhere.name}? Put their name after it.`);
  return [exactly(atHand, name) ?? findNamed(atHand, name, 'pool')];
}

/** Each name once, with the value of the pool that the name alone would mean. */
const pools: Source = (context) => {
  const acting = actor(context)?.id;
  const isAtHand = ({ owner }: Pool) => owner === null || owner === acting;
  const all = allPools(context).sort((a, b) => Number(isAtHand(b)) - Number(isAtHand(a)));
  return all.map((pool) => ({ name: pool.name, hint: isAtHand(pool) ? poolInWords(pool) : undefined }));
};

const owners: Source = (context, before) => {
  const [, name = ''] = /^\S+\s+(.+)$/.exec(before) ?? [];
  const held = new Map(
    matching(allPools(context), name).map((pool) => [context.game.state.characters[pool.owner ?? '']?.name, pool]),
  );
  return characters(context, before).flatMap(({ name }) => {
    const pool = held.get(name);
    return pool ? { name, hint: poolInWords(pool) } : [];
  });
};

function movement(how: 'spend' | 'gain', example: string, summary: string): Verb {
  return {
    name: how,
    usage: `${how} amount pool [who]`,
    example,
    summary,
    read(text, context) {
      const amount = takeAmount(text, example);
      const [pool, ...others] = poolsNamed(amount.rest, context);
      const command = { type: 'adjustPool', owner: pool.owner, pool: pool.key, how, amount: amount.dice } as const;
      if (others.length > 0) {
        const everybody = stillHere(
          context.game.state,
          [pool, ...others].map(({ owner }) => owner),
        );
        return doing(
          { ...command, others: others.map(({ owner, key }) => ({ owner, pool: key })) },
          `${inWords(everybody)} each ${how} ${amount.inWords} ${pool.name}`,
        );
      }
      const owner = context.game.state.characters[pool.owner ?? '']?.name ?? 'The party';
      return doing(command, `${owner} ${how}s ${amount.inWords} ${pool.name} (now ${poolInWords(pool)})`);
    },
    offers: [
      [/^\S+$/, pools],
      [/^\S+\s/, owners],
    ],
  };
}

export const poolVerbs: Verb[] = [
  {
    name: 'pool',
    usage: 'pool number[/maximum] name',
    example: 'pool 3 Hero points',
    summary: 'Make a pool for the party, or set its value',
    read: readNewPool,
    offers: [
      [/^\S+$/, ({ game }) => poolsOf(game, null).map((pool) => ({ name: pool.name, hint: poolInWords(pool) }))],
    ],
  },
  movement('spend', 'spend 1 Hero points', 'Take from a pool'),
  movement('gain', 'gain 1 Hero points', 'Add to a pool'),
];
