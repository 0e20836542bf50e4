// The time from a key to the paint of all that it changes.
import { setTimeout as sleep } from 'node:timers/promises';
import { using } from './apps.js';
import { median, quantile } from './timing.js';

const KEYS = 20;
const KEY_GAP_MS = 300;
const KEY_DOWN_MS = 80;

/** From the launch to the first key. A GM takes at least this long to turn to the keyboard. */
const SETTLING_MS = 1000;

/** Notes the time of each key, and of each paint that follows any change to the page, on a clock that windows share. */
export function watch(page) {
  return page.evaluate(() => {
    const { document, MutationObserver, requestAnimationFrame, scheduler } = globalThis;
    const times = (globalThis.times = { keys: [], paints: [] });
    const note = (list, time) => list.push(performance.timeOrigin + time);
    globalThis.addEventListener(
      'keydown',
      ({ key, timeStamp }) => key.length === 1 && note(times.keys, timeStamp),
      true,
    );

    let isAwaitingPaint = false;
    function painted() {
      isAwaitingPaint = false;
      note(times.paints, performance.now());
    }
    // A forecast goes on refining its figures, which are no part of a turn.
    const isOfForecast = ({ target }) =>
      (target.closest ? target : target.parentElement)?.closest('[aria-label=Forecast]');
    new MutationObserver((changes) => {
      if (isAwaitingPaint || changes.every(isOfForecast)) return;
      isAwaitingPaint = true;
      // At this priority nothing comes between the frame and its note, so a later change is timed to a later paint.
      requestAnimationFrame(() => scheduler.postTask(painted, { priority: 'user-blocking' }));
    }).observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
  });
}

/** A key is timed to the last paint before the next key, so work that is put off still counts. */
function waitsFor(keys, paints) {
  return keys.map((at, press) => {
    const last = paints.findLast((paint) => paint > at && paint < (keys[press + 1] ?? Infinity));
    return (last ?? Infinity) - at;
  });
}

/** Gives the console's times, and the second page's median lag. Several keys are pressed by turns. */
export async function keyToPaint(pages, ...chords) {
  for (let press = 0; press < KEYS; press++) {
    await pages[0].keyboard.press(chords[press % chords.length], { delay: KEY_DOWN_MS });
    await sleep(KEY_GAP_MS - KEY_DOWN_MS);
  }
  const [gm, players] = await Promise.all(pages.map((page) => page.evaluate(() => globalThis.times)));
  const keys = gm.keys.slice(-KEYS);
  const waits = waitsFor(keys, gm.paints);
  const lags = waitsFor(keys, players.paints).map((wait, press) => wait - waits[press]);
  return { first: waits[0], median: median(waits), p95: quantile(waits, 0.95), lag: median(lags) };
}

/** One run with both windows open, in an app of its own, so that its first key is the first since a launch. */
export const turning =
  (launch, { thenUndo = false, first = () => undefined } = {}) =>
  () =>
    using(launch(), async (app) => {
      const pages = [app.page, await app.project()];
      // The notice that projecting raises would otherwise go in the middle of the run, and be timed as part of a turn.
      for (const notice of await app.page.getByRole('button', { name: 'Dismiss', exact: true }).all())
        await notice.click();
      await first(app);
      await sleep(SETTLING_MS);
      await Promise.all(pages.map(watch));
      const turns = await keyToPaint(pages, 'n');
      return thenUndo ? { ...turns, undo: (await keyToPaint(pages, 'ControlOrMeta+z')).median } : turns;
    });
