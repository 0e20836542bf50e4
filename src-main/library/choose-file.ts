import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { getSystemErrorMessage } from 'node:util';
import { refuse } from '@shared/base/refusal';
import { MAX_FILE_BYTES, TOO_LARGE } from '@shared/library/intake/batch';
import type { Host } from '../host';
import { chooseImport } from '../saving/file-dialogs';

const IMPORTED = {
  name: 'Spreadsheets, packs, games and notes',
  extensions: ['csv', 'tsv', 'xlsx', 'json', 'yaml', 'yml', 'md', 'txt'],
};

/** Asks for a file to import. Its path goes no further. Null if the GM cancels. */
export async function chooseFile(host: Host, kind = IMPORTED): Promise<{ name: string; content: Uint8Array } | null> {
  const path = await chooseImport(host, [kind, { name: 'All files', extensions: ['*'] }]);
  if (!path) return null;
  const { size } = await stat(path).catch(unreadable);
  if (size > MAX_FILE_BYTES) refuse(TOO_LARGE);
  return { name: basename(path), content: await readFile(path).catch(unreadable) };
}

function unreadable({ errno = -1 }: NodeJS.ErrnoException): never {
  refuse(`The file could not be read: ${getSystemErrorMessage(errno)}.`);
}
