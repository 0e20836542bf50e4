// The Chromium in which phones and TVs open the link.
import fs from 'node:fs';
import path from 'node:path';
import { chromium, test } from '@playwright/test';
import { onPath, PHONE_BROWSER, provide } from '../../scripts/linux-packages.js';

/** The same engine with no window, tabs or address bar around each page, which take longer to make than the page. */
const SHELL = 'chromium-headless-shell';

/** Why there is none here, or ''. */
export const obstacle = provide({ packages: [SHELL], programs: [SHELL] }) && provide(PHONE_BROWSER);

export const launchBrowser = () =>
  chromium.launch({ executablePath: onPath(SHELL) || onPath('chromium'), args: ['--disable-gpu'] });

/** Before its first launch. While it restarts, the app of another test would take the usual port from under it. */
export function giveOwnPort({ folder }) {
  const phones = { port: 7480 + test.info().parallelIndex };
  fs.mkdirSync(path.join(folder, 'data'));
  fs.writeFileSync(path.join(folder, 'data', 'memory.json'), JSON.stringify({ phones }));
}
