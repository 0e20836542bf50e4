// In a jump, the many ticks of one effect are counted together and logged as one line, which can be corrected as one.
import { sum } from '../base/breakdown';
import { LIMITS } from '../base/limits';
import { attempt } from '../base/refusal';
import type { Id } from '../base/schemas';
import { rollDice } from '../dice/roll';
import { copyOf } from '../kernel/changes';
import { record } from '../kernel/log';
import { hasDice, rollsRealDice } from '../kernel/run';
import type { RepeatedTest, Table } from '../kernel/table';
import type { Effect } from '../model/effect';
import type { Tick } from '../model/effect-design';
import type { EffectMention } from '../model/events';
import { bodyOf, characterOf } from '../model/people';
import { causedBy, endEffect, mentionOf, tickInterval } from './effects';
import { afterMovement, poolLeft } from './movements';
import { ceilingOf, HEALTH, poolOf, setPool, type Pool } from './pools';
import { WORK, type Stint } from './stint';
import { countTicks, newTally, type Level, type Tally, type Ticker } from './tick-counting';
import { isInert, lapse, tickDice, tickedPool } from './upkeep';

/** Fewer are logged one by one, with their dice. */
const SHORTEST_RUN = 10;

/** After as many rolls as make a jump pause, dice that have been rolled this often go on at their average. */
const FAIR_SAMPLE = 500;

/** A pool that keeps emptying and refilling is reported the first times, and then at the end. */
const MOST_CROSSINGS = 2;

interface Run {
  /** As it was when the run began, since it may end before it is logged. */
  effect: Effect;
  tick: Tick;
  mention: EffectMention;
  dice: string;
  /** Null unless it calls for one. */
  test: RepeatedTest | null;
  pool: Pick<Pool, 'owner' | 'key'> | null;
  tally: Tally;
  rolled: { count: number; isAveraged: boolean };
}

const keyOf = (pool: Run['pool']) => pool && `${pool.owner} ${pool.key}`;

export class TickRuns {
  private readonly open = new Map<Id, Run>();
  private readonly crossings = new Map<string | null, number>();
  /** What has been rolled so far, shared by the ticks that are alike. */
  private readonly samples = new Map<string, { count: number; total: number }>();
  /** As `canCount` last found them, which is asked of each effect before it is counted. */
  private readonly tests = new Map<Id, RepeatedTest | null>();
  private rolls = 0;

  constructor(
    private readonly table: Table,
    private readonly until: number,
    private readonly stint: Stint,
  ) {}

  /** Whether its coming ticks are many, and need nothing of the GM. */
  canCount(effect: Effect): boolean {
    const { table, stint, until } = this;
    const { tick, ends, nextTick, bearer } = effect;
    if (!tick || tick.command || nextTick === null || isInert(table, effect)) return false;
    const isRepeatable = () => {
      if (tick.does !== 'test') return true;
      const test = this.testOf(effect, tick);
      this.tests.set(effect.id, test);
      return test !== null;
    };
    if (this.open.has(effect.id)) return isRepeatable();
    const last = ends.kind === 'clock' ? Math.min(ends.at, until) : until;
    if ((last - nextTick) / tickInterval(table.state, tick) + 1 < SHORTEST_RUN) return false;
    const dice = attempt(() => tickDice(table, tick, bearer));
    if (!dice.ok) return false;
    const asks = tick.does === 'test' || (hasDice(dice.value) && rollsRealDice(table.state, { by: bearer }));
    return (stint.takesDefaults || !asks) && isRepeatable();
  }

  private testOf(effect: Effect, tick: Tick): RepeatedTest | null {
    const { table } = this;
    const { bearer } = effect;
    const { difficulty } = tick;
    if (bearer === null) {
      const dice = tickDice(table, tick, null);
      return { dice, kind: `${difficulty}`, passes: ({ total }) => difficulty !== null && total >= difficulty };
    }
    // One that is refused is played, and so says why.
    const test = attempt(() => table.repeatedTest(effect, tick, bearer));
    return test.ok ? test.value : null;
  }

  /** Moves the clock, the pools and each effect's next tick on, at most to the horizon. */
  count(effects: readonly Effect[], horizon: number): void {
    const { table, stint } = this;
    const levels = new Map<string | null, { pool: Pool; level: Level }>();
    const tickers = effects.flatMap((effect) => {
      const run = effect.tick && this.runOf(effect, effect.tick);
      if (!run) return [];
      const key = keyOf(run.pool);
      if (run.pool && !levels.has(key)) levels.set(key, this.levelOf(run.pool));
      return { ...this.tickerOf(run, effect, levels.get(key)?.level ?? null), run, effect };
    });

    const { reached, turnings } = countTicks(tickers, horizon, stint);
    // Charged afterwards, or very many effects would use the stint up before any had ticked.
    stint.work += sum(tickers.map(({ run }) => WORK.runTakenUp + (run.test ? WORK.testPrepared : 0)));
    const { state } = table;
    state.world.clock = Math.max(state.world.clock, reached);
    for (const { effect, next } of tickers) effect.nextTick = next;
    for (const { pool, level } of levels.values()) {
      setPool(state, pool, Math.round(level.value));
      if (pool.key !== HEALTH || pool.owner === null) continue;
      const left = { temporaryHealth: Math.round(level.temporary), overkill: Math.round(level.overkill) };
      Object.assign(bodyOf(state, pool.owner), left);
    }
    for (const { ticker, isEnding } of turnings) this.turn(ticker.run, isEnding);
  }

