import type { MagicSystem } from '../casting/system';
import type { Entry, LoggedEntry } from '../chronicle/entry';
import type { FaceSource } from '../dice/roll';
import type { Library } from '../library/library';
import type { Id, JsonObject } from '../schemas';
import type { Campaign, World } from '../state/campaign';

/** What it takes to read the game. A function that is given only this changes nothing. */
export interface Game {
  readonly state: Campaign;
  readonly system: MagicSystem;
}

export interface History {
  /** The world as it stood when that journal step was done. */
  worldAfter(step: number): World;
  entry(id: number): LoggedEntry | undefined;
}

/** Any command, of the core or of a magic system, before it is validated. */
export type AnyCommand = JsonObject & { type: string };

/** What it takes to change the game, for the length of one step. Its state is a draft. */
export interface Table extends Game {
  readonly step: number;
  /** The thread of the command at hand. */
  thread: number;
  /** The GM chose "Do it anyway". */
  readonly anyway: boolean;
  readonly faces: FaceSource;
  readonly library: Library;
  readonly history: History;
  readonly entries: Entry[];
  /** Runs another command within this step. If it has a question, it waits as a prompt of its own. */
  begin(command: AnyCommand): void;
}

/** The procedures that have begun to wait since `nextId` stood at that. */
export const raisedSince = ({ state }: Game, firstNewId: number): Id[] =>
  state.nextId === firstNewId ? [] : Object.keys(state.world.procedures).filter((id) => Number(id) >= firstNewId);

export const newId = ({ state }: Table): Id => String(state.nextId++);
