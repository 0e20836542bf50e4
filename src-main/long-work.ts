// Work that would hold up the console. It goes in slices, shows its progress and can be stopped.
import { setImmediate } from 'node:timers/promises';
import { Refusal, refuse } from '@shared/base/refusal';
import type { Host } from './host';

const SLICE_MS = 20;

/** To be awaited often, with the share that is done. It lets the console in, and refuses once the work is stopped. */
export type Pace = (share: number) => Promise<void>;

interface Job {
  label: string;
  /** It takes steps of its own, and no other may come between them. */
  holdsTable?: boolean;
}

export class LongWork {
  private current: (Job & { stopping: AbortController }) | undefined;

  constructor(private readonly host: Pick<Host, 'campaign' | 'send'>) {}

  async run<T>(job: Job, work: (pace: Pace, stopped: AbortSignal) => Promise<T>): Promise<T> {
    if (this.current) this.refuseToWait(this.current);
    const [campaign, stopping] = [this.host.campaign(), new AbortController()];
    const report = (share: number) => this.host.send('progress', { label: job.label, share, canStop: true });
    let sliceBegan = performance.now();
    const pace: Pace = async (share) => {
      if (performance.now() - sliceBegan >= SLICE_MS) {
        report(share);
        await setImmediate();
        sliceBegan = performance.now();
      }
      stopping.signal.throwIfAborted();
      if (this.host.campaign() !== campaign) refuse(`${job.label} stopped, because its campaign was closed.`);
    };

    this.current = { ...job, stopping };
    try {
      report(0);
      return await work(pace, stopping.signal);
    } finally {
      this.current = undefined;
      this.host.send('progress', null);
    }
  }

  stop(): void {
    this.current?.stopping.abort(new Refusal(`${this.current.label} was stopped.`));
  }

  /** Before any other step. */
  checkTableIsFree(): void {
    if (this.current?.holdsTable) this.refuseToWait(this.current);
  }

  private refuseToWait({ label }: Job): never {
    refuse(`${label} is under way. Wait for it, or press Esc to stop it.`);
  }
}
