// The forecast as the GM meets it: how soon a figure shows, and what it costs a turn at the table.
import { setTimeout as sleep } from 'node:timers/promises';
import { launchApp, launchBare, using } from '../apps.js';
import { prepare } from '../campaigns.js';
import { turning } from '../frames.js';
import { byTurns } from '../timing.js';

const GAMES = ['fifth-edition', 'spell-dice', 'thedastria', 'mistrunner', 'arylon'];
const SETTLING_MS = 1000;
/** A quick typist's. */
const LETTER_GAP_MS = 150;

/** From the key to the paint of a chance of winning. */
async function keyToFigure(page, key) {
  await page.evaluate(() => {
    const { document, MutationObserver, requestAnimationFrame, scheduler } = globalThis;
    globalThis.figure = new Promise((resolve) => {
      let pressedAt;
      globalThis.addEventListener('keydown', ({ timeStamp }) => (pressedAt ??= timeStamp), true);
      const painted = () => resolve(performance.now() - pressedAt);
      new MutationObserver((_, observer) => {
        if (!document.querySelector('[aria-label=Forecast]')?.textContent.includes('Party wins')) return;
        observer.disconnect();
        requestAnimationFrame(() => scheduler.postTask(painted, { priority: 'user-blocking' }));
      }).observe(document.body, { subtree: true, childList: true });
    });
  });
  await page.keyboard.press(key);
  await page.getByText(/Party wins \d/).waitFor();
  return page.evaluate(() => globalThis.figure);
}

async function typed({ page }) {
  await page.keyboard.press('ControlOrMeta+K');
  await page.keyboard.type('forecast', { delay: LETTER_GAP_MS });
  return keyToFigure(page, 'Enter');
}

const firstUse = (game, measure) => () =>
  using(launchApp(game), async (app) => {
    await sleep(SETTLING_MS);
    return measure(app);
  });

async function openForecast({ page }) {
  await page.keyboard.press('j');
  await page.getByText(/Party wins \d/).waitFor();
}

export async function forecasting(report) {
  await prepare('contested', ...GAMES);
  const { bare, quiet, playing, unwarned, ...figures } = await byTurns({
    ...Object.fromEntries(GAMES.map((game) => [game, firstUse(game, typed)])),
    unwarned: firstUse(GAMES[0], ({ page }) => keyToFigure(page, 'j')),
    bare: turning(launchBare),
    quiet: turning(() => launchApp('contested')),
    playing: turning(() => launchApp('contested'), { first: openForecast }),
  });
  for (const game of GAMES) report.row(`A forecast’s first figure on screen, typed: ${game}`, figures[game], 300);
  report.row('The same by its key, with nothing loaded yet', unwarned, 300);
  report.yardstick('Next turn in a fight of 10 against 10', quiet.median);
  report.yardstick('The same, 95th percentile', quiet.p95);
  report.row('Next turn while a forecast runs', playing.median, bare.median + 10, 'bare + 10 ms');
  report.row('The same, 95th percentile', playing.p95, bare.median + 20, 'bare + 20 ms');
}
