// What can happen, as facts with ids. The rules record these, and `kernel/wording` alone finds words for them.
import type { Id, JsonObject } from '../base/schemas';
import type { Roll } from '../dice/roll';
import type { AnyCommand } from './command';
import type { Effect } from './effect';
import type { Line } from './line';
import type { TurnOrder } from './turn-order';

/** A roll, or a fixed figure, has been judged. */
export interface CheckEvent {
  type: 'check';
  who: Id;
  /** Whom it was made against. If they are hidden, the players hear nothing of it. */
  whom: Id | null;
  /** They are a friend who only called for it, and so are not named. */
  isUnopposed?: boolean;
  /** Its id in the game. */
  check: string;
  label?: string;
  outcome: string;
  /** For a roll to hit. It need not be given where the outcome is called `hit` or `miss`. */
  hits?: boolean;
  total: number | null;
  against: number | null;
  /** Who left the effect that calls for it, and so may have set what it is against. */
  source?: Id;
  /** What it is against came from the amount of the blow that set it off. */
  restsOnAmount?: boolean;
  isOverruled?: boolean;
  isSecret?: boolean;
  /** The game's own sentence for it. The figures are added to it. */
  told?: Line;
}

/** Someone does something. It is logged ahead of the dice just thrown for it. */
export interface ActionEvent {
  type: 'action';
  kind: 'attack' | 'cast' | 'action';
  who: Id;
  whom: Id[];
  /** What it is aimed at, if at nobody: "the door". */
  object: string;
  name: string;
  /** What the players hear it called, if they have yet to identify it. */
  disguise?: string;
  isSecret?: boolean;
  told?: Line;
}

/** A row of one of the game's tables has come up. */
export interface RowEvent {
  type: 'row';
  table: string;
  who: Id | null;
  title: string;
  text: string;
  isMishap: boolean;
}

export interface RollEvent {
  type: 'roll';
  who: Id | null;
  roll: Roll;
  /** What it is for. */
  told: Line;
  quiet?: boolean;
}

export interface DamagePart {
  amount: number;
  type: string;
}

/** How an amount was worked out from what some blows took. */
export type Drawing = {
  formula: string | number | boolean;
  /** What the formula calls the sum of the `shares`. */
  name: string;
  /** What its other names were at the time. */
  values: JsonObject;
  /** What each blow took, by its entry's cause. */
  shares: Record<string, number>;
  /** The type of damage that counts, or empty for all. */
  counting: string;
};

/** A pool's movement as it was asked for. Damage goes through reduction and temporary health; a spend does not. */
export interface Movement {
  kind: 'damage' | 'spend' | 'gain';
  owner: Id | null;
  pool: string;
  amount: number;
  source?: Id | null;
  /** Who is behind it, for the figures alone: whoever left the effect that did it. */
  credit?: Id | null;
  /** A spend that was taken from its owner, and is no cost that they paid. */
  isLoss?: boolean;
  /** Damage by type, adding up to `amount`. Without them it is all of the type that `cause` names, if any. */
  parts?: DamagePart[];
  /** What cut or raised the blow before it reached its target: half, for "a save". */
  share?: { times: number; because: string };
  /** Words that a modifier's `unless` may name: "magical". */
  tags?: string[];
  /** A kind of damage, or what the movement was for: "fire", "Burning". A line, if the players know it by another name. */
  cause?: string | Line;
  /** The cause is a secret effect. */
  secretCause?: boolean;
  /** The effect whose tick it is. */
  effect?: Id;
}

/** A pool as a movement left it. */
export interface PoolLeft {
  name: string;
  value: number;
  max: number | null;
  isHealth: boolean;
  isSecret: boolean;
  countsHarm?: boolean;
}

/** Many ticks of one effect, counted together in a wait. */
export interface TickRun {
  ticks: number;
  dice: string;
  /** How many of the effect were stacked. */
  stack: number;
  seconds: number;
  /** After this many rolls, the dice went on at their average. */
  averagedAfter?: number;
}

export interface MovementEvent extends Movement {
  type: 'movement';
  /** How far the pool really moved, negative for a loss. */
  moved: number;
  /** What reduction left of a blow. */
  dealt?: number;
  /** What a blow came to, if a modifier then had it count as another amount. */
  full?: number;
  /** How `dealt` came about, where it is not the whole blow: "12 less Armour 2". */
  working?: string;
  /** The temporary health that a blow found, if any. */
  temporary?: number;
  /** What temporary health took. */
  absorbed: number;
  /** What went past 0 health. */
  overkill: number;
  /** What had gone past it already. */
  earlierOverkill?: number;
  left: PoolLeft;
  run?: TickRun;
  drawing?: Drawing;
}

export interface TemporaryHealthEvent {
  type: 'temporaryHealth';
  who: Id;
  amount: number;
  /** Where the greater counts. Otherwise it replaces what they had. */
  greaterOf?: { had: number; given: number };
  /** What the game calls health. */
  pool: string;
  isSecret: boolean;
}

/** An effect as it was at that moment, since it may be gone by the time that its entry is read. */
export interface EffectMention extends Pick<Effect, 'id' | 'name' | 'count' | 'bearer' | 'place' | 'source'> {
  /** Given if `name` is a false one. */
  trueName?: string;
  isSecret: boolean;
}

