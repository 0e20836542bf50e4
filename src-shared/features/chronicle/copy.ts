// The log as one audience may read it. Every export is made from a copy alone, so this is the one place that keeps secrets.
import type { Id } from '../../base/schemas';
import type { Roll } from '../../dice/roll';
import type { Identity, LoggedEntry, LogKind, Statistic } from '../../model/entry';
import { publicRoll } from '../../model/public-roll';
import { beatOf, type Beat } from './beats';
import type { Person, Personae } from './personae';
import type { Tolls } from './tolls';

export type Audience = 'gm' | 'players';

/** An entry without its ids, whose gaps would count the secret ones. */
export interface Passage {
  kind: LogKind;
  text: string;
  title?: string;
  roll?: Roll;
  statistic?: Statistic;
  beat?: Beat;
  /** Who is behind the statistic's names, as far as this audience can tell. */
  actor?: Person;
  target?: Person;
  /** Those who enter a fight with it. */
  entrants: Person[];
  /** Calendar time, in seconds. */
  time: number;
  /** It comes of the same command as the passage before it, or of an answer to that. */
  followsOn: boolean;
  /** Fights are counted from 1 in each session. */
  fight: number | null;
  round: number | null;
  /** It says that the fight has ended or is paused. */
  closesFight: boolean;
  /** Lost to a mishap that turned time back. */
  isUnmade: boolean;
  /** Never true in the players' copy. */
  isSecret: boolean;
  /** The seat from which it was done. */
  seat?: string;
}

export interface SessionCopy {
  number: number;
  /** What the GM called it, if anything. */
  title: string;
  /** The day that it was played, as 2031-03-14. */
  date: string;
  passages: Passage[];
  /** The GM's own wording of its recap. */
  editedRecap?: string;
}

export interface RunningTimer {
  name: string;
  on: string;
  left: string;
}

export interface Copy {
  campaign: string;
  system: string;
  hue: number;
  audience: Audience;
  /** The one session that was asked for, or null for the whole campaign. */
  only: number | null;
  /** None of them is empty. */
  sessions: SessionCopy[];
  timers: RunningTimer[];
}

/** Whether it belongs to the story as it now stands. */
export const isTold = ({ kind, standing }: LoggedEntry): boolean =>
  kind !== 'notice' && kind !== 'correction' && (!standing || standing === 'unmade' || standing === 'corrected');

/**
 * Null if the session holds nothing for this audience. `fightAfter` is the fight that runs where the log ends, and
 * `dateOf` names the day of a real time. A copy's sessions share their `personae`.
 */
export function sessionCopy(
  entries: readonly LoggedEntry[],
  audience: Audience,
  fightAfter: Id | null,
  dateOf: (writtenAt: number) => string,
  personae: Personae,
  tolls: Tolls = new Set(),
): SessionCopy | null {
  const readable = entries.filter((entry) => audience === 'gm' || entry.public);
  const opening = readable.find(({ kind, title }) => kind === 'session' && title !== undefined);
  const told = withoutEmptyRounds(castsFirst(readable.filter((entry) => isTold(entry) && entry.kind !== 'session')));
  if (audience === 'players') dropUnfollowedHold(told, fightAfter);
  const [first] = told;
  if (!first) return null;

  const fights = [...new Set(told.flatMap(({ encounter }) => encounter ?? []))];
  const numbers = new Map(fights.map((encounter, at) => [encounter, at + 1]));
  const closings = closingsIn(entries.filter(isTold), fightAfter);
  return {
    number: first.session,
    title: opening?.title ?? '',
    date: dateOf((opening ?? first).writtenAt),
    passages: told.map((entry, at) => ({
      ...passageOf(entry, audience),
      beat: beatOf(entry, audience === 'gm', tolls),
      actor: personIn(entry, 'actor', audience, personae),
      target: personIn(entry, 'target', audience, personae),
      entrants: (entry.encounter === null ? [] : (entry.entrants ?? [])).flatMap((one) => {
        const name = audience === 'gm' ? one.name : one.publicName;
        return name === null ? [] : personCalled(name, one, audience, personae);
      }),
      fight: numbers.get(entry.encounter ?? '') ?? null,
      followsOn: entry.thread === told[at - 1]?.thread,
      closesFight: closings.has(entry),
    })),
  };
}

