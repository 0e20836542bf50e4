import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { folder, launchApp, using } from '../apps.js';
import { prepare } from '../campaigns.js';
import { medianOf } from '../timing.js';

/** The first letters are in every entry, and the last are in none. */
const SOUGHT = 'guard of zinc';
const KEY_GAP_MS = 300;

/** From the first use since a launch, with the Chronicle opened one key earlier. */
async function slowestKey(app) {
  await app.page.keyboard.press('ControlOrMeta+3');
  const times = [];
  for (let typed = 1; typed <= SOUGHT.length; typed++) {
    await sleep(KEY_GAP_MS);
    times.push(await app.timeOf('searchChronicle', { text: SOUGHT.slice(0, typed) }));
  }
  return Math.max(...times);
}

export async function search(report) {
  await prepare('long');
  report.row('Search 100,000 entries, the slowest key', await medianOf(() => using(launchApp('long'), slowestKey)), 50);
}

async function firstExport(app) {
  await app.pickInDialogs(path.join(folder, 'evening.md'));
  await sleep(KEY_GAP_MS);
  return app.timeOf('exportLog', { format: 'md', audience: 'gm' });
}

export async function exporting(report) {
  await prepare('evening');
  report.row('Export 2,000 entries as Markdown', await medianOf(() => using(launchApp('evening'), firstExport)), 200);
}
