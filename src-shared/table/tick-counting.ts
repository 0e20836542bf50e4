// The arithmetic of many ticks in a row, on plain numbers and in the order in which they fall.
import { sum } from '../base/breakdown';
import { LIMITS } from '../base/limits';
import { WORK, type Stint } from './stint';

/** A pool, as the ticks move it. */
export interface Level {
  value: number;
  min: number;
  max: number;
  /** Both are 0 for any pool but health. */
  temporary: number;
  overkill: number;
  /** Counting stops when it is emptied or leaves empty, since more may follow from that. */
  isWatched: boolean;
}

export const newTally = () => ({ ticks: 0, amount: 0, moved: 0, absorbed: 0, overkill: 0 });

/** What one effect's ticks have come to. A test's `amount` is its passes. */
export type Tally = ReturnType<typeof newTally>;

export interface Ticker {
  does: 'damage' | 'gain' | 'spend' | 'test';
  next: number;
  interval: number;
  /** Null for a test. */
  level: Level | null;
  endsOnPass: boolean;
  /** One tick's amount. */
  draw: () => number;
  /** It will be the same from now on. */
  isSteady: () => boolean;
  tally: Tally;
}

export interface Count<T> {
  /** The moment of the last tick. */
  reached: number;
  /** The ticks of that moment that have consequences, and whether each ends its effect. */
  turnings: { ticker: T; isEnding: boolean }[];
}

/** Runs the ticks up to and including the horizon, or until one has consequences or the stint is over. */
export function countTicks<T extends Ticker>(tickers: readonly T[], horizon: number, stint: Stint): Count<T> {
  const cycle = new Cycle(tickers);
  const turnings: Count<T>['turnings'] = [];
  const crossed = new Set<Level | null>();
  let reached = -Infinity;
  for (;;) {
    const moment = tickers.reduce((soonest, { next }) => Math.min(soonest, next), Infinity);
    if (moment > horizon || turnings.length > 0 || tickers.every(isIdle)) return { reached, turnings };
    if (stint.takesDefaults && cycle.skipFrom(moment, horizon)) continue;
    reached = moment;
    stint.work += tickers.length * WORK.tick;
    for (const ticker of tickers) {
      // What follows from a pool's crossing comes before its next tick.
      if (ticker.next !== moment || crossed.has(ticker.level)) continue;
      ticker.next += ticker.interval;
      if (isIdle(ticker)) continue;
      stint.events++;
      const outcome = tick(ticker);
      if (outcome) turnings.push({ ticker, isEnding: outcome === 'ends' });
      if (outcome === 'crosses') crossed.add(ticker.level);
      if (stint.isOver) return { reached, turnings };
    }
  }
}

const isIdle = ({ does, level }: Ticker) =>
  level !== null && does !== 'spend' && level.value === (does === 'damage' ? level.min : level.max);

function tick({ does, level, tally, draw, endsOnPass }: Ticker): 'ends' | 'crosses' | null {
  const amount = draw();
  if (level && does === 'spend' && level.value - amount < level.min) return 'ends';
  tally.ticks++;
  tally.amount += amount;
  if (!level) return endsOnPass && amount > 0 ? 'ends' : null;

  const absorbed = does === 'damage' ? Math.min(level.temporary, amount) : 0;
  const before = level.value;
  const wanted = does === 'gain' ? before + amount : before - amount + absorbed;
  level.value = Math.min(Math.max(wanted, level.min), level.max);
  level.temporary -= absorbed;
  const overkill = Math.max(0, level.min - wanted);
  level.overkill = level.value > before ? 0 : level.overkill + overkill;
  tally.moved += level.value - before;
  tally.absorbed += absorbed;
  tally.overkill += overkill;
  return level.isWatched && (before === level.min) !== (level.value === level.min) ? 'crosses' : null;
}

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

/** Averages are fractions, whose sums come back to the same value only this nearly. */
const TOLERANCE = 1e-6;

/** Steady ticks do the same in each cycle of their intervals, so one is counted and the rest are multiplied. */
class Cycle {
  private readonly length: number;
  private readonly levels: Level[];
  private start?: { moment: number; values: number[]; tallies: Tally[] };

  constructor(private readonly tickers: readonly Ticker[]) {
    const lcm = (a: number, b: number) => Math.min((a / gcd(a, b)) * b, LIMITS.amount);
    this.length = tickers.map(({ interval }) => interval).reduce(lcm, 1);
    this.levels = [...new Set(tickers.flatMap(({ level }) => level ?? []))];
  }

  /** Asked before each moment's ticks. Says whether it has moved them on. */
  skipFrom(moment: number, horizon: number): boolean {
    const { start, tickers, levels, length } = this;
    if (start && moment < start.moment + length) return false;
    const isSteady = tickers.every((ticker) => ticker.isSteady() && ticker.next < moment + ticker.interval);
    this.start = isSteady
      ? { moment, values: levels.map(({ value }) => value), tallies: tickers.map(({ tally }) => ({ ...tally })) }
      : undefined;
    if (!start || moment !== start.moment + length) return false;

    const done = new Map(tickers.map((ticker, at) => [ticker, difference(ticker.tally, start.tallies[at])]));
    const drifts = levels.map((level, at) => ({ level, by: level.value - (start.values[at] ?? 0) }));
    const tallies = Map.groupBy(done, ([{ level }]) => level);
    const repeats = drifts.reduce(
      (most, { level, by }) => Math.min(most, safeRepeats(level, by, tallies.get(level) ?? [], length)),
      Math.floor((horizon - moment) / length),
    );
    if (repeats < 1) return false;

    for (const { level, by } of drifts) level.value += by * repeats;
    for (const [ticker, each] of done) {
      ticker.next += length * repeats;
      for (const key of TALLIED) ticker.tally[key] += each[key] * repeats;
      if (ticker.level) ticker.level.temporary -= each.absorbed * repeats;
    }
    this.start = undefined;
    return true;
  }
}

const TALLIED = Object.keys(newTally()) as (keyof Tally)[];

function difference(now: Tally, before = newTally()): Tally {
  const done = newTally();
  for (const key of TALLIED) done[key] = now[key] - before[key];
  return done;
}

/** How often a cycle can be repeated before the pool nears a bound, where it would go differently. */
function safeRepeats(level: Level, drift: number, done: [Ticker, Tally][], length: number): number {
  const absorbed = sum(done.map(([, tally]) => tally.absorbed));
  const amounts = sum(done.map(([, tally]) => tally.amount));
  const covered = absorbed > 0 ? Math.floor(level.temporary / absorbed) : Infinity;
  if (Math.abs(drift) < TOLERANCE) return covered;
  const wasCutShort = done.some(
    ([{ interval }, tally]) =>
      tally.ticks < length / interval || Math.abs(tally.moved) + tally.absorbed < tally.amount - TOLERANCE,
  );
  const room = drift > 0 ? level.max - level.value : level.value - level.min;
  return wasCutShort ? 0 : Math.min(covered, Math.floor((room - amounts) / Math.abs(drift)) - 1);
}
