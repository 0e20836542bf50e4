// Does each chore on a thread that has nothing else to do, so that a long backup holds up neither keys nor saving.
import { once } from 'node:events';
import type { Worker } from 'node:worker_threads';
import { Refusal } from '@shared/base/refusal';
import { FileTrouble } from '../campaign/file-trouble';
import type { Order, Outcome } from './chore-thread';
import startThread from './chore-thread?nodeWorker';
import type { DoChore } from './chores';

/** One is kept, since every step needs it. */
let idle: Worker | undefined;

async function onAThread(order: Order): Promise<unknown> {
  const thread = idle ?? startThread({ resourceLimits: { maxYoungGenerationSizeMb: 2 } });
  idle = undefined;
  thread.postMessage(order);
  const [outcome] = (await once(thread, 'message')) as [Outcome];
  if (idle) void thread.terminate();
  else idle = thread;

  if ('value' in outcome) return outcome.value;
  const { reason, fault } = outcome;
  throw fault ? Object.assign(new FileTrouble('', fault), { message: reason }) : new Refusal(reason);
}

export const inBackground = ((name, ...values) => onAThread({ name, values })) as DoChore;
