// The worker's jobs. They are played in short spells, so that an order is never kept waiting long.
import { attempt, refuse, type Result } from '@shared/base/refusal';
import { Forecast } from '@shared/features/forecast/forecast';
import { Tuning } from '@shared/features/forecast/tuning';
import type { GameSystem } from '@shared/kernel/system';
import type { Campaign } from '@shared/model/campaign';
import { reusing } from '@ui/reusing';
import type { Answer, Order, Task } from './messages';

const SPELL_MS = 20;
/** Oftener than this, the figures could not be read, and drawing them would get in the way of the table. */
const REPORT_MS = 200;

interface Job {
  task: Task;
  work?: Forecast | Tuning;
  isOver: boolean;
  reportedAt: number;
}

export class Jobs {
  readonly #jobs = new Map<number, Job>();
  #lastState?: Campaign;

  constructor(
    private readonly games: readonly GameSystem[],
    private readonly answer: (answer: Answer) => void,
  ) {}

  get isBusy(): boolean {
    return this.#next !== undefined;
  }

  take(order: Order): void {
    const job = this.#jobs.get(order.job);
    if (order.type === 'log') {
      const work = job?.work;
      const log = safely(() =>
        work instanceof Forecast ? work.log(order.which) : refuse('Run the forecast again to read its fights.'),
      );
      return this.answer({ type: 'log', log });
    }
    if (order.type === 'start') this.#jobs.set(order.job, { task: order.task, isOver: false, reportedAt: -Infinity });
    else if (order.type === 'drop') this.#jobs.delete(order.job);
    else if (job) job.isOver = true;
    this.answer({ type: 'heard' });
  }

  playASpell(): void {
    const [id, job] = this.#next ?? [];
    if (id === undefined || !job) return;
    const played = safely(() => {
      const work = (job.work ??= this.#begin(job.task));
      const until = performance.now() + SPELL_MS;
      do work.step();
      while (!work.isDone && performance.now() < until);
      return work;
    });
    job.isOver = !played.ok || played.value.isDone;
    if (!job.isOver && performance.now() < job.reportedAt + REPORT_MS) return;
    job.reportedAt = performance.now();
    this.answer({ type: 'progress', job: id, progress: played.ok ? safely(() => progressOf(played.value)) : played });
  }

  /** The latest, which is the one that the GM is looking at. */
  get #next(): [number, Job] | undefined {
    return [...this.#jobs].findLast(([, { isOver }]) => !isOver);
  }

  #begin({ kind, request }: Task): Forecast | Tuning {
    // The rules remember what they have worked out by the very object, and every message brings copies.
    const state = (this.#lastState = reusing(this.#lastState, request.state));
    return kind === 'tune'
      ? new Tuning({ ...request, state }, this.games)
      : new Forecast({ ...request, state }, this.games);
  }
}

const progressOf = (work: Forecast | Tuning) => ({
  answer: work instanceof Forecast ? work.figures : work.result,
  isDone: work.isDone,
});

/** A fault in one job must not leave the console waiting, or end the others. */
function safely<Value>(action: () => Value): Result<Value> {
  try {
    return attempt(action);
  } catch (error) {
    console.error(error);
    return { ok: false, reason: `The forecast broke off. ${String(error)}` };
  }
}
