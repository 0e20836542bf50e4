// The console's end of the forecast's worker. The worker starts when it is first wanted, and then stays, warm.
import type { Result } from '@shared/base/refusal';
import type { Example, FightLog } from '@shared/features/forecast/examples';
import type { Answer, Order, Progress, Task, Tasks } from './messages';

/** A worker that is deaf for this long is deep in one fight of hundreds, and can only be stopped by ending it. */
const PATIENCE_MS = 2000;

export interface Job {
  stop(): void;
  drop(): void;
  log(which: Example): Promise<Result<FightLog>>;
}

class Thread {
  #worker?: Worker;
  #hasLoaded = false;
  #deafness?: ReturnType<typeof setTimeout>;
  #lastJob = 0;
  readonly #jobs = new Map<number, { task: Task; listener: (progress: Progress) => void }>();
  readonly #logs: ((log: Result<FightLog>) => void)[] = [];

  get hasJobs(): boolean {
    return this.#jobs.size > 0;
  }

  load(): Worker {
    return (this.#worker ??= this.#newWorker());
  }

  start<Kind extends keyof Tasks>(
    kind: Kind,
    request: Tasks[Kind]['request'],
    listener: (progress: Progress<Kind>) => void,
  ): Job {
    const job = ++this.#lastJob;
    const task = { kind, request } as Task;
    this.#jobs.set(job, { task, listener });
    this.#send({ type: 'start', job, task });
    const end = (type: 'stop' | 'drop') => () => {
      this.#jobs.delete(job);
      this.#send({ type, job });
    };
    return {
      stop: end('stop'),
      drop: end('drop'),
      log: (which) =>
        new Promise((resolve) => {
          this.#logs.push(resolve);
          this.#send({ type: 'log', job, which });
        }),
    };
  }

  #send(order: Order): void {
    this.load().postMessage(order);
    // A log is worth waiting for, and so is a worker that is still loading.
    if (this.#hasLoaded && this.#logs.length === 0) this.#deafness ??= setTimeout(() => this.#replace(), PATIENCE_MS);
  }

  #newWorker(): Worker {
    const worker = new Worker(new URL('./forecast.worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<Answer>) => this.#hear(data);
    return worker;
  }

  #hear(answer: Answer): void {
    this.#hasLoaded = true;
    clearTimeout(this.#deafness);
    this.#deafness = undefined;
    if (answer.type === 'progress') this.#jobs.get(answer.job)?.listener(answer.progress);
    else if (answer.type === 'log') this.#logs.shift()?.(answer.log);
  }

  /** What is still wanted is played again, and its seed gives the same answer. */
  #replace(): void {
    this.#worker?.terminate();
    [this.#worker, this.#hasLoaded, this.#deafness] = [undefined, false, undefined];
    for (const resolve of this.#logs.splice(0)) resolve({ ok: false, reason: 'The forecast has begun again.' });
    for (const [job, { task }] of this.#jobs) this.#send({ type: 'start', job, task });
  }
}

export const thread = new Thread();