/** Ending or pausing a fight logs a result as its last line, so what comes next is outside it, or opens a fight. */
function closingsIn(entries: readonly LoggedEntry[], fightAfter: Id | null): Set<LoggedEntry> {
  return new Set(
    entries.filter(({ kind, encounter }, at) => {
      const next = entries[at + 1] ?? { kind: null, encounter: fightAfter };
      return kind === 'result' && encounter !== null && (next.encounter !== encounter || next.kind === 'encounter');
    }),
  );
}

function passageOf(
  entry: LoggedEntry,
  audience: Audience,
): Omit<Passage, 'entrants' | 'followsOn' | 'fight' | 'closesFight'> {
  const wording = audience === 'gm' ? entry : entry.public;
  const statistic = wording?.statistic;
  return {
    kind: entry.kind,
    text: wording?.text ?? '',
    title: entry.title,
    roll: audience === 'gm' ? entry.roll : publicRoll(entry),
    // A correction knows the value that it left when it was made, which is not the value at this point of the story.
    statistic: entry.standing === 'corrected' && statistic ? { ...statistic, value: undefined } : statistic,
    time: entry.time,
    round: entry.round || null,
    isUnmade: entry.standing === 'unmade',
    isSecret: !entry.public,
    seat: entry.seat,
  };
}

function personIn(entry: LoggedEntry, role: 'actor' | 'target', audience: Audience, personae: Personae) {
  const name = (audience === 'gm' ? entry : entry.public)?.statistic?.[role];
  return name === undefined ? undefined : personCalled(name, entry.identities?.[role], audience, personae);
}

function personCalled(name: string, identity: Identity | undefined, audience: Audience, personae: Personae): Person {
  const known = audience === 'gm' ? identity && { id: identity.id } : identity;
  const person = personae.meet(name, known);
  person.isFoe = identity?.isFoe ?? person.isFoe;
  return person;
}

/** Dice that were rolled at a cast's earlier prompts are logged before it, but a story names the spell first. */
function castsFirst(entries: readonly LoggedEntry[]): LoggedEntry[] {
  const ordered: LoggedEntry[] = [];
  for (const entry of entries) {
    const isItsRoll = (other: LoggedEntry) => other.kind === 'roll' && other.thread === entry.thread;
    const at = entry.kind === 'cast' ? ordered.findLastIndex((other) => !isItsRoll(other)) + 1 : ordered.length;
    ordered.splice(at, 0, entry);
  }
  return ordered;
}

/** A round in which nobody is seen to take a turn would tell of someone unseen who does. */
const withoutEmptyRounds = (entries: readonly LoggedEntry[]): LoggedEntry[] =>
  entries.filter((entry, at) => entry.kind !== 'round' || (entries[at + 1]?.kind ?? 'round') !== 'round');

/** So would a turn that is held with no other after it, or the lapse of holds in a round that is not seen to end. */
function dropUnfollowedHold(entries: LoggedEntry[], fight: Id | null): void {
  const isOfHold = ({ event, encounter }: LoggedEntry) =>
    encounter === fight && event?.type === 'turn' && (event.change === 'held' || event.change === 'lapsed');
  entries.length = entries.findLastIndex((entry) => !isOfHold(entry)) + 1;
}

/** A blow counts only as far as there was health to lose. */
export const damageIn = ({ statistic: { amount = 0, overkill = 0 } = {} }: Passage): number =>
  Math.abs(amount) - overkill;

export const sessionName = ({ number, title }: Pick<SessionCopy, 'number' | 'title'>): string =>
  title ? `Session ${number}: ${title}` : `Session ${number}`;

export const COPY_NAMES: Record<Audience, string> = { gm: 'GM’s copy', players: 'Players’ copy' };

const MONTHS = 'January February March April May June July August September October November December'.split(' ');

/** "14 March 2031" */
export function dateInWords(date: string): string {
  const [year, month = 1, day] = date.split('-').map(Number);
  return `${day} ${MONTHS[month - 1]} ${year}`;
}
