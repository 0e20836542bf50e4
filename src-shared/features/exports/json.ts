// Built field by field, so that a change to the log's own shape cannot change what other programs read.
import type { Copy, Passage } from '../chronicle/copy';
import { recapOf } from '../chronicle/recap';

/** Raised when a field is removed or changes its meaning. */
const VERSION = 1;

export function* json({ campaign, system, audience, timers, sessions }: Copy): Generator<string> {
  const head = { format: 'spellwarden-chronicle', version: VERSION, campaign, system, audience, timers };
  yield `${unclosed(head)},"sessions":[`;
  for (const [index, session] of sessions.entries()) {
    const { number, title, date, passages } = session;
    yield `${index > 0 ? ',' : ''}\n${unclosed({ number, title, date, recap: recapOf(session) })},"entries":[`;
    for (const [at, passage] of passages.entries()) yield `${at > 0 ? ',' : ''}\n${JSON.stringify(entryOf(passage))}`;
    yield '\n]}';
  }
  yield '\n]}\n';
}

/** The long lists follow a piece at a time, with an entry to a line. */
const unclosed = (fields: object) => JSON.stringify(fields).slice(0, -1);

function entryOf({ kind, text, title, time, fight, round, roll, statistic = {}, isUnmade, isSecret, seat }: Passage) {
  const { actor, target, subject, amount, value } = statistic;
  return {
    ...{ kind, text, title, time, fight, round, actor, target, subject, amount, value },
    roll: roll && {
      expression: roll.expression,
      dice: roll.dice.map(({ sides, face, label, dropped, marked }) => ({ sides, face, label, dropped, marked })),
      total: roll.total,
      typed: roll.typed,
    },
    seat,
    unmade: isUnmade || undefined,
    secret: isSecret || undefined,
  };
}
