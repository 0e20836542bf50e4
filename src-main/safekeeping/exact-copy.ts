import { chmod, copyFile } from 'node:fs/promises';
import { FileTrouble } from '../campaign/file-trouble';
import { writeByDraft } from '../saving/drafts';
import type { DoChore } from '../working-copy/chores';

/** Byte for byte, so that a file of an older format stays one. It is read back before it takes its name. */
export function copyExactly(from: string, to: string, doChore: DoChore): Promise<void> {
  return writeByDraft(to, async (draft) => {
    await copyFile(from, draft);
    // The original may be read-only.
    await chmod(draft, 0o644);
    if (!(await doChore('isIntact', draft))) throw new FileTrouble('No copy could be made', 'damaged');
  });
}
