// The longest that the console ignores keys, while it takes the largest inputs that the limits allow.
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { folder, launchApp, using } from '../apps.js';
import { medianOf } from '../timing.js';

const NOTE_LETTERS = 100_000;
/** The library's limit, less room for what a new campaign has in it. */
const IMPORTED_ROWS = 49_900;
const WAITING_MS = 3000;
const AFTERMATH_MS = 1000;

/** A key needs the page and main, so the page keeps calling main. Gives the longest gap between two answers. */
async function longestStall({ page }, work) {
  await page.evaluate(() => {
    globalThis.longestGap = 0;
    void (async () => {
      for (let last = performance.now(); ; last = performance.now()) {
        await new Promise((resolve) => setTimeout(resolve, 10));
        await globalThis.spellwarden.call('screenStatus');
        globalThis.longestGap = Math.max(globalThis.longestGap, performance.now() - last);
      }
    })();
  });
  await work();
  await sleep(AFTERMATH_MS);
  return page.evaluate(() => globalThis.longestGap);
}

function longNote(app) {
  const text = 'The bridge is out. '.repeat(NOTE_LETTERS).slice(0, NOTE_LETTERS - 3) + 'end';
  return longestStall(app, async () => {
    await app.page.keyboard.press('l');
    await app.page.locator('textarea:focus').waitFor();
    await app.page.keyboard.insertText(text);
    await app.page.keyboard.press('Enter');
    await app.page.locator('[role=log] .note').waitFor();
  });
}

async function bigImport(app) {
  const file = path.join(folder, 'creatures.csv');
  const rows = Array.from({ length: IMPORTED_ROWS }, (_, at) => `Rat ${at},3`);
  fs.writeFileSync(file, ['Name,HP', ...rows].join('\n'));
  await app.pickInDialogs(file);
  return longestStall(app, async () => {
    await app.enter('import');
    await app.page.locator('button', { hasText: `Import ${IMPORTED_ROWS.toLocaleString('en')}` }).click();
    const progress = app.page.locator('[role=progressbar][aria-label=Importing]');
    await progress.waitFor();
    await progress.waitFor({ state: 'detached', timeout: 300_000 });
  });
}

async function longWait(app) {
  for (const line of ['add Golem', 'effect Bleeding on Golem', 'effect Burning on Golem']) {
    await app.enter(line);
    await app.page.waitForFunction(() => globalThis.document.querySelector('[role=combobox]').value === '');
  }
  return longestStall(app, async () => {
    await app.enter('wait 100 years');
    await app.page.locator('button', { hasText: 'Finish with defaults' }).click();
    await sleep(WAITING_MS);
  });
}

let campaigns = 0;

const stallOf = (what, measure) => async (report) => {
  const inNewCampaign = () =>
    using(launchApp(`stall-${++campaigns}`), async (app) => {
      await sleep(AFTERMATH_MS);
      return measure(app);
    });
  report.row(`The longest stall in ${what}`, await medianOf(inNewCampaign), 250);
};

export const note = stallOf('a note of 100,000 letters', longNote);
export const importing = stallOf('an import that fills the library', bigImport);
export const wait = stallOf('a wait of 100 years', longWait);
