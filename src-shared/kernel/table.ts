import type { Id } from '../base/schemas';
import type { FaceSource } from '../dice/roll';
import type { Campaign, World } from '../model/campaign';
import type { AnyCommand } from '../model/command';
import type { Entry, LoggedEntry } from '../model/entry';
import type { Library } from './library';
import type { GameSystem } from './system';

/** What it takes to read the game. A function that is given only this changes nothing. */
export interface Game {
  readonly state: Campaign;
  readonly system: GameSystem;
}

export interface History {
  /** The world as it stood when that journal step was done. */
  worldAfter(step: number): World;
  entry(id: number): LoggedEntry | undefined;
}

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
