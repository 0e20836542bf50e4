// A file that is being read, on a thread of its own: unpacking and parsing 50 MB cannot be done in slices.
import { MessageChannel, type Worker } from 'node:worker_threads';
import { Refusal } from '@shared/base/refusal';
import type { Shelf } from '@shared/kernel/library';
import type { OpenCampaign } from '../campaign/open-campaign';
import type { Methods, Question, Report, Setup } from './reading-thread';
import startThread from './reading-thread?nodeWorker';

export class Reader {
  /** Hears how much of a preview is done. */
  onProgress?: (share: number) => void;
  private readonly thread: Worker;
  private readonly waiting: PromiseWithResolvers<unknown>[] = [];
  private whyClosed: Error | undefined;

  constructor(
    readonly campaign: OpenCampaign,
    readonly fileName: string,
    content: Uint8Array | string,
  ) {
    const { port1, port2: shelfPort } = new MessageChannel();
    const isAnswered = new Int32Array(new SharedArrayBuffer(4));
    const workerData: Setup = { state: campaign.state, fileName, content, shelfPort, isAnswered };
    this.thread = startThread({ workerData, transferList: [shelfPort] });
    this.thread.on('error', (error: Error) => this.close(error));
    this.thread.on('message', (report: Report) => {
      if ('share' in report) this.onProgress?.(report.share);
      else if (report.ok) this.waiting.shift()?.resolve(report.value);
      else this.waiting.shift()?.reject(new Refusal(report.reason));
    });

    port1.on('message', ({ name, input }: Question<Shelf>) => {
      try {
        port1.postMessage((campaign.library[name] as (...input: unknown[]) => unknown)(...input));
        Atomics.store(isAnswered, 0, 1);
        Atomics.notify(isAnswered, 0);
      } catch (error) {
        this.close(error as Error);
      }
    });
  }

  ask<Name extends keyof Methods>(name: Name, ...input: Parameters<Methods[Name]>) {
    const answer = Promise.withResolvers<unknown>();
    if (this.whyClosed) answer.reject(this.whyClosed);
    else this.waiting.push(answer);
    this.thread.postMessage({ name, input } satisfies Question<Methods>);
    return answer.promise as Promise<Awaited<ReturnType<Methods[Name]>>>;
  }

  close(why: Error = new Refusal('The import was cancelled.')): void {
    this.whyClosed ??= why;
    for (const { reject } of this.waiting.splice(0)) reject(why);
    void this.thread.terminate();
  }
}
