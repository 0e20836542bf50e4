// The system's open and save dialogs. Paths never leave this file.
import { randomUUID } from 'node:crypto';
import { readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { basename, extname } from 'node:path';
import { dialog, type BrowserWindow } from 'electron';
import { MAX_FILE_BYTES, TOO_LARGE } from '@shared/imports/batch';
import { Refusal, refuse } from '@shared/refusal';

export async function chooseFile(window: BrowserWindow): Promise<{ name: string; content: Uint8Array } | null> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    title: 'Import',
    properties: ['openFile'],
    filters: [
      { name: 'Spreadsheets, packs and notes', extensions: ['csv', 'tsv', 'xlsx', 'json', 'md', 'txt'] },
      { name: 'All files', extensions: ['*'] },
    ],
  });
  const [path] = filePaths;
  if (!path) return null;
  const { size } = await stat(path).catch(failing('The file could not be read'));
  if (size > MAX_FILE_BYTES) refuse(TOO_LARGE);
  return { name: basename(path), content: await readFile(path).catch(failing('The file could not be read')) };
}

/** Gives the name that it was saved under. A failure leaves no half-written file. */
export async function saveFile(window: BrowserWindow, name: string, text: () => string): Promise<string | null> {
  const extension = extname(name).slice(1);
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: name.replace(/[<>:"/\\|?*\p{Cc}]/gu, '_'),
    filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
  });
  if (canceled) return null;
  const partial = `${filePath}.${randomUUID().slice(0, 8)}.part`;
  await writeFile(partial, text())
    .then(() => rename(partial, filePath))
    .catch(failing('The file could not be saved'))
    .finally(() => rm(partial, { force: true }));
  return basename(filePath);
}

const failing =
  (what: string) =>
  (error: Error): never => {
    throw new Refusal(`${what}: ${error.message.replace(/^\w+: |, \w+ '.*$/g, '')}.`);
  };