export interface EffectEvent {
  type: 'effect';
  change:
    | 'began'
    | 'retimed'
    | 'suppressed'
    | 'restored'
    | 'lessened'
    | 'unpaid'
    | 'calledOff'
    | 'expired'
    | 'removed'
    | 'used';
  effect: EffectMention;
  /** When it is to end, or the whole length that a correction gave it, or for which it is suppressed. */
  lasts?: Pick<Effect, 'ends' | 'singleUse'> | { amount: number; unit: 'round' | 'minute' };
  /** How it was timed before, if it was already running. */
  renewed?: Pick<Effect, 'began' | 'ends'>;
  /** How many that added to a stack, if more than one. */
  added?: number;
  /** What it added is what a blow dealt: of that type, or of all if it is empty. */
  countsDamage?: string;
  /** The whole of it, if it ended in the step in which it came, since the journal then has no copy to bring back. */
  fleeting?: Effect;
}

/** The test that an effect's tick calls for, or a run of them. `passed` is null where there is nothing to beat. */
export type EffectTestEvent =
  | { type: 'effectTest'; effect: EffectMention; total: number; against: number; passes: boolean }
  | { type: 'effectTests'; effect: EffectMention; run: TickRun; passed: number | null };

export interface TurnEvent {
  type: 'turn';
  change: 'began' | 'held' | 'resumed' | 'lapsed' | 'passed' | 'again';
  who: Id[];
}

/** Where someone stands in the order. They have no number if turns are handed on. */
export interface Standing {
  who: Id;
  initiative: number | null;
  card?: number;
}

export type OrderEvent =
  | { type: 'order'; standings: Standing[] }
  | { type: 'turnOrder'; kind: TurnOrder }
  | { type: 'card'; who: Id; card: number }
  | { type: 'shuffle'; isAfterJoker: boolean };

/** What a night has given back to a foe, as each pool's name and value. */
export interface RecoveryEvent {
  type: 'recovery';
  who: Id;
  pools: Pick<PoolLeft, 'name' | 'value' | 'max' | 'isHealth'>[];
}

export interface FightEvent {
  type: 'fight';
  change: 'began' | 'paused' | 'resumed' | 'ended';
  name: string;
  isNamePublic?: boolean;
  round: number;
  /** The library's encounters that it has drawn on. */
  prepared?: Id[];
}

export interface RosterEvent {
  type: 'roster';
  change: 'arrived' | 'joined' | 'left';
  who: Id[];
}

export interface FateEvent {
  type: 'fate';
  who: Id;
  fate: 'defeated' | 'down' | 'up';
  /** For one who gets up. Older entries do not say. */
  wasDefeated?: boolean;
  /** The game's own word for it. */
  called?: string;
}

/** `at` is calendar time, in seconds. A day that begins on waking, ahead of its dawn, has no number. */
export type TimeEvent =
  | { type: 'time'; change: 'wait'; seconds: number }
  | { type: 'time'; change: 'rest'; seconds: number; who: Id[] }
  | { type: 'time'; change: 'cutShort' | 'set'; at: number }
  | { type: 'time'; change: 'day'; day: number | null };

/** Going back to how things stood after a step, and what a mishap that did so has left to be done again. */
export type RewindEvent =
  | { type: 'back'; afterStep: number; who: Id[] }
  | { type: 'rewind'; afterStep: number; round: number; stopsAtResume: boolean }
  | { type: 'lostCast'; who: Id; spell: string; again: AnyCommand }
  | { type: 'lostArrival'; who: Id };

/** Words that are themselves what happened: the GM's note, a rule's own sentence, or a notice that is no part of the story. */
export interface FreeTextEvent {
  type: 'note' | 'say' | 'notice';
  told: Line;
}

export type LogEvent =
  | ActionEvent
  | CheckEvent
  | RowEvent
  | RollEvent
  | MovementEvent
  | TemporaryHealthEvent
  | EffectEvent
  | EffectTestEvent
  | FightEvent
  | OrderEvent
  | RecoveryEvent
  | { type: 'round'; round: number }
  | TurnEvent
  | RosterEvent
  | FateEvent
  | TimeEvent
  | RewindEvent
  | { type: 'sheet'; who: Id; name: string; from: string; to: string }
  | { type: 'level'; who: Id; level: number }
  /** `terms` end the line: the level that it is known at, and what it cost. */
  | { type: 'learning'; who: Id; spells: string[]; terms?: string }
  | { type: 'unseenCounted'; names: string }
  | { type: 'loot'; told: Line }
  | { type: 'scene'; name: string }
  | { type: 'session'; change: 'began' | 'ended'; session: number; title?: string }
  | { type: 'import'; of: 'file' | 'fight'; name: string }
  | { type: 'overruling'; reason: string }
  | FreeTextEvent;

type Kept<Event> = Event extends unknown ? Omit<Event, 'told' | 'roll'> : never;

/** An event in its entry, less the words and dice that the entry holds itself. */
export type KeptEvent = Kept<Exclude<LogEvent, MovementEvent | EffectEvent>> | MovementEvent | EffectEvent;
