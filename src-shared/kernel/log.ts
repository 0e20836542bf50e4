import { Refusal } from '../base/refusal';
import { calendarTime } from '../model/calendar';
import type { Character } from '../model/character';
import type { Entry, Fact, LogKind, Statistic, Wording } from '../model/entry';
import type { LogEvent } from '../model/events';
import { publicName, say, secretly, type Line } from '../model/line';
import { hasSecretStatistics } from '../model/people';
import { withoutStatistics } from '../model/public-roll';
import { copyOf } from './changes';
import type { Table } from './table';
import { tell } from './wording/tell';

export interface Particulars {
  fact?: Fact;
  statistic?: Omit<Statistic, 'actor' | 'target'> & {
    actor?: Character | undefined;
    target?: Character | undefined;
    /** The players may not know the resulting value. */
    secretValue?: boolean;
  };
}

type Details = Particulars & Pick<Entry, 'title' | 'roll' | 'quiet' | 'isFate' | 'again' | 'amends' | 'event'>;

export function wordingOf(line: Line, { fact, statistic }: Particulars = {}): Wording {
  const counted = (nameOf: (character: Character) => string | null, value?: number): Statistic | undefined =>
    statistic && {
      actor: (statistic.actor && nameOf(statistic.actor)) ?? undefined,
      target: (statistic.target && nameOf(statistic.target)) ?? undefined,
      subject: statistic.subject,
      amount: statistic.amount,
      value,
    };
  const publicValue = statistic?.secretValue ? undefined : statistic?.value;
  return {
    text: line.gm,
    fact,
    statistic: counted(({ name }) => name, statistic?.value),
    public: line.players === null ? undefined : { text: line.players, statistic: counted(publicName, publicValue) },
  };
}

export function log(table: Table, kind: LogKind, line: Line, details: Details = {}): void {
  const { state } = table;
  const { fact, statistic, ...rest } = details;
  const entry: Entry = {
    kind,
    ...rest,
    ...wordingOf(line, { fact, statistic }),
    serial: line.players === null ? undefined : ++state.publicLines,
    thread: table.thread,
    session: state.session,
    time: calendarTime(state.world),
    encounter: state.world.encounter?.id ?? null,
    round: state.world.encounter?.round ?? null,
  };
  if (entry.public && entry.roll && statistic?.actor && hasSecretStatistics(state, statistic.actor))
    entry.public.roll = withoutStatistics(entry.roll);
  table.entries.push(copyOf(entry));
}

/** Logs what the dice just thrown were for, ahead of them, since a story names the deed before its roll. */
export function logAheadOfRolls(table: Table, kind: LogKind, line: Line, details?: Details): void {
  const rolls = table.entries.splice(table.entries.findLastIndex((entry) => entry.kind !== 'roll') + 1);
  table.state.publicLines -= rolls.filter((roll) => roll.public).length;
  log(table, kind, line, details);
  // The deed may be a fight's beginning, and the rolls its initiative.
  const encounter = table.state.world.encounter?.id ?? null;
  for (const roll of rolls)
    table.entries.push({ ...roll, encounter, ...(roll.public && { serial: ++table.state.publicLines }) });
}

/** Writes what has happened into the log, with its words for the GM and for the players. */
export function record(table: Table, event: LogEvent): void {
  const { kind, line, ...details } = tell(table.state, event);
  (event.type === 'action' ? logAheadOfRolls : log)(table, kind, line, { ...details, event });
}

/** Something for the GM's eyes that is no part of the story. */
export const notify = (table: Table, text: string): void => log(table, 'notice', secretly(text));

/** Refuses for the reason, if there is one, unless the GM chose "Do it anyway". Says whether they did. */
export function insist(table: Table, reason: string | null | undefined): boolean {
  if (!reason) return false;
  if (!table.anyway) throw new Refusal(reason, true);
  log(table, 'notice', secretly(say`The GM overrules: ${reason}`));
  return true;
}
