// What passes between the console and the forecast's worker.
import type { Result } from '@shared/base/refusal';
import type { Example, FightLog } from '@shared/features/forecast/examples';
import type { Figures } from '@shared/features/forecast/figures';
import type { ForecastRequest } from '@shared/features/forecast/request';
import type { Tuned, TuneRequest } from '@shared/features/forecast/tuning';

export interface Tasks {
  forecast: { request: ForecastRequest; answer: Figures };
  tune: { request: TuneRequest; answer: Tuned };
}

export type Task = { [Kind in keyof Tasks]: { kind: Kind; request: Tasks[Kind]['request'] } }[keyof Tasks];

export type Progress<Kind extends keyof Tasks = keyof Tasks> = Result<{
  answer: Tasks[Kind]['answer'];
  isDone: boolean;
}>;

/** A job that is stopped or done keeps its fights, to be read, until it is dropped. */
export type Order = { job: number } & (
  { type: 'start'; task: Task } | { type: 'stop' | 'drop' } | { type: 'log'; which: Example }
);

/** Every order is answered at once with `heard`, or with its log. */
export type Answer =
  { type: 'heard' } | { type: 'progress'; job: number; progress: Progress } | { type: 'log'; log: Result<FightLog> };
