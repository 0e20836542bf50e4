// The Chromium in which phones and TVs open the link.
import { chromium } from '@playwright/test';
import { onPath, PHONE_BROWSER, provide } from '../../scripts/linux-packages.js';

/** The same engine with no window, tabs or address bar around each page, which take longer to make than the page. */
const SHELL = 'chromium-headless-shell';

/** Why there is none here, or ''. */
export const obstacle = provide({ packages: [SHELL], programs: [SHELL] }) && provide(PHONE_BROWSER);

export const launchBrowser = () =>
  chromium.launch({ executablePath: onPath(SHELL) || onPath('chromium'), args: ['--disable-gpu'] });
