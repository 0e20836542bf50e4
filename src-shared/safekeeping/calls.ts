import { z } from 'zod';
import { call, nothing } from '../call';

export const MOST_BACKUPS = 10;

export const OCCASIONS = {
  session: 'As a session began',
  closing: 'As the campaign was closed',
  migration: 'Before an upgrade',
  request: 'At your request',
};
export type Occasion = keyof typeof OCCASIONS;

export interface Backup {
  /** Counts up, whatever the computer's clock does. */
  serial: number;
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
  /** A file that would not open, one that could not be written, or one that another program has written. */
  kind: 'unopened' | 'unsaved' | 'changed';
  fileName: string;
  reason: string;
}

export interface DiagnosedTrouble extends Trouble {
  /** Null for a file that would not open. */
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
  restoreBackup: call<void>().taking(z.object({ of: subject, serial: z.int() })),
  /** Gives the file's name, or null if the GM closed the dialog. */
  saveCopy: call<string | null>().taking(nothing),

  trouble: call<DiagnosedTrouble | null>().taking(nothing),
  dismissTrouble: call<void>().taking(nothing),
  /** Opens the troubled file as it now is. */
  reopen: call<void>().taking(nothing),
  /** Ends the trouble if the open file can be written again. */
  trySaving: call<void>().taking(nothing),
  goOnInCopy: call<void>().taking(z.object({ asksWhere: z.boolean() })),
  /** Has main send what it had to say while no page was listening. */
  sendHeldNotice: call<void>().taking(nothing),
};

export interface SafekeepingEvents {
  troubled: undefined;
}
