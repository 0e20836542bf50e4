// What the log says about the game sessions.
import type { Activity, SessionSummary } from '@shared/contract/chronicle';
import type { Audience } from '@shared/features/chronicle/copy';
import { withdrawnBy } from '@shared/features/chronicle/retellings';
import type { Condition } from '../campaign/log-book';
import type { OpenCampaign } from '../campaign/open-campaign';

export function sessionsOf({ log, state }: OpenCampaign): SessionSummary[] {
  const openings = log.written([["kind = 'session'"], log.stands()]).filter(({ title }) => title !== undefined);
  const sessions: SessionSummary[] = [];
  for (let number = 1, after = 0; number <= state.session; number++) {
    const first = log.first([['session = ? AND id > ?', number, after], log.stands()]);
    if (!first) continue;
    const opening = openings.find(({ session }) => session === number);
    sessions.push({ number, title: opening?.title ?? '', began: (opening ?? first).writtenAt });
    after = first.id;
  }
  return sessions;
}

/** The last in which this audience saw anything happen. */
export function latestSession({ log }: OpenCampaign, audience: Audience): number | undefined {
  const isStory: Condition = ["kind NOT IN ('session', 'notice')"];
  const isPublic: Condition = audience === 'players' && [
    'is_public AND +id NOT IN (SELECT value FROM json_each(?))',
    JSON.stringify(withdrawnBy(log.amendmentsAfter(0))),
  ];
  return log.written([isStory, isPublic, log.stands()], 1)[0]?.session;
}

export function activityOf({ log, state: { session } }: OpenCampaign): Activity {
  // Notes and rolls are also made while preparing, so they do not start a session.
  const [played] = log.written([["kind NOT IN ('note', 'roll', 'notice')"], log.stands()], 1);
  return {
    writtenAt: log.written([], 1)[0]?.writtenAt ?? null,
    isInSession: session === 1 || played?.session === session,
  };
}
