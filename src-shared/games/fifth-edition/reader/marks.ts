import type { Mark } from '../../../library/intake/batch';
import { asSentence } from './prose/fragments';

/** `left` is the words that no step stands for, and is missing if none of it runs. */
export function markOf(name: string, left: readonly string[] | undefined): Mark {
  if (!left?.length) return { name, runs: left ? 'all' : 'text' };
  return { name, runs: 'part', left: [...new Set(left.map(asSentence))].filter(Boolean) };
}
