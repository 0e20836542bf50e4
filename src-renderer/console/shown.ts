// All that the console knows of the open campaign, and how a step changes it.
import { freeze } from 'immer';
import { LOG_PAGE, type Snapshot, type Update } from '@shared/contract/contract';
import { applyChanges } from '@shared/kernel/changes';
import type { LoggedEntry } from '@shared/model/entry';
import { reusing } from '@ui/reusing';

/** It is frozen, and whatever a step leaves alone stays the same object. That is how a panel knows to keep still. */
export interface Shown extends Snapshot {
  /** The latest entries. The Chronicle pages through the rest. */
  log: LoggedEntry[];
}

const MOST_NEWS = 3;

export const opened = (snapshot: Snapshot): Shown => freeze({ ...snapshot, log: [] }, true);

export function withLog(shown: Shown, log: readonly LoggedEntry[]): Shown {
  const known = new Map(shown.log.map((entry) => [entry.id, entry]));
  return freeze({ ...shown, log: log.map((entry) => reusing(known.get(entry.id), entry)) }, true);
}

/** Not at every step, since dropping the oldest line moves all the others, and they must then be painted again. */
const trimmed = (log: LoggedEntry[]) => (log.length > 1.5 * LOG_PAGE ? log.slice(-LOG_PAGE) : log);

export function updated(shown: Shown, { changes, entries, log, undoable }: Update): Shown {
  const next = {
    ...shown,
    state: applyChanges(shown.state, changes),
    log: entries?.length ? trimmed([...shown.log, ...entries]) : shown.log,
    undoable,
  };
  return log ? withLog(next, log) : freeze(next, true);
}

/** What has run out in this step, for a notice. Empty if nothing has. */
export function newsIn({ entries }: Update): string {
  const news = (entries ?? []).filter(({ kind }) => kind === 'expiry').map(({ text }) => text);
  const more = news.length > MOST_NEWS ? [`and ${news.length - MOST_NEWS} more`] : [];
  return [...news.slice(0, MOST_NEWS), ...more].join(' · ');
}
