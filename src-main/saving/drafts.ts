// A file appears complete or not at all: it is written under a draft's name beside its place, and then renamed.
import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { open, readdir, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import stubborn from 'stubborn-fs';
import { asFileTrouble } from '../campaign/file-trouble';

/** On Windows a virus scanner opens each new file, and a rename fails until it lets go. */
const SCANNER_PATIENCE_MS = 3000;

const DRAFT = /^\.[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\.part(-journal)?$/;

const underWay = new Set<string>();

/** Tells of the folders in which a crash would now leave a draft, so that the next launch can clear them. */
export const drafting = new EventEmitter<{ folders: [string[]] }>();
const announce = () => drafting.emit('folders', [...new Set([...underWay].map(dirname))]);

export async function syncFile(path: string): Promise<void> {
  // Windows syncs only what is open for writing.
  const handle = await open(path, 'r+');
  await handle.sync().finally(() => handle.close());
}

/** A file that it would replace is kept until the new one is safely on the disk. */
export async function writeByDraft(path: string, write: (draft: string) => unknown): Promise<void> {
  const draft = join(dirname(path), `.${randomUUID()}.part`);
  underWay.add(draft);
  announce();
  try {
    await write(draft);
    await syncFile(draft);
    await stubborn.retry.rename({ timeout: SCANNER_PATIENCE_MS })(draft, path);
  } catch (error) {
    throw asFileTrouble(error, `${basename(path)} could not be saved`);
  } finally {
    underWay.delete(draft);
    await clearDrafts(dirname(path));
    announce();
  }
}

/** Removes the drafts that nobody is writing. It is housework, so a folder that is out of reach is no fault. */
export async function clearDrafts(folder: string): Promise<void> {
  const names = await readdir(folder).catch(() => []);
  const drafts = names.filter((name) => DRAFT.test(name)).map((name) => join(folder, name));
  await Promise.allSettled(drafts.filter((draft) => !underWay.has(draft)).map((draft) => rm(draft, { maxRetries: 5 })));
}
