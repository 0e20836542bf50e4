import { z } from 'zod';
import { shortText } from '../base/schemas';
import type { FightSummary } from '../features/chronicle/fight-summary';
import { TOPIC_NAMES } from '../features/chronicle/topics';
import type { LoggedEntry } from '../model/entry';
import { EXPORT_FORMATS } from '../model/export-formats';
import { call, nothing } from './call';

export const logQuery = z.object({
  /** Only entries older than this one. */
  before: z.int().optional(),
  limit: z.int().min(1).max(1000).default(100),
  session: z.int().optional(),
  /** Also the notes and rolls of steps that were undone. */
  withUndone: z.boolean().default(false),
});

export const chronicleQuery = logQuery.extend({
  /** Each word is found literally, anywhere in an entry, whatever the letter case. */
  text: shortText.default(''),
  /** None means all. */
  topics: z.array(z.enum(TOPIC_NAMES)).default([]),
  only: z.enum(['public', 'secret']).optional(),
});

const extent = z.object({
  audience: z.enum(['gm', 'players']),
  /** If left out, the latest in which anything happened. */
  session: z.union([z.int().min(1), z.literal('all')]).optional(),
});

export interface SessionSummary {
  number: number;
  title: string;
  /** Real time, in milliseconds since 1970. */
  began: number;
}

export interface Activity {
  /** When the log was last written to, in milliseconds since 1970. Null if it never was. */
  writtenAt: number | null;
  /** False between the end of one session and the start of the next, or the first play in it. */
  isInSession: boolean;
}

export interface DraftRecap {
  session: number;
  text: string;
}

export const CHRONICLE_CALLS = {
  /** Oldest first. */
  log: call<LoggedEntry[]>().taking(logQuery),
  /** The story as it now stands, newest first. */
  searchChronicle: call<LoggedEntry[]>().taking(chronicleQuery),
  /** Reads ahead in slices, so that even the first search of a long log is quick. */
  prepareSearch: call<void>().taking(nothing),
  /** Those that have entries, oldest first. */
  sessions: call<SessionSummary[]>().taking(nothing),
  activity: call<Activity>().taking(nothing),
  /** Of a session's last fight, for the GM. */
  fightSummary: call<FightSummary>().taking(z.object({ session: z.int().min(1) })),
  /** As the players' copy tells it, before any rewording. */
  draftRecap: call<DraftRecap>().taking(z.object({ session: z.int().min(1).optional() })),
  /** The “Previously” page as a message for the players' screen. */
  previouslyMessage: call<string>().taking(nothing),
  /** Gives the file's name, or null if the GM closed the dialog. */
  exportLog: call<string | null>().taking(extent.extend({ format: z.enum(EXPORT_FORMATS) })),
  /** Puts a short recap on the clipboard. */
  copyRecap: call<void>().taking(extent),
};
