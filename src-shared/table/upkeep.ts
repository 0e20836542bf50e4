// What happens by itself: an effect's tick, and a counter's refill.
import { z } from 'zod';
import { matching } from '../base/names';
import { attempt, refuse } from '../base/refusal';
import { id, type Id } from '../base/schemas';
import { distributionOfTerm } from '../dice/distribution';
import { parseDice } from '../dice/notation';
import type { Roll } from '../dice/roll';
import { chanceOf } from '../dice/tally';
import { copyOf } from '../kernel/changes';
import type { RollRequest } from '../kernel/form';
import { record } from '../kernel/log';
import type { Odds } from '../kernel/odds';
import { procedure } from '../kernel/procedure';
import { logRoll, type Run } from '../kernel/run';
import type { Game, Table } from '../kernel/table';
import type { Counter, RefillMoment } from '../model/counter';
import type { Effect } from '../model/effect';
import type { Tick } from '../model/effect-design';
import type { EffectMention } from '../model/events';
import { say, secretly } from '../model/line';
import { characterOf, isInGame } from '../model/people';
import { snapshot } from '../model/snapshot';
import { causedBy, commandFor, effectInWords, effectOf, endEffect, mentionOf } from './effects';
import { isOvershadowed, isSuppressed } from './modifiers';
import { gain, move } from './movements';
import { ceilingOf, findPool, HEALTH, poolOf, poolsOf, shortfall, type Pool } from './pools';
import { withTraits } from './traits';

/** A roll that Back sets aside, so that going back and forward again changes no dice. */
function rollUpkeep(run: Run, subject: Id, request: RollRequest): Roll {
  const { key, spare } = run.once('spare dice', (table) => {
    const { state } = table;
    const key = `${state.world.encounter?.round}:${subject}:${request.dice}`;
    const spare = state.spareDice[key];
    delete state.spareDice[key];
    if (spare) logRoll(table, { ...request, quiet: true }, spare);
    return { key, spare };
  });
  const roll = spare ?? run.roll('dice', { ...request, quiet: true });
  run.once('keep dice', ({ state }) => {
    if (state.world.encounter && (roll.dice.length > 0 || roll.typed))
      state.world.encounter.upkeepDice[key] = copyOf(roll);
  });
  return roll;
}

/** The pool that a tick moves: its bearer's, or else the party's. */
export function tickedPool(game: Game, tick: Tick, bearer: Id | null): Pool | undefined {
  const isBorne = isInGame(game.state, bearer);
  if (tick.does === 'damage' || tick.does === 'heal') return isBorne ? findPool(game, bearer, HEALTH) : undefined;
  const own = isBorne ? poolsOf(game, bearer) : [];
  return matching([...own, ...poolsOf(game, null)], tick.pool)[0];
}

/** Whether its tick does nothing, however the pools stand. */
export function isInert(game: Game, effect: Effect): boolean {
  const { tick } = effect;
  if (!tick || isSuppressed(game.state, effect) || isOvershadowed(game.state, effect)) return true;
  return !tick.command && tick.does !== 'test' && (!tick.amount || !tickedPool(game, tick, effect.bearer));
}

/** Whether a tick would change nothing, as with bleeding at 0 health. A long wait skips these. */
export function isIdle(game: Game, effect: Effect): boolean {
  const { tick } = effect;
  if (!tick || isInert(game, effect)) return true;
  if (tick.command || tick.does === 'test' || tick.does === 'spend') return false;
  const pool = tickedPool(game, tick, effect.bearer);
  return !pool || pool.value === (tick.does === 'damage' ? pool.min : ceilingOf(pool));
}

export const tickDice = (game: Game, { amount }: Tick, bearer: Id | null): string =>
  (bearer ? withTraits(game, characterOf(game.state, bearer), amount) : amount) || 'd20';

export function lapse(table: Table, effect: EffectMention): void {
  record(table, { type: 'effect', change: 'unpaid', effect });
  endEffect(table, effect.id, 'expired');
}

export function tickEffect(table: Table, effect: Effect): void {
  if (isIdle(table, effect)) return;
  const isCheck = effect.tick?.does === 'test' && effect.bearer !== null;
  table.begin(commandFor(effect, effect.tick?.command ?? { type: isCheck ? 'effectTest' : 'tick' }));
}

