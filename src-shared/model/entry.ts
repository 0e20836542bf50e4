// A log entry keeps the GM's wording and, apart from it, the players', both fixed when it is written.
import type { Id } from '../base/schemas';
import type { Roll } from '../dice/roll';
import type { AnyCommand } from './command';
import type { Effect } from './effect';
import type { LogEvent } from './events';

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

/** A pool's movement as it was asked for. Damage goes through reduction and temporary health; a spend does not. */
export interface Movement {
  kind: 'damage' | 'spend' | 'gain';
  owner: Id | null;
  pool: string;
  amount: number;
  source?: Id | null;
  /** A kind of damage, or what the movement was for: "fire", "Burning". */
  cause?: string;
  /** The cause is a secret effect. */
  secretCause?: boolean;
}

/** What a correction needs in order to take an entry back. */
export type Fact =
  | (Movement & { moved: number; absorbed: number; overkill: number })
  /** `renewed` is how it was timed before, if it was already running. */
  | { kind: 'effect'; effect: Id; name: string; owner: Id | null; renewed?: Pick<Effect, 'began' | 'ends'> };

/** What a recap counts: who did how much of what to whom, and the value that it left. */
export interface Statistic {
  actor?: string;
  target?: string;
  subject?: string;
  amount?: number;
  value?: number;
}

/** The part of an entry that a correction replaces. */
export interface Wording {
  event?: LogEvent;
  text: string;
  statistic?: Statistic;
  fact?: Fact;
  /** It has a roll of its own only where the players see less of it than the GM. */
  public?: { text: string; statistic?: Statistic; roll?: Roll };
}

export type Amendment =
  /** Marks every earlier entry that came after the step: lost to a mishap, or taken back by Back. */
  | { kind: 'unmade' | 'takenBack'; afterStep: number }
  /** With no replacement, the entry is cancelled. */
  | { kind: 'correction'; entry: number; replacement: Wording | null };

export interface Entry extends Wording {
  kind: LogKind;
  /** A mishap's name, or a session's on the entry that opens it. It is public if the entry is. */
  title?: string;
  roll?: Roll;
  /** Bookkeeping, such as initiative, that does not take the players' stage. */
  quiet?: boolean;
  /** Someone is defeated, goes down or gets up. */
  isFate?: boolean;
  /** Offered as a button: a cast that a rewind unmade. */
  again?: AnyCommand;
  amends?: Amendment;
  /** Its place among the public entries. */
  serial?: number;
  thread: number;
  session: number;
  /** Calendar time, in seconds. */
  time: number;
  encounter: Id | null;
  round: number | null;
}

export type Standing = 'unmade' | 'takenBack' | 'corrected' | 'cancelled' | 'undone';

export interface LoggedEntry extends Entry {
  id: number;
  step: number;
  /** Real time, in milliseconds since 1970. */
  writtenAt: number;
  /** What has become of it since. A corrected entry has its corrected wording. */
  standing?: Standing;
}
