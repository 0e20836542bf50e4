// Where campaign files go, and what they are called.
import { existsSync, mkdirSync } from 'node:fs';
import path from 'node:path';
import { app } from 'electron';

export const EXTENSION = 'spellwarden';

/** With `--user-data-dir`, everything stays inside that folder. */
export function campaignsFolder(): string {
  const isContained = app.commandLine.hasSwitch('user-data-dir');
  return isContained
    ? path.join(app.getPath('userData'), 'Campaigns')
    : path.join(app.getPath('documents'), 'Spellwarden');
}

export const samplesFolder = (): string => path.join(app.getPath('userData'), 'Samples');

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
