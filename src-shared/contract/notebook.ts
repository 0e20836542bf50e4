import { z } from 'zod';
import { LIMITS } from '../base/limits';
import { shortText } from '../base/schemas';
import type { NotesPreview } from '../features/notebook/vault';
import type { LibraryEntry } from '../kernel/library';
import { call, nothing } from './call';

export const NOTEBOOK_CALLS = {
  /** What a link to this target leads to. */
  entryLinked: call<LibraryEntry | null>().taking(z.object({ target: z.string().max(1000) })),
  /**
   * Begins an import, and gives those of the `others` that are pictures which a note embeds. The paths are within the
   * folder, and only name the pages: main reads no file by them.
   */
  readNotes: call<string[]>().taking(
    z.object({
      from: shortText,
      notes: z
        .array(z.object({ path: z.string().max(1000), bytes: z.instanceof(Uint8Array) }))
        .max(LIMITS.libraryEntries),
      others: z.array(z.string()),
    }),
  ),
  /** Takes the hash of each of those pictures that has been stored, by its path. */
  previewNotes: call<NotesPreview>().taking(z.object({ pictures: z.record(z.string(), z.hash('sha256')) })),
  /** Without `updates`, a page that is there already stays as it is. */
  acceptNotes: call<void>().taking(z.object({ updates: z.boolean() })),
  cancelNotes: call<void>().taking(nothing),
  /** Gives the name of the folder that it made, or null if the GM closed the dialog. */
  exportNotes: call<string | null>().taking(nothing),
};
