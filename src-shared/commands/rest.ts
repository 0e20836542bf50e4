// A rest is one step for the party: who and how long, a preview of what each regains, and then the time passes.
import { z } from 'zod';
import { refuse } from '../base/refusal';
import { checked, id, type Id } from '../base/schemas';
import { record } from '../kernel/log';
import { instant, procedure } from '../kernel/procedure';
import type { Run } from '../kernel/run';
import type { Rest } from '../kernel/system';
import type { Game } from '../kernel/table';
import { charactersAsOptions } from '../mechanics/targets';
import { dayOf } from '../model/calendar';
import type { World } from '../model/campaign';
import type { Character } from '../model/character';
import type { AnyCommand } from '../model/command';
import { DAY, HOUR, LONG_REST, secondsOf, spanInWords } from '../model/durations';
import { bodyOf, characterOf, isPresent, present, stillHere } from '../model/people';
import { beginDay, checkJump, restFoes, startJump } from '../table/clock';
import { expireWhere } from '../table/effects';
import { gain, spend } from '../table/movements';
import { findPool, poolInWords, poolsOf, type Pool } from '../table/pools';
import { keyOf, missing, proposeRecovery, withoutNight } from './recovery';

/** Each date begins once, so a rest that ends after its dawn begins nothing. */
const isDawnToCome = ({ epoch, nextDawn }: World, clock: number) => dayOf(epoch + nextDawn) <= dayOf(epoch + clock);

/** `isOver` if its time has passed already. */
const restOf = (world: World, seconds: number, isOver = false): Rest => ({
  seconds,
  isLong: seconds >= LONG_REST,
  isNewDay: isOver
    ? world.dayBegan > world.clock - seconds || isDawnToCome(world, world.clock)
    : isDawnToCome(world, world.clock + seconds),
});

const ableToRest = ({ state }: Game): Character[] => present(state).filter(({ side }) => side !== 'foe');

/** One of the party who is defeated, and not merely down, is dead until the GM says otherwise. */
const isLost = ({ state }: Game, { id, side }: Character) => side === 'party' && bodyOf(state, id).defeated;

/** What a GM might let a rest restore though the rules do not. A clock or a tally is no such thing. */
const mayMend = ({ max, countsHarm, keepsValue, style }: Pool) =>
  style !== 'clock' && (countsHarm === true || (max !== null && !keepsValue));

export const rest = procedure(z.object({ seconds: z.int().min(1).optional() }), (run, input) => {
  const { state } = run;
  if (state.world.encounter) refuse('Nobody can rest in a fight. End it or pause it first.');
  checkJump(state, input.seconds ?? 0);
  const seconds = input.seconds ?? askHowLong(run);
  const planned = restOf(state.world, seconds);
  const { isLong } = planned;

  const candidates = run
    .once('candidates', () => ableToRest(run).map((character) => character.id))
    .filter((one) => isPresent(state, one));
  const regains = proposeRecovery(run, [...candidates, null], planned);

  const plan = run.ask('preview', `${isLong ? 'A long' : 'A short'} rest of ${spanInWords(seconds)}`, (form) => {
    const options = charactersAsOptions(state, stillHere(state, candidates));
    const living = stillHere(state, candidates).flatMap((one) => (isLost(run, one) ? [] : one.id));
    const rested = form.several('who', living, { label: 'Who rests', options });
    const help = planned.isNewDay ? 'A new day begins by its end.' : 'This day has had its dawn, so no new one begins.';
    const isNight = form.toggle('night', isLong, { label: 'A night’s rest', help });
    const earned = isNight ? regains : withoutNight(run, regains, candidates, planned);
    const gains = [...rested, null].flatMap((owner) => {
      const row = form.row(owner ?? 'party', owner === null ? 'The party' : (state.characters[owner]?.name ?? ''));
      return poolsOf(run, owner)
        .filter((pool) => missing(pool) > 0 && (keyOf(pool) in regains || mayMend(pool)))
        .map((pool) => {
          const label = `${pool.name} ${pool.countsHarm ? '−' : '+'}`;
          const spec = { label, help: `Now ${poolInWords(pool)}`, min: 0, max: missing(pool) };
          return { owner, pool: pool.key, amount: row.number(pool.key, earned[keyOf(pool)] ?? 0, spec) };
        });
    });
    const isStanding = ({ id, side }: Character) => side === 'foe' && !bodyOf(state, id).defeated;
    if (present(state).some(isStanding))
      form.note('Foes are still at the table, and their spells and timers will run on.');
    form.object(run.system.whyClockStops?.(run));
    form.submitAs('Rest');
    return { rested, gains, isNight };
  });

  run.once('rest', (table) => {
    record(table, { type: 'time', change: 'rest', seconds, who: plan.rested });
    const { rested, gains, isNight } = plan;
    const raised = stillHere(state, rested).flatMap((one) => (isLost(table, one) ? one.id : []));
    startJump(table, seconds, {
      type: 'finishRest',
      began: state.world.clock,
      seconds,
      rested,
      raised,
      gains,
      isNight,
    });
  });
  return `Rest for ${spanInWords(seconds)}`;
});

