// Where campaign files go, and what they are called.
import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmdirSync } from 'node:fs';
import path from 'node:path';
import { app } from 'electron';

export const EXTENSION = 'spellwarden';

/** With `--user-data-dir`, everything stays inside that folder. */
const isContained = () => app.commandLine.hasSwitch('user-data-dir');

/** Windows fails to name it when it has been moved to a drive or a OneDrive that is not there. */
export function documentsFolder(): string {
  try {
    return app.getPath('documents');
  } catch {
    return app.getPath('home');
  }
}

/** Among the app's own data if the documents are out of reach, or guarded against apps that Windows does not know. */
export function campaignsFolder(): string {
  const usual = isContained() ? null : path.join(documentsFolder(), 'Spellwarden');
  return usual && isWritable(existsSync(usual) ? usual : documentsFolder())
    ? usual
    : path.join(app.getPath('userData'), 'Campaigns');
}

export const samplesFolder = (): string => path.join(app.getPath('userData'), 'Samples');

/** For the Dock and the jump list. */
export function addToRecentFiles(file: string): void {
  if (!isContained() && path.dirname(file) !== samplesFolder()) app.addRecentDocument(file);
}

export const backupsFolder = (): string => path.join(app.getPath('userData'), 'Backups');

export const workingFolder = (): string => path.join(app.getPath('userData'), 'Working copies');

/** Whether two paths lead to one file, through links or in another letter case. */
export const isSameFile = (one: string, other: string): boolean =>
  one === other || (existsSync(one) && existsSync(other) && realpathSync.native(one) === realpathSync.native(other));

/** A free path such as "Crypt (restored)": beside the file if that folder can be written to, or else with the other campaigns. */
export function pathBeside(file: string, remark: string): string {
  const { dir, name } = path.parse(file);
  const stem = [...name.replace(/ \((copy|kept|restored|salvaged|to share)\)( \d+)?$/, '')].slice(0, 45).join('');
  return freePath(isWritable(dir) ? dir : campaignsFolder(), `${stem} (${remark})`);
}

/** By trying, since `access` does not look at Windows' permissions. */
function isWritable(folder: string): boolean {
  try {
    rmdirSync(mkdtempSync(path.join(folder, '.spellwarden-')));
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

export function campaignIn(args: readonly string[], currentFolder: string): string | undefined {
  const file = args.find((arg) => !arg.startsWith('-') && arg.toLowerCase().endsWith(`.${EXTENSION}`));
  return file && path.resolve(currentFolder, file);
}
