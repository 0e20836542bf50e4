// A check that a blow set off may be against a figure that came from its amount. When the amount is corrected, the
// blow's triggers run again, and the dice that were thrown for them count a second time.
import type { Id } from '../base/schemas';
import { notify } from '../kernel/log';
import { raisedSince, type Table } from '../kernel/table';
import { causeOf, workOf, type LoggedEntry } from '../model/entry';
import type { MovementEvent } from '../model/events';
import { isInGame } from '../model/people';
import { effectsBegunIn, falloutOf, fatesIn } from './fallout';
import { effectsOn } from './modifiers';

const sizeOf = ({ moved, absorbed, overkill }: MovementEvent) => Math.abs(moved) + absorbed + overkill;

export interface Misjudged {
  checks: LoggedEntry[];
  /** Nothing has happened to their roller since that running the triggers again would get wrong. */
  canRunAgain: boolean;
}

/** Undefined unless a check that was made, or one that still waits, went by the wrong amount. */
export function misjudgedBy(
  table: Table,
  blow: LoggedEntry,
  wrong: MovementEvent,
  right: MovementEvent,
  since: readonly LoggedEntry[],
): Misjudged | undefined {
  const { state } = table;
  const { owner } = wrong;
  if (wrong.kind !== 'damage' || sizeOf(wrong) === sizeOf(right) || !isInGame(state, owner)) return undefined;
  const fallout = falloutOf(blow, since);
  const checks = fallout.filter(({ event }) => event?.type === 'check' && event.restsOnAmount);
  const isAwaited =
    fallout.every(({ roll }) => !roll) &&
    Object.values(state.world.procedures).some(({ follows }) => follows?.includes(causeOf(blow)));
  if (checks.length === 0 && !isAwaited) return undefined;
  return { checks, canRunAgain: standsAsThen(table, blow, owner, fallout, since) };
}

function standsAsThen(
  { state, history }: Table,
  blow: LoggedEntry,
  who: Id,
  fallout: readonly LoggedEntry[],
  since: readonly LoggedEntry[],
): boolean {
  const then = history.worldAfter(blow.step - 1).bodies[who]?.effects ?? [];
  const known = [...then, ...effectsBegunIn(fallout).map(({ effect }) => effect.id)];
  const later = since.filter((one) => !fallout.includes(one));
  // A later effect with rules of its own might answer the old blow, or have ended what is brought back.
  const isNew = effectsOn(state, who).some(
    ({ id, isHolder, triggers, tags }) => !known.includes(id) && (isHolder || triggers?.length || tags.length > 0),
  );
  const hasEndedOne = then.some(
    (id) => !(id in state.world.effects) && fallout.some(({ follows }) => follows?.includes(workOf(id))),
  );
  const isHurtAgain = later.some(
    ({ event }) => event?.type === 'movement' && event.owner === who && event.left.isHealth,
  );
  const isDecisive = hasEndedOne || fatesIn(fallout, who).length > 0;
  return !isNew && fatesIn(later, who).length === 0 && !(isDecisive && isHurtAgain);
}

/** Any roll that `work` calls for is answered by the one among `earlier` that had the same roller and purpose. */
export function withSameDice(table: Table, earlier: readonly LoggedEntry[], work: () => void): void {
  const unused = earlier.filter(({ roll }) => roll);
  const firstNewId = table.state.nextId;
  table.earlierRoll = ({ by = null, label }) => {
    const at = unused.findIndex(
      ({ event, text }) => event?.type === 'roll' && event.who === by && text.startsWith(label.gm),
    );
    return at < 0 ? undefined : unused.splice(at, 1)[0]?.roll;
  };
  try {
    work();
  } finally {
    table.earlierRoll = undefined;
  }
  if (raisedSince(table, firstNewId).length > 0)
    for (const { text } of unused) notify(table, `If it is asked for again, this roll was made already: ${text}`);
}

export function warnOfMisjudged(table: Table, { checks }: Misjudged): void {
  for (const { text } of checks)
    notify(table, `“${text}” went by the old amount. It stands, since more has happened: judge it again by hand`);
}
