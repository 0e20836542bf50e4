import type { Study } from '@shared/features/workshop/study';

type Task = keyof Study;

export interface Request {
  task: Task;
  input: unknown;
}

interface Waiting {
  resolve: (output: never) => void;
  reject: (error: unknown) => void;
}

/** A `Study` in a worker, which answers in the order that it is asked. */
export class StudyThread {
  readonly #worker = new Worker(new URL('./study.worker.ts', import.meta.url), { type: 'module' });
  readonly #waiting: Waiting[] = [];

  constructor() {
    this.#worker.onmessage = ({ data }: MessageEvent<{ output: never } | { error: unknown }>) => {
      const waiting = this.#waiting.shift();
      if ('error' in data) waiting?.reject(data.error);
      else waiting?.resolve(data.output);
    };
  }

  ask<Which extends Task>(task: Which, input: Parameters<Study[Which]>[0]): Promise<ReturnType<Study[Which]>> {
    return new Promise((resolve, reject) => {
      this.#worker.postMessage({ task, input } satisfies Request);
      this.#waiting.push({ resolve, reject });
    });
  }

  close(): void {
    this.#worker.terminate();
  }
}
