import { z } from 'zod';
import { LIMITS } from '../base/limits';
import { call, nothing } from './call';

/** Both show a file dialog, and give null if it is cancelled. */
export const WORKSHOP_CALLS = {
  /** Gives its text, which may have mistakes. */
  openGameFile: call<string | null>().taking(nothing),
  /** Gives the saved file's name. A draft that is too large to play can still be saved. */
  exportGameFile: call<string | null>().taking(
    z.object({ name: z.string(), text: z.string().max(10 * LIMITS.gameFile) }),
  ),
};
