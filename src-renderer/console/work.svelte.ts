import type { Events } from '@shared/contract/contract';
import { on } from './bridge';

/** The long work that main is doing, if any. */
class Work {
  progress = $state.raw<Events['progress']>(null);
}

export const work = new Work();
on('progress', (reported) => (work.progress = reported));
