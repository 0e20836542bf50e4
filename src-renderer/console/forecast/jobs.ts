// The worker's jobs. They are played in short spells, so that an order is never kept waiting long.
import { attempt, refuse, type Result } from '@shared/base/refusal';
import { Forecast } from '@shared/features/forecast/forecast';
import type { ForecastRequest } from '@shared/features/forecast/request';
import { Tuning } from '@shared/features/forecast/tuning';
import type { GameSystem } from '@shared/kernel/system';
import { reusing } from '@ui/reusing';
import type { Answer, Order, Task } from './messages';

const SPELL_MS = 20;
/** Oftener than this, the figures could not be read, and drawing them would get in the way of the table. */
const REPORT_MS = 200;
const MOST_RECENT = 4;

interface Job {
  task: Task;
  work?: Forecast | Tuning;
  isOver: boolean;
  reportedAt: number;
}

export class Jobs {
  readonly #jobs = new Map<number, Job>();
  /** The last few forecasts, latest first. One that is asked for again goes on from where it had got to. */
  #recent: { request: ForecastRequest; work: Forecast }[] = [];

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
      const isNew = !job.work;
      const work = (job.work ??= this.#begin(job.task));
      if (isNew && work instanceof Forecast && work.fights > 0) return work;
      const until = performance.now() + SPELL_MS;
      while (!work.isDone) {
        work.step();
        if (performance.now() >= until) break;
      }
      return work;
    });
    if (!played.ok) this.#recent = this.#recent.filter(({ work }) => work !== job.work);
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
    const state = reusing(this.#recent[0]?.request.state, request.state);
    if (kind === 'tune') return new Tuning({ ...request, state }, this.games);
    const known = this.#recent.find((one) => reusing(one.request, request) === one.request);
    const latest = known ?? { request: { ...request, state }, work: new Forecast({ ...request, state }, this.games) };
    this.#recent = [latest, ...this.#recent.filter((one) => one !== latest)].slice(0, MOST_RECENT);
    return latest.work;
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
