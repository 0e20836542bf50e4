// What falls due while the clock runs to some moment, in the order in which it happens.
import type { Id } from '../base/schemas';
import type { Campaign } from '../model/campaign';
import type { Effect } from '../model/effect';
import { snapshot } from '../model/snapshot';
import { tickInterval, ticksOnTurns } from './effects';
import { liveAnchor } from './endings';

export interface Due {
  at: number;
  effect: Id;
  /** At one moment ticks come before endings, so an effect ticks in its last second too. */
  what: 'tick' | 'ending';
}

/** A round leaves the ticks of turns to the turns. A jump has none, so it runs them by the clock. */
type Pace = 'round' | 'jump';

const latestFirst = (a: Due, b: Due) =>
  b.at - a.at || Number(a.what === 'tick') - Number(b.what === 'tick') || Number(b.effect) - Number(a.effect);

export class Agenda {
  private readonly queue: Due[];
  private sleepers: Id[] = [];

  constructor(
    private readonly state: Campaign,
    readonly until: number,
    private readonly pace: Pace,
  ) {
    this.queue = Object.values(snapshot(state.world.effects))
      .flatMap((effect) => [...this.due(effect, 'tick'), ...this.due(effect, 'ending')])
      .sort(latestFirst);
  }

  get next(): Due | undefined {
    return this.queue.at(-1);
  }

  take(): Due | undefined {
    return this.queue.pop();
  }

  schedule(effect: Effect, what: Due['what']): void {
    for (const due of this.due(effect, what)) {
      let [low, high] = [0, this.queue.length];
      while (low < high) {
        const middle = (low + high) >> 1;
        if (latestFirst(this.queue[middle] ?? due, due) < 0) low = middle + 1;
        else high = middle;
      }
      this.queue.splice(low, 0, due);
    }
  }

  /** A tick that does nothing will do nothing until something else has happened, so a long wait sets it aside. */
  sleep({ id }: Effect): void {
    this.sleepers.push(id);
  }

  wake(): void {
    const { effects, clock } = this.state.world;
    for (const effect of this.sleepers.flatMap((id) => effects[id] ?? [])) {
      if (!effect.tick || effect.nextTick === null) continue;
      const interval = tickInterval(this.state, effect.tick);
      effect.nextTick += interval * Math.max(0, Math.floor((clock - effect.nextTick) / interval) + 1);
      this.schedule(effect, 'tick');
    }
    this.sleepers = [];
  }

  private due(effect: Effect, what: Due['what']): Due[] {
    const at = what === 'tick' ? this.tickTime(effect) : this.endTime(effect);
    return at !== null && at <= this.until && effect.frozenAt === null ? [{ at, effect: effect.id, what }] : [];
  }

  private tickTime({ tick, nextTick, bearer }: Effect): number | null {
    return !tick || (ticksOnTurns(tick, bearer) && (this.pace === 'round' || tick.onlyInFights)) ? null : nextTick;
  }

  private endTime({ ends }: Effect): number | null {
    // An anchored effect lives on into the round that begins at its moment.
    return ends.kind !== 'clock' || (ends.at === this.until && liveAnchor(this.state, ends)) ? null : ends.at;
  }
}
