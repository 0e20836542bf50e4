import type { Answer } from '@shared/prompts/run';
import { Kept } from './kept.svelte';

export const workspace = {
  theme: new Kept<'dark' | 'light'>('theme', 'dark'),
  /** The view that each campaign file was left on. */
  views: new Kept<Record<string, string>>('views', {}),
  commandHistory: new Kept<string[]>('commandHistory', []),
  rollHistory: new Kept<string[]>('rollHistory', []),
  /** The names of saved rolls, latest used first. */
  savedRollOrder: new Kept<string[]>('savedRollOrder', []),
  /** What has been typed into each waiting prompt. */
  promptDrafts: new Kept<Record<string, Answer>>('promptDrafts', {}),
};