  /** Logs the runs of these effects, or else all. */
  close(ids: readonly Id[] = [...this.open.keys()]): void {
    const runs = ids.flatMap((id) => this.open.get(id) ?? []);
    for (const run of runs) {
      this.open.delete(run.effect.id);
      if (run.tally.ticks > 0) logRun(this.table, run);
    }
    for (const sharing of Map.groupBy(runs, ({ pool }) => keyOf(pool)).values()) {
      const pool = sharing[0]?.pool;
      if (pool) afterMovement(this.table, pool.owner, pool.key, Math.round(sum(sharing.map((run) => run.tally.moved))));
    }
  }

  private turn({ effect, pool, mention, tick }: Run, isEnding: boolean): void {
    const key = keyOf(pool);
    if (!isEnding) {
      this.crossings.set(key, (this.crossings.get(key) ?? 0) + 1);
      return this.close([...this.open].flatMap(([id, run]) => (keyOf(run.pool) === key ? id : [])));
    }
    this.close([effect.id, ...effect.sustains]);
    if (tick.does === 'test') endEffect(this.table, effect.id, 'expired');
    else lapse(this.table, mention);
  }

  private runOf(effect: Effect, tick: Tick): Run {
    const { table } = this;
    const test = this.tests.get(effect.id) ?? null;
    // A modifier has come or gone, and a line tells of one kind of roll.
    const earlier = this.open.get(effect.id)?.test;
    if (earlier && (earlier.dice !== test?.dice || earlier.kind !== test.kind)) this.close([effect.id]);
    const run = this.open.get(effect.id) ?? {
      effect: copyOf(effect),
      tick: copyOf(tick),
      mention: mentionOf(table.state, effect),
      dice: test?.dice ?? tickDice(table, tick, effect.bearer),
      test,
      pool: tick.does === 'test' ? null : (tickedPool(table, tick, effect.bearer) ?? null),
      tally: newTally(),
      rolled: { count: 0, isAveraged: false },
    };
    this.open.set(effect.id, run);
    return run;
  }

  private levelOf({ owner, key }: Pick<Pool, 'owner' | 'key'>): { pool: Pool; level: Level } {
    const pool = poolOf(this.table, owner, key);
    const body = key === HEALTH && owner !== null ? bodyOf(this.table.state, owner) : undefined;
    const level = {
      value: pool.value,
      min: pool.min,
      max: ceilingOf(pool),
      temporary: body?.temporaryHealth ?? 0,
      overkill: body?.overkill ?? 0,
      isWatched: owner !== null && (this.crossings.get(keyOf(pool)) ?? 0) < MOST_CROSSINGS,
    };
    return { pool, level };
  }

  private tickerOf({ tick, dice, test, tally, rolled }: Run, effect: Effect, level: Level | null): Ticker {
    const { table, stint } = this;
    const { bearer, count } = effect;
    const softening = tick.does === 'damage' && bearer ? table.softening(characterOf(table.state, bearer), {}) : null;
    const roll = () => {
      const thrown = rollDice(dice, table.faces);
      stint.work += WORK.roll + thrown.dice.length;
      if (test) return Number(test.passes(thrown));
      const amount = Math.max(0, thrown.total * count);
      return softening ? softening.ofSum(softening.ofPart(amount, tick.type ?? '')) : amount;
    };
    const kind = JSON.stringify([dice, test?.kind ?? count, softening?.changesNothing === false && bearer]);
    const sample = this.samples.get(kind) ?? { count: 0, total: 0 };
    this.samples.set(kind, sample);
    const fixed = hasDice(dice) ? null : roll();
    const isSteady = () => fixed !== null || (this.rolls >= LIMITS.eventsPerJump && sample.count >= FAIR_SAMPLE);
    const draw = () => {
      if (fixed !== null) return fixed;
      rolled.isAveraged = isSteady();
      if (rolled.isAveraged) return sample.total / sample.count;
      const amount = roll();
      this.rolls++;
      rolled.count++;
      sample.count++;
      sample.total += amount;
      return amount;
    };
    const does = tick.does === 'heal' ? 'gain' : tick.does;
    const timing = { next: effect.nextTick ?? Infinity, interval: tickInterval(table.state, tick) };
    return { does, ...timing, level, endsOnPass: tick.endsOnPass, draw, isSteady, tally };
  }
}

function logRun(table: Table, { mention, tick, dice, pool, tally, rolled }: Run): void {
  const run = {
    ticks: tally.ticks,
    dice,
    stack: pool ? mention.count : 1,
    seconds: tally.ticks * tickInterval(table.state, tick),
    averagedAfter: rolled.isAveraged ? rolled.count : undefined,
  };
  const amount = Math.round(tally.amount);
  if (!pool || tick.does === 'test')
    return record(table, {
      type: 'effectTests',
      effect: mention,
      run,
      passed: tick.difficulty === null ? null : amount,
    });
  record(table, {
    type: 'movement',
    kind: tick.does === 'heal' ? 'gain' : tick.does,
    owner: pool.owner,
    pool: pool.key,
    amount,
    ...causedBy(mention),
    run,
    moved: Math.round(tally.moved),
    absorbed: Math.round(tally.absorbed),
    overkill: pool.key === HEALTH ? Math.round(tally.overkill) : 0,
    left: poolLeft(poolOf(table, pool.owner, pool.key)),
  });
}
