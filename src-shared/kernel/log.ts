// Writing the log.
import { EFFORT, exert } from '../base/effort';
import { Refusal } from '../base/refusal';
import { calendarTime } from '../model/calendar';
import type { Correction, Entry, LoggedEntry, LogKind } from '../model/entry';
import type { EffectEvent, KeptEvent, LogEvent, MovementEvent } from '../model/events';
import { say, secretly, type Line } from '../model/line';
import { hasSecretStatistics } from '../model/people';
import { withoutStatistics } from '../model/public-roll';
import { copyOf } from './changes';
import { raisedSince, type Table } from './table';
import { wordingOf } from './wording/audiences';
import { correctedWording } from './wording/corrections';
import { tell } from './wording/tell';
import type { Telling } from './wording/telling';

export type Details = Omit<Telling, 'kind' | 'line' | 'result'> & { event?: KeptEvent };

/** Writes what has happened into the log, with its words for the GM and for the players. */
export function record(table: Table, event: LogEvent): void {
  if (table.events) {
    table.events.push(event);
    return logUnworded(table, event.type === 'notice' ? 'notice' : 'result');
  }
  const { kind, line, result, ...details } = tell(table.state, event);
  const isAheadOfRolls =
    event.type === 'action' || event.type === 'level' || (event.type === 'fight' && event.change === 'began');
  const kept = { ...event, told: undefined, roll: undefined };
  (isAheadOfRolls ? logAheadOfRolls : log)(table, kind, result ? say`${line}${result}` : line, {
    ...details,
    event: kept,
  });
}

/** The clock asks whether anything was logged, so an entry is made even where nobody will read it. */
function logUnworded({ entries, thread }: Table, kind: LogKind): void {
  exert(EFFORT.logEntry);
  entries.push({ kind, text: '', thread, session: 0, time: 0, encounter: null, round: null });
}

/** What later entries know one of this step's by. */
export const causeAt = ({ step }: Table, at: number): string => `${step}.${at + 1}`;

/** Marks all that `work` logs or leaves waiting, so that a correction can take it back. Says whether there was any. */
export function following(table: Table, causes: readonly string[], work: () => void): boolean {
  const { entries, state } = table;
  const logged = entries.length;
  const firstNewId = state.nextId;
  work();
  if (table.isUnwatched || causes.length === 0) return false;
  const waiting = raisedSince(table, firstNewId).flatMap((id) => table.state.world.procedures[id] ?? []);
  const all = [...entries.slice(logged), ...waiting];
  for (const one of all) one.follows = [...new Set([...(one.follows ?? []), ...causes])];
  return all.length > 0;
}

/** Secrecy is the table's for as long as the work runs, so no game's steps or triggers need know of it. */
export function withSecrecy<Result>(table: Table, isSecret: boolean | undefined, work: () => Result): Result {
  const wasSecret = table.isSecret;
  table.isSecret = isSecret;
  try {
    return work();
  } finally {
    table.isSecret = wasSecret;
  }
}

/** Puts another event in an entry's place. With none, the entry is cancelled, as its `fallout` is either way. */
export function recordCorrection(
  table: Table,
  entry: LoggedEntry,
  event: MovementEvent | EffectEvent | null,
  fallout: readonly LoggedEntry[] = [],
): Correction {
  const replacement = event && correctedWording(table.state, entry, event);
  const words = replacement ? `Corrected to: ${replacement.text}` : `Cancelled: ${entry.text}`;
  const cancels = fallout.length > 0 ? fallout.map(({ id }) => id) : undefined;
  const line = secretly(`${words}${cancels ? '. What followed from it is taken back' : ''}`);
  const amends: Correction = copyOf({ kind: 'correction', entry: entry.id, replacement, cancels });
  log(table, 'correction', line);
  // The row's own, since what it restates is known only once the right movement has been played.
  Object.assign(table.entries.at(-1) ?? {}, { amends });
  return amends;
}

/** Writes a line that is already worded. */
export function log(table: Table, kind: LogKind, told: Line, details?: Details): void {
  if (table.events) logUnworded(table, kind);
  else writeAt(table, table.entries.length, kind, told, details);
}

/** Writes a line in a place among this step's. It can go ahead of others, since none has a serial until the step ends. */
export function writeAt(
  table: Table,
  at: number,
  kind: LogKind,
  told: Line,
  { statistic, ...details }: Details = {},
): Entry {
  const line = secretly(told, table.isSecret === true);
  exert(EFFORT.logEntry + line.gm.length);
  const { state } = table;
  const entry: Entry = {
    kind,
    ...details,
    ...wordingOf(line, statistic),
    ...(table.isSecret && { isSecret: true }),
    thread: table.loggedThread ?? table.thread,
    session: state.session,
    time: calendarTime(state.world),
    encounter: state.world.encounter?.id ?? null,
    round: state.world.encounter?.round ?? null,
  };
  if (entry.public && entry.roll && statistic?.actor && hasSecretStatistics(state, statistic.actor))
    entry.public.roll = withoutStatistics(entry.roll);
  if (entry.public) state.publicLines++;
  table.entries.splice(at, 0, copyOf(entry));
  return entry;
}

/** Gives a finished step's public entries their places after the `earlier` ones. */
export function numberLines(entries: readonly Entry[], earlier: number): void {
  let serial = earlier;
  for (const entry of entries) if (entry.public) entry.serial = ++serial;
}

const isUsingUp = ({ event }: Entry) => event?.type === 'effect' && ['used', 'lessened'].includes(event.change);

/** Logs what the dice just thrown were for, ahead of them, since a story names the deed before its roll. */
function logAheadOfRolls(table: Table, kind: LogKind, line: Line, details?: Details): void {
  // What initiative has used up stays with its rolls.
  const isMoved = (entry: Entry) => entry.kind === 'roll' || (details?.event?.type === 'fight' && isUsingUp(entry));
  const firstRoll = table.entries.findLastIndex((entry) => !isMoved(entry)) + 1;
  const rolls = table.entries.splice(Math.max(firstRoll, table.sectionFrom ?? 0));
  log(table, kind, line, details);
  // The deed may be a fight's beginning, and the rolls its initiative.
  const encounter = table.state.world.encounter?.id ?? null;
  for (const roll of rolls) table.entries.push({ ...roll, encounter });
}

/** Something for the GM's eyes that is no part of the story. */
export const notify = (table: Table, text: string): void => record(table, { type: 'notice', told: secretly(text) });

/** Refuses for the reason, if there is one, unless the GM chose "Do it anyway". Says whether they did. */
export function insist(table: Table, reason: string | null | undefined): boolean {
  if (!reason) return false;
  if (!table.anyway) throw new Refusal(reason, true);
  record(table, { type: 'overruling', reason });
  return true;
}