function askHowLong(run: Run): number {
  const read = (text: string) => {
    const seconds = secondsOf(text, run.state.settings.roundSeconds);
    checkJump(run.state, seconds);
    return seconds;
  };
  return run.ask('how long', 'Rest', (form) => {
    const suggestions = ['10 minutes', '1 hour', '4 hours', '8 hours'];
    form.submitAs('Preview');
    return {
      seconds: read(
        form.text('length', '8 hours', {
          label: 'For how long',
          help: 'From 8 hours it is a long rest.',
          suggestions,
          read,
        }),
      ),
    };
  }).seconds;
}

const restTaken = z.object({
  began: z.int(),
  seconds: z.int(),
  rested: z.array(id),
  /** The dead whom the GM has let rest. It does nothing for one who dies during it. */
  raised: z.array(id).default([]),
  gains: z.array(z.object({ owner: id.nullable(), pool: z.string(), amount: z.int() })),
  isNight: z.boolean(),
});

/** From its first full hour, a rest that is stopped counts as one of the length that it reached. */
export function cutRestShort(run: Run, planned: AnyCommand, clock: number): void {
  const { began, rested, raised, ...plan } = checked(restTaken, planned);
  const rest = restOf(run.state.world, clock - began, true);
  if (rest.seconds < HOUR) return;
  const isNight = plan.isNight && rest.isLong;
  const owners = [...stillHere(run.state, rested).map((one) => one.id), null];
  const regains = proposeRecovery(run, owners, rest);
  const earned = isNight ? regains : withoutNight(run, regains, rested, rest);
  run.once('finish', (table) => {
    const gains = owners
      .flatMap((owner) => poolsOf(table, owner))
      .map((pool) => ({ owner: pool.owner, pool: pool.key, amount: earned[keyOf(pool)] ?? 0 }));
    table.begin({ type: 'finishRest', began, seconds: rest.seconds, rested, raised, gains, isNight });
  });
}

/** Those that the rules refill whole with such a rest, and that are full. */
const poolsMadeWhole = (game: Game, rested: Id[], rest: Rest): Pool[] =>
  stillHere(game.state, rested).flatMap((one) =>
    game.system
      .recovery(game, one, rest)
      .flatMap(({ pool, amount }) => (amount === 'all' && findPool(game, one.id, pool)) || [])
      .filter((pool) => !pool.countsHarm && missing(pool) === 0),
  );

/** Runs when the rest's time has passed. */
export const finishRest = instant(restTaken, (table, { began, seconds, gains, isNight, ...input }) => {
  const { state, system } = table;
  const rest = restOf(state.world, seconds, true);
  const rested = input.rested.filter(
    (one) => isPresent(state, one) && (input.raised.includes(one) || !isLost(table, characterOf(state, one))),
  );
  for (const { owner, pool, amount } of gains) {
    const found = amount > 0 && (owner === null || rested.includes(owner)) && findPool(table, owner, pool);
    if (found) (found.countsHarm ? spend : gain)(table, owner, pool, amount, { cause: 'rest' });
  }
  const whole = poolsMadeWhole(table, rested, rest);
  if (rest.isLong) for (const one of rested) bodyOf(state, one).temporaryHealth = 0;
  expireWhere(
    table,
    ({ ends, bearer }) =>
      (ends.kind === 'rest' || (ends.kind === 'longRest' && rest.isLong)) &&
      (bearer === null || rested.includes(bearer)),
  );
  system.reactions.rest?.(table, { ...rest, rested });
  for (const on of rest.isLong ? (['rest', 'long rest'] as const) : (['rest'] as const))
    for (const who of rested)
      table.react({ on, who, names: { night: isNight, newday: rest.isNewDay, longrest: rest.isLong } });
  // The rest may have given back a maximum that was drained, and that part is refilled too.
  for (const before of whole) {
    const now = before.owner !== null && isPresent(state, before.owner) && findPool(table, before.owner, before.key);
    const grown = now ? Math.min(missing(now), (now.max ?? 0) - (before.max ?? 0)) : 0;
    if (grown > 0) gain(table, before.owner, before.key, grown, { cause: 'rest' });
  }

  const { world } = state;
  // A day that began on the way has seen to the foes.
  if (!isNight || world.dayBegan > began) return;
  restFoes(table);
  if (isDawnToCome(world, world.clock)) {
    // Waking before dawn begins that dawn's day, which must not then begin again.
    world.nextDawn += DAY;
    record(table, { type: 'time', change: 'day', day: null });
    beginDay(table);
  }
});
