// A log entry keeps an event, the GM's wording of it and, apart from that, the players', both fixed when it is written.
import type { Id } from '../base/schemas';
import type { Roll } from '../dice/roll';
import type { AnyCommand } from './command';
import type { EffectEvent, KeptEvent, MovementEvent, TemporaryHealthEvent } from './events';

export type { Movement } from './events';

export type LogKind =
  | 'session'
  | 'scene'
  | 'encounter'
  | 'round'
  | 'turn'
  | 'roster'
  | 'roll'
  | 'attack'
  | 'damage'
  | 'healing'
  | 'pool'
  | 'effect'
  | 'expiry'
  | 'cast'
  | 'result'
  | 'mishap'
  | 'rewind'
  | 'time'
  | 'note'
  | 'correction'
  | 'notice';

/** What a recap counts: who did how much of what to whom, and the value that it left. */
export interface Statistic {
  actor?: string;
  target?: string;
  subject?: string;
  amount?: number;
  value?: number;
  /** How much of the amount went past 0 health. */
  overkill?: number;
  /** The verdict of a roll to hit. */
  hits?: boolean;
}

/** Who is behind a name in a statistic. */
export interface Identity {
  id: Id;
  /** The players have only the name to go by, as under an alias, and must not learn who else this is. */
  isMasked?: boolean;
  /** To the players, each guise is another person. */
  guise?: number;
  /** The players know that whoever had one of these names is the same. */
  formerNames?: string[];
  isFoe?: boolean;
}

/** Someone as they arrived, or entered a fight. With no public name they were hidden. */
export interface Entrant extends Identity {
  name: string;
  publicName: string | null;
}

/** The part of an entry that a correction replaces. */
export interface Wording {
  /** An entry of format 1 has one only if it can be corrected. */
  event?: KeptEvent;
  text: string;
  statistic?: Statistic;
  identities?: { actor?: Identity; target?: Identity };
  /** It has a roll of its own only where the players see less of it than the GM. */
  public?: { text: string; statistic?: Statistic; roll?: Roll };
}

/** A later entry as it should have been, given a correction. */
export interface Restatement {
  entry: number;
  event?: MovementEvent | TemporaryHealthEvent;
  follows?: string[];
}

export interface Correction {
  kind: 'correction';
  entry: number;
  /** With none, the entry is cancelled. */
  replacement: Wording | null;
  /** The later entries that came of the mistake. */
  cancels?: number[];
  /** Missing from older corrections, which left the later entries to be shifted as they are read. */
  restates?: Restatement[];
}

export type Amendment =
  /** Marks every earlier entry that came after the step: lost to a mishap, or taken back by Back. */
  { kind: 'unmade' | 'takenBack'; afterStep: number } | Correction;

/** What the players read in an earlier entry from now on. With no `public`, they read nothing of it. */
export interface Retelling extends Pick<Entry, 'public' | 'entrants' | 'identities'> {
  entry: number;
}

export interface Entry extends Wording {
  kind: LogKind;
  /** A mishap's name, or a session's on the entry that opens it. It is public if the entry is. */
  title?: string;
  roll?: Roll;
  /** Bookkeeping, such as initiative, that does not take the players' stage. */
  quiet?: boolean;
  /** Written during something secret, such as a secret test. A correction of it is secret too, whoever it goes to. */
  isSecret?: boolean;
  /** Someone is defeated, goes down or gets up. */
  isFate?: boolean;
  entrants?: Entrant[];
  /** Offered as a button: a cast that a rewind unmade. */
  again?: AnyCommand;
  amends?: Amendment;
  /** Amends the players' wording of earlier entries, and leaves the GM's. */
  retells?: Retelling[];
  /** Given to an action's blow, and to any movement from which something followed: a fall, or what its triggers did. */
  cause?: string;
  /** The causes that it followed from. */
  follows?: string[];
  /** For a movement that a correction set off: the earlier one of its pool that it comes straight after. */
  comesAfter?: number;
  /** The name of the seat from which it was done, if the GM did not do it. */
  seat?: string;
  /** Its place among the public entries. */
  serial?: number;
  /** Its step's, except that all from one turn that the players see to the next is in the thread that began it. */
  thread: number;
  session: number;
  /** Calendar time, in seconds. */
  time: number;
  encounter: Id | null;
  round: number | null;
}

/** The event, if it is one that a correction can take back. */
export const correctableIn = ({ event }: Wording): MovementEvent | EffectEvent | undefined =>
  event?.type === 'movement' || (event?.type === 'effect' && event.change === 'began') ? event : undefined;

/** Whether it changes how earlier entries read. */
export const isAmending = ({ amends, retells }: Entry): boolean => amends !== undefined || retells !== undefined;

/** The GM's own words, which can be edited or deleted later. */
export const isWritten = ({ kind, event }: Entry): boolean => kind === 'note' || event?.type === 'loot';

/** What those that followed from it know it by. One from which nothing did is given this by its corrections. */
export const causeOf = ({ cause, id }: LoggedEntry): string => cause ?? `#${id}`;

/** What the effects that came with a blow follow from. They are apart from its fallout, since no amount decides them. */
export const rideOn = (cause: string): string => `${cause} rider`;

/** What healing that was worked out from a blow follows from. It is apart from the fallout, since any amount changes it. */
export const drawOn = (cause: string): string => `${cause} drawn`;

/** What an effect's own doings follow from: its triggers, and its running out. */
export const workOf = (effect: Id): string => `effect ${effect}`;

export type Standing = 'unmade' | 'takenBack' | 'corrected' | 'cancelled' | 'undone';

export interface LoggedEntry extends Entry {
  id: number;
  step: number;
  /** Real time, in milliseconds since 1970. */
  writtenAt: number;
  /** What has become of it since. A corrected entry has its corrected wording. */
  standing?: Standing;
}
