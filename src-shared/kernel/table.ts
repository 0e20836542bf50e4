import type { Id, JsonObject } from '../base/schemas';
import type { Needs } from '../dice/real-dice';
import type { FaceSource, Roll } from '../dice/roll';
import type { Campaign, World } from '../model/campaign';
import type { Character } from '../model/character';
import type { AnyCommand } from '../model/command';
import type { Effect } from '../model/effect';
import type { Tick } from '../model/effect-design';
import type { Entry, LoggedEntry } from '../model/entry';
import type { DamagePart, LogEvent, Movement } from '../model/events';
import type { Line } from '../model/line';
import type { Moment } from '../model/steps';
import type { Library } from './library';
import type { GameSystem } from './system';

/** What it takes to read the game. A function that is given only this changes nothing. */
export interface Game {
  /** Told before a formula reads someone's health, by way of whatever stat or modifier. The odds may have left it open. */
  readsHealthOf?(id: Id): void;
  readonly state: Campaign;
  readonly system: GameSystem;
  /** Nobody will read what is said of it, as in a forecast. */
  readonly isUnwatched?: boolean;
}

export interface History {
  /** The world as it stood when that journal step was done. */
  worldAfter(step: number): World;
  entry(id: number): LoggedEntry | undefined;
  /** The later entries that still count and that bear on a pool, pass time, or followed from something. Oldest first. */
  since(entry: LoggedEntry): LoggedEntry[];
  /** The latest lines of the players' log, as they now read. Oldest first. */
  latelyTold(): LoggedEntry[];
}

/** Something that triggers may answer. */
export interface Happening {
  on: Moment;
  /** Whom it happens to. */
  who?: Id | null;
  /** The other party, who becomes the target. */
  other?: Id | null;
  pool?: string;
  /** For the trigger's formulas, by `nameKey`. */
  names?: JsonObject;
}

/** What someone's modifiers do to a blow. */
export interface Softening {
  changesNothing: boolean;
  ofPart: (amount: number, type: string) => number;
  ofSum: (total: number) => number;
  /** `working` is as in "28 fire, halved by a save = 14", and empty if there is none. `full` is as in a movement's event. */
  workOut: (parts: readonly DamagePart[]) => { dealt: number; full?: number; working: string };
}

/** An effect's test, as a long wait throws it again and again. */
export interface RepeatedTest {
  /** With its modifiers. */
  dice: string;
  /** The same for tests that the same dice would decide alike. */
  kind: string;
  passes: (roll: Roll) => boolean;
}

/** What it takes to change the game, for the length of one step. Its state is a draft, or a copy that is changed in place. */
export interface Table extends Game {
  readonly step: number;
  /** Whatever has a lower id was there before this step. */
  readonly firstNewId: number;
  /** The thread of the command at hand. */
  thread: number;
  /** Set once the step moves the turn on, and given to its entries from there. It may be an earlier step's. */
  loggedThread?: number;
  /** Set while a heading waits for its lines: where in `entries` it will stand. */
  sectionFrom?: number;
  /** Set while a secret procedure runs. It holds for all that this logs or sets off. */
  isSecret?: boolean;
  /** The GM chose "Do it anyway". */
  readonly anyway: boolean;
  readonly faces: FaceSource;
  /** Set while a correction runs triggers again. It gives the roll that was made for them the first time. */
  earlierRoll?: (request: { by?: Id | null; label: Line; dice: string; needs?: Needs }) => Roll | undefined;
  /** Those whose players roll from their seats. */
  readonly seated: ReadonlySet<Id>;
  readonly library: Library;
  readonly history: History;
  readonly entries: Entry[];
  /** Given where nobody is watching. Events then come here, and no words are found for them. */
  readonly events?: LogEvent[];
  /** Runs another command within this step. If it has a question, it waits as a prompt of its own. */
  begin(command: AnyCommand): void;
  // The mechanics are built on the table's own rules, which reach them only through these.
  react(happening: Happening): void;
  /** The triggers that might run otherwise had it come with those amounts: for each, the effect that has it, if one does. */
  swayedBy(happening: Happening, amounts: JsonObject): (Id | undefined)[];
  /** The counts in the order at which some trigger runs. */
  counts(): number[];
  /** As things stand, or else as they stood `then`. */
  softening(target: Character, blow: Pick<Movement, 'source' | 'share' | 'tags'>, then?: Game): Softening;
  /** Null if each of them has to be played, as when it sets off a trigger or uses something up. */
  repeatedTest(effect: Effect, tick: Tick, bearer: Id): RepeatedTest | null;
  isImmune(target: Character, effect: Effect): boolean;
  /** What a new effect gets from the game's conditions: their tags, and a button for each action. */
  endow(effect: Effect): void;
  /** Whether it matters who left an effect, so that the same from someone else cannot stand for it. */
  isSourced(effect: Effect): boolean;
}

/** The procedures that have begun to wait since `nextId` stood at that. */
export const raisedSince = ({ state }: Game, firstNewId: number): Id[] =>
  state.nextId === firstNewId ? [] : Object.keys(state.world.procedures).filter((id) => Number(id) >= firstNewId);

export const newId = ({ state }: Table): Id => String(state.nextId++);
