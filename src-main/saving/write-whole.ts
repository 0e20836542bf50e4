import { randomUUID } from 'node:crypto';
import { rename, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { getSystemErrorMessage } from 'node:util';
import { refuse } from '@shared/refusal';

/** The file appears complete or not at all, and one that it would replace is kept until then. */
export async function writeWhole(path: string, contents: string | AsyncIterable<string> | Uint8Array): Promise<void> {
  if (/\.spellwarden$/i.test(path)) refuse('That is the name of a campaign file. Give the export another.');
  const draft = join(dirname(path), `.${randomUUID()}.part`);
  try {
    await writeFile(draft, contents, { flush: true });
    await rename(draft, path);
  } catch (error) {
    // Where the draft could not be made, it cannot be looked for either.
    await rm(draft).catch(() => undefined);
    const { errno } = error as NodeJS.ErrnoException;
    if (errno === undefined) throw error;
    refuse(`${basename(path)} could not be saved: ${getSystemErrorMessage(errno)}. Nothing was written.`);
  }
}
