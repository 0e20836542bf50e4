// The workshop's own way in and out: a game file as plain text.
import { basename } from 'node:path';
import { Readable } from 'node:stream';
import { LIMITS } from '@shared/base/limits';
import { refuse } from '@shared/base/refusal';
import type { Handlers } from '@shared/contract/contract';
import type { WORKSHOP_CALLS } from '@shared/contract/workshop';
import { asFileName } from '@shared/features/exports/file-name';
import type { Host } from '../host';
import { chooseSavePath } from '../saving/file-dialogs';
import { writeWhole } from '../saving/write-whole';
import { chooseFile } from './choose-file';

export const gameFileHandlers = (host: Host): Handlers<keyof typeof WORKSHOP_CALLS> => ({
  async openGameFile() {
    const file = await chooseFile(host, { name: 'Game files', extensions: ['yaml', 'yml', 'txt'] });
    if (!file) return null;
    const tooLarge = `A game file can have at most ${LIMITS.gameFile / 1e6} MB.`;
    // UTF-16 takes two bytes for each character.
    if (file.content.length > 2 * LIMITS.gameFile) refuse(tooLarge);
    const { decode, isText, plainText } = await import('./text-file');
    const { text } = decode(file.content);
    if (!isText(text)) refuse(`${file.name} is not a game file: it is not text.`);
    return text.length > LIMITS.gameFile ? refuse(tooLarge) : plainText(text);
  },
  async exportGameFile({ name, text }) {
    const path = await chooseSavePath(host, asFileName(name), 'yaml');
    if (path) await writeWhole(path, Readable.from([text]));
    return path && basename(path);
  },
});
