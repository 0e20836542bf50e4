import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { getSystemErrorMessage } from 'node:util';
import { dialog, type BrowserWindow } from 'electron';
import { MAX_FILE_BYTES, TOO_LARGE } from '@shared/imports/batch';
import { refuse } from '@shared/refusal';

/** Asks for a file to import. Its path goes no further. Null if the GM cancels. */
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
  const { size } = await stat(path).catch(unreadable);
  if (size > MAX_FILE_BYTES) refuse(TOO_LARGE);
  return { name: basename(path), content: await readFile(path).catch(unreadable) };
}

function unreadable({ errno = -1 }: NodeJS.ErrnoException): never {
  refuse(`The file could not be read: ${getSystemErrorMessage(errno)}.`);
}
