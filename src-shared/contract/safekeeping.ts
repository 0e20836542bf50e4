import { z } from 'zod';
import { call, nothing } from './call';

export const MOST_BACKUPS = 10;

export const OCCASIONS = {
  session: 'As a session began',
  closing: 'As the campaign was closed',
  migration: 'Before an upgrade',
  request: 'At your request',
};
export type Occasion = keyof typeof OCCASIONS;

export interface Backup {
  id: string;
  /** What the file was called, if it was made under another name or in another folder. */
  formerName: string | null;
  /** Real time, in milliseconds since 1970. */
  takenAt: number;
  occasion: Occasion;
  bytes: number;
}

/** What can be wrong with a campaign file. */
export type Fault =
  | 'full'
  | 'locked'
  | 'readOnly'
  | 'unreachable'
  | 'failing'
  | 'moved'
  | 'changed'
  | 'missing'
  | 'empty'
  | 'damaged'
  | 'foreign'
  | 'newer';

export interface Trouble {
  /**
   * A file that would not open, one that cannot be written, one that another program has written,
   * or one that could not be saved as it closed, so that its table was kept in a copy.
   */
  kind: 'unopened' | 'unsaved' | 'changed' | 'kept';
  fileName: string;
  copyName?: string;
  reason: string;
  fault: Fault | null;
}

/** The open campaign, or the file that there is trouble with. */
const subject = z.enum(['campaign', 'trouble']);
export type Subject = z.infer<typeof subject>;

export const SAFEKEEPING_CALLS = {
  /** Newest first. */
  backups: call<Backup[]>().taking(subject),
  backUp: call<void>().taking(nothing),
  /** Opens it as a new file beside the campaign. */
  restoreBackup: call<void>().taking(z.object({ of: subject, id: z.string() })),
  /** Gives the file's name, or null if the GM closed the dialog. A clean one has no past: it is made to share. */
  saveCopy: call<string | null>().taking(z.object({ isClean: z.boolean() })),

  trouble: call<Trouble | null>().taking(nothing),
  dismissTrouble: call<void>().taking(nothing),
  /** Opens the troubled file as it now is, or the copy that was kept. */
  reopen: call<void>().taking(nothing),
  /** Settles once the open file has every step, or is in trouble. */
  trySaving: call<void>().taking(nothing),
  goOnInCopy: call<void>().taking(z.object({ asksWhere: z.boolean() })),
  /** Opens what can be read of a damaged file, as a new one beside it. */
  salvage: call<void>().taking(nothing),
  /** Has main send what it had to say while no page was listening. */
  sendHeldNotice: call<void>().taking(nothing),
};

export interface SafekeepingEvents {
  troubled: undefined;
}
