// Every call from the console to main, and every event back. The players' window can make no call at all.
import { z } from 'zod';
import type { Result } from '../base/refusal';
import { name } from '../base/schemas';
import type { Command } from '../commands/catalogue';
import type { Change } from '../kernel/changes';
import { gameFile, type Campaign } from '../model/campaign';
import type { LoggedEntry } from '../model/entry';
import { call, nothing } from './call';
import { CHRONICLE_CALLS } from './chronicle';
import { LIBRARY_CALLS } from './library';
import { NOTEBOOK_CALLS } from './notebook';
import { SAFEKEEPING_CALLS, type SafekeepingEvents } from './safekeeping';
import { SCREEN_CALLS, type ScreenEvents } from './screen';
import { SEAT_CALLS, type SeatEvents } from './seats';
import { WORKSHOP_CALLS } from './workshop';

/** What Undo and Redo would do, in words. */
export interface Undoable {
  undo: string | null;
  redo: string | null;
}

/** How many of the log's latest entries the console keeps. */
export const LOG_PAGE = 80;

export interface Snapshot {
  state: Campaign;
  fileName: string;
  undoable: Undoable;
}

export interface Update {
  changes: Change[];
  /** New entries. Null when old ones changed too, so that the log must be read again. */
  entries: LoggedEntry[] | null;
  /** The latest entries, read again by main, so that they are drawn in the same frame as the rest. */
  log?: LoggedEntry[];
  libraryChanged: boolean;
  /** A seat did it, so it must not move the GM's focus or view. */
  isFromSeat?: boolean;
  undoable: Undoable;
}

export interface RecentCampaign {
  /** Its place in main's list. The console never handles a path. */
  index: number;
  name: string;
  system: string;
  folder: string;
}

export interface Notice {
  tone: 'info' | 'problem';
  text: string;
}

/** Adding a call is one entry, here or in its feature's table, and one handler in main. */
export const CALLS = {
  /** Null while no campaign is open. */
  snapshot: call<Snapshot | null>().taking(nothing),
  recentCampaigns: call<RecentCampaign[]>().taking(nothing),
  newCampaign: call<void>().taking(z.object({ name, system: z.string() })),
  openSample: call<void>().taking(z.object({ system: z.string() })),
  openOwnSample: call<void>().taking(z.object({ file: gameFile })),
  /** With no index, main shows a file dialog. */
  openCampaign: call<void>().taking(z.object({ index: z.int().optional() })),
  closeCampaign: call<void>().taking(nothing),

  /** The rules validate the command itself. */
  run: call<void>().taking(z.custom<Command>()),
  undo: call<void>().taking(nothing),
  redo: call<void>().taking(nothing),
  stopWork: call<void>().taking(nothing),

  ...CHRONICLE_CALLS,
  ...LIBRARY_CALLS,
  ...NOTEBOOK_CALLS,
  ...SAFEKEEPING_CALLS,
  ...SCREEN_CALLS,
  ...SEAT_CALLS,
  ...WORKSHOP_CALLS,
};

export interface Events extends SafekeepingEvents, ScreenEvents, SeatEvents {
  opened: Snapshot | null;
  updated: Update;
  notice: Notice;
  /** Of long work. Null when it is done. */
  progress: { label: string; share: number; canStop?: boolean } | null;
  /** An item of the native menu was chosen: the name of one of the console's actions. */
  menu: string;
}

export type CallName = keyof typeof CALLS;
export type InputOf<Name extends CallName> = z.input<(typeof CALLS)[Name]['input']>;
export type OutputOf<Name extends CallName> = (typeof CALLS)[Name]['output'];

export type Handlers<Names extends CallName = CallName> = {
  [Name in Names]: (input: z.output<(typeof CALLS)[Name]['input']>) => OutputOf<Name> | Promise<OutputOf<Name>>;
};

/** What the console's preload exposes. */
export interface Bridge {
  call<Name extends CallName>(name: Name, input: InputOf<Name>): Promise<Result<OutputOf<Name>>>;
  on<Name extends keyof Events>(name: Name, listener: (event: Events[Name]) => void): () => void;
}
