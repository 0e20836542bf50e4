import { z } from 'zod';
import { call } from '../call';
import type { LoggedEntry } from './entry';

export const logQuery = z.object({
  /** Only entries older than this one. */
  before: z.int().optional(),
  limit: z.int().min(1).max(1000).default(100),
  session: z.int().optional(),
  /** Also the entries of steps that were undone and then abandoned. */
  withUndone: z.boolean().default(false),
});

export const CHRONICLE_CALLS = {
  /** Oldest first. */
  log: call<LoggedEntry[]>().taking(logQuery),
  /** Gives the file's name, or null if the GM closed the dialog. */
  exportLog: call<string | null>().taking(z.object({ format: z.enum(['md']), audience: z.enum(['gm', 'players']) })),
};

export interface ChronicleEvents {
  /** Null when the work is done. */
  progress: { label: string; share: number } | null;
}