export const tick = procedure(z.object({ effect: id }), (run, input) => {
  // Recorded, because an effect may run out while its last tick waits for dice.
  const { effect, label, isSecret } = run.once('effect', ({ state }) => {
    const effect = effectOf(state, input.effect);
    return { effect, label: effectInWords(state, effect), isSecret: effect.id in state.secretEffects };
  });
  const { tick, bearer } = effect;
  if (!tick) return;
  const mention = { ...mentionOf(run.state, effect), isSecret };
  const dice = attempt(() => tickDice(run, tick, bearer));
  if (!dice.ok) refuse(`${label.gm} cannot tick. ${dice.reason}`);
  const request = { label, dice: dice.value, by: bearer };
  if (tick.does === 'test') return testAgainst(run, effect, mention, tick, request);

  const amount = rollUpkeep(run, effect.id, request).total * effect.count;
  run.once('move', (table) => {
    const pool = tickedPool(table, tick, bearer);
    if (!pool) return;
    if (tick.does === 'spend' && shortfall(table, pool.owner, pool.key, amount)) return lapse(table, mention);
    const kind = tick.does === 'heal' ? 'gain' : tick.does === 'test' ? 'damage' : tick.does;
    const parts = kind === 'damage' ? [{ amount, type: tick.type ?? '' }] : undefined;
    move(table, { kind, owner: pool.owner, pool: pool.key, amount, parts, ...causedBy(mention) });
  });
});

function oddsOfReaching(dice: string, difficulty: number): Odds {
  const { totals } = distributionOfTerm(parseDice(dice).term);
  const chance = chanceOf(totals, (total) => total >= difficulty);
  return { chances: [{ label: 'Success', chance, tone: 'good' }], chart: { totals, succeedsFrom: difficulty } };
}

/** For an effect on a place or on the party, where no modifier or trigger has a roller to belong to. */
function testAgainst(run: Run, effect: Effect, mention: EffectMention, tick: Tick, request: RollRequest): void {
  const { difficulty, rolled } = run.ask('test', `Test: ${request.label.gm}`, (form) => {
    if (effect.note) form.note(effect.note);
    const difficulty =
      tick.difficulty === null ? null : form.number('difficulty', tick.difficulty, { label: 'Difficulty' });
    form.roll('test', request);
    if (difficulty !== null) form.odds(() => oddsOfReaching(request.dice, difficulty));
    return { difficulty };
  });
  if (difficulty === null) return;
  run.once('outcome', (table) => {
    const { total } = rolled('test');
    const passes = total >= difficulty;
    record(table, { type: 'effectTest', effect: mention, total, against: difficulty, passes });
    if (passes && tick.endsOnPass) endEffect(table, effect.id, 'expired');
  });
}

export const fullValue = (counter: Counter): number => counter.max ?? counter.start;

export function refillCounters(table: Table, moment: RefillMoment, isConcerned: (owner: Id | null) => boolean): void {
  for (const counter of Object.values(snapshot(table.state.counters))) {
    if (counter.refill !== moment || !isConcerned(counter.owner)) continue;
    if (counter.owner !== null && !isInGame(table.state, counter.owner)) continue;
    const ceiling = counter.refillBy ? (counter.max ?? Infinity) : fullValue(counter);
    if (poolOf(table, counter.owner, counter.id).value < ceiling) table.begin({ type: 'refill', counter: counter.id });
  }
}

export const refill = procedure(z.object({ counter: id }), (run, input) => {
  const counter = run.state.counters[input.counter];
  if (!counter) return;
  const owner = counter.owner === null ? undefined : characterOf(run.state, counter.owner);
  const { secret } = poolOf(run, counter.owner, counter.id);
  const label = secretly(say`${owner ?? 'The party'} regains ${counter.name}`, secret);
  const dice = owner ? withTraits(run, owner, counter.refillBy) : counter.refillBy;
  const rolled = dice ? rollUpkeep(run, counter.id, { label, dice, by: counter.owner }).total : null;
  run.once('gain', (table) => {
    gain(
      table,
      counter.owner,
      counter.id,
      rolled ?? fullValue(counter) - poolOf(table, counter.owner, counter.id).value,
    );
  });
});
