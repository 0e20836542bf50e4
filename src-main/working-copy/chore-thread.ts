// The thread's end of `threads.ts`.
import { parentPort } from 'node:worker_threads';
import type { Fault } from '@shared/contract/safekeeping';
import { asFileTrouble, faultOf } from '../campaign/file-trouble';
import { CHORES, type ChoreName } from './chores';

export interface Order {
  name: ChoreName;
  values: unknown[];
}

/** An error loses its class on the way between threads. */
export type Outcome = { value: unknown } | { reason: string; fault?: Fault };

function outcomeOf({ name, values }: Order): Outcome {
  try {
    return { value: (CHORES[name] as (...values: unknown[]) => unknown)(...values) };
  } catch (error) {
    return { reason: (asFileTrouble(error, 'That could not be done') as Error).message, fault: faultOf(error) };
  }
}

parentPort?.on('message', (order: Order) => parentPort?.postMessage(outcomeOf(order)));
