import { writeFile } from 'node:fs/promises';
import { refuse } from '@shared/base/refusal';
import { writeByDraft } from './drafts';

/** Writes an export. */
export async function writeWhole(path: string, contents: string | AsyncIterable<string> | Uint8Array): Promise<void> {
  if (/\.spellwarden$/i.test(path)) refuse('That is the name of a campaign file. Give the export another.');
  await writeByDraft(path, (draft) => writeFile(draft, contents));
}
