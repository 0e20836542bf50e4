import { z } from 'zod';
import { answerSchema, type Answer } from '@shared/kernel/run';
import { Kept } from './kept.svelte';

const lines = z.array(z.string());

export const workspace = {
  theme: new Kept<'dark' | 'light'>('theme', 'dark', z.enum(['dark', 'light'])),
  /** The view that each campaign file was left on. */
  views: new Kept<Record<string, string>>(
    'views',
    {},
    z.record(z.string(), z.enum(['table', 'prep', 'chronicle', 'notebook'])),
  ),
  /** The tab of Prep that each campaign file was left on. */
  prepTabs: new Kept<Record<string, string>>('prepTabs', {}, z.record(z.string(), z.string())),
  /** For each campaign file, the log entry that ended the last fight whose summary was put away. */
  summariesRead: new Kept<Record<string, number>>('summariesRead', {}, z.record(z.string(), z.int())),
  /** Initiative that is typed for real dice has its bonus in it already. */
  typesTotals: new Kept('typesTotals', false, z.boolean()),
  tipsRead: new Kept('tipsRead', 0, z.int().min(0)),
  /** A note that was begun and not yet written to the log. */
  noteDraft: new Kept('noteDraft', '', z.string()),
  commandHistory: new Kept<string[]>('commandHistory', [], lines),
  rollHistory: new Kept<string[]>('rollHistory', [], lines),
  /** The names of saved rolls, latest used first. */
  savedRollOrder: new Kept<string[]>('savedRollOrder', [], lines),
  /** The encounters that each campaign file last had forecast, with the seconds of rest before each. */
  forecastDays: new Kept(
    'forecastDays',
    {},
    z.record(z.string(), z.array(z.object({ id: z.string(), rest: z.int() }))),
  ),
  /** What has been typed into each waiting prompt. */
  promptDrafts: new Kept<Record<string, Answer>>('promptDrafts', {}, z.record(z.string(), answerSchema)),
};
