// Keeps phones from taking the time that the console needs, however much they send.
import { entryOf } from '@shared/base/maps';
import { SEAT_LIMITS } from '@shared/features/seats/view';

/** After each piece of work for a phone, main is left alone for so many times as long. */
const REST = 4;
const LONGEST_REST_MS = 200;
const SECOND = 1000;

export class Pacing {
  private readonly arrivals = new Map<string, number[]>();
  /** Senders take turns, so that one who floods holds up nobody else for long. */
  private readonly queues = new Map<string, (() => void)[]>();
  private isBusy = false;

  /** Counts one more from the sender, unless that would be too many. */
  admits(sender: string): boolean {
    const now = performance.now();
    for (const [other, times] of this.arrivals) if (now - (times.at(-1) ?? 0) >= SECOND) this.arrivals.delete(other);
    const recent = (this.arrivals.get(sender) ?? []).filter((time) => now - time < SECOND);
    const { intentsASecond } = SEAT_LIMITS;
    if (Math.max(recent.length, this.queues.get(sender)?.length ?? 0) >= intentsASecond) return false;
    this.arrivals.set(sender, [...recent, now]);
    return true;
  }

  inTurn(sender: string, work: () => void): void {
    entryOf(this.queues, sender, () => []).push(work);
    if (!this.isBusy) this.next();
  }

  private next(): void {
    const [[sender, [work, ...others]] = ['', []]] = this.queues;
    this.isBusy = work !== undefined;
    if (!work) return;
    this.queues.delete(sender);
    if (others.length > 0) this.queues.set(sender, others);
    const began = performance.now();
    try {
      work();
    } finally {
      setTimeout(() => this.next(), Math.min(LONGEST_REST_MS, REST * (performance.now() - began)));
    }
  }
}
