// The working copies that a crash or a power cut left behind.
import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { writeByDraft } from '../saving/drafts';
import type { DoChore } from './chores';
import { addressOf } from './outbox';
import { removeFolder, workingFileIn } from './working-copy';

/** A table that could not be saved into its own file. */
export interface Unsaved {
  file: string;
  trouble: Error;
  copyTo: (file: string) => Promise<void>;
}

/** Delivers each to its file, or else has it kept. One that `keep` does not vouch for stays until the next launch. */
export async function settleLeftovers(
  root: string,
  doChore: DoChore,
  keep: (unsaved: Unsaved) => Promise<boolean>,
): Promise<void> {
  async function settle(working: string): Promise<boolean> {
    const file = addressOf(working);
    if (!file) return true;
    try {
      await doChore('deliver', working, file, { id: 0, look: null }, Infinity);
      return true;
    } catch (error) {
      // Either it was copied from a damaged file, or the power failed before its first step was safe.
      if (!(await doChore('isIntact', working))) return true;
      const copyTo = (to: string) => writeByDraft(to, (draft) => doChore('snapshot', working, draft, 'whole'));
      return keep({ file, trouble: error as Error, copyTo });
    }
  }

  for (const name of existsSync(root) ? readdirSync(root) : []) {
    const folder = path.join(root, name);
    try {
      if (await settle(workingFileIn(folder))) await removeFolder(folder);
    } catch (error) {
      console.warn('A working copy could not be read, and is left for the next launch.', error);
    }
  }
}
