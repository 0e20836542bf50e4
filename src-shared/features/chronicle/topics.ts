// The chronicle's filters, each of which stands for some kinds of entry.
import type { LogKind } from '../../model/entry';

export const TOPICS = {
  Notes: ['note'],
  Casts: ['cast'],
  Mishaps: ['mishap', 'rewind'],
  Rolls: ['roll'],
  Wounds: ['attack', 'damage', 'healing'],
  Pools: ['pool'],
  Effects: ['effect', 'expiry'],
  Scenes: ['session', 'scene', 'encounter', 'time'],
} as const satisfies Record<string, LogKind[]>;

export type Topic = keyof typeof TOPICS;

export const TOPIC_NAMES = Object.keys(TOPICS) as Topic[];
