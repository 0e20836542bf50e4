// Where campaign files go, and what they are called.
import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import path from 'node:path';
import { app } from 'electron';

export const EXTENSION = 'spellwarden';
export const FILE_FILTERS = [{ name: 'Spellwarden campaign', extensions: [EXTENSION] }];

/** With `--user-data-dir`, everything stays inside that folder. */
const isContained = () => app.commandLine.hasSwitch('user-data-dir');

export function campaignsFolder(): string {
  return isContained()
    ? path.join(app.getPath('userData'), 'Campaigns')
    : path.join(app.getPath('documents'), 'Spellwarden');
}

export const samplesFolder = (): string => path.join(app.getPath('userData'), 'Samples');

/** For the Dock and the jump list. */
export function addToRecentFiles(file: string): void {
  if (!isContained() && path.dirname(file) !== samplesFolder()) app.addRecentDocument(file);
}

export const backupsFolder = (): string => path.join(app.getPath('userData'), 'Backups');

/** A free path such as "Crypt (restored)": beside the file if that folder can be written to, or else with the other campaigns. */
export function pathBeside(file: string, remark: string): string {
  const { dir, name } = path.parse(file);
  const stem = [...name.replace(/ \((copy|restored)\)( \d+)?$/, '')].slice(0, 45).join('');
  return freePath(isWritable(dir) ? dir : campaignsFolder(), `${stem} (${remark})`);
}

function isWritable(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** A path in the folder that is not yet taken, under a name that every system's files can have. */
export function freePath(folder: string, name: string): string {
  const safe = name.replace(/[<>:"/\\|?*\p{Cc}]/gu, '_').replace(/^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)|^\./i, '_$&');
  const stem = [...safe].slice(0, 60).join('');
  mkdirSync(folder, { recursive: true });
  for (let copy = 1; ; copy++) {
    const file = path.join(folder, `${stem}${copy > 1 ? ` ${copy}` : ''}.${EXTENSION}`);
    if (!existsSync(file)) return file;
  }
}

export function campaignIn(args: readonly string[], workingFolder: string): string | undefined {
  const file = args.find((arg) => !arg.startsWith('-') && arg.toLowerCase().endsWith(`.${EXTENSION}`));
  return file && path.resolve(workingFolder, file);
}
