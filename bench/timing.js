import { setTimeout as sleep } from 'node:timers/promises';

const RUNS = 3;
const KEYS = 20;
const KEY_GAP_MS = 300;
const KEY_DOWN_MS = 80;

export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
export const median = (values) => quantile(values, 0.5);

export async function medianOf(measure, runs = RUNS) {
  const values = [];
  for (let run = 0; run < runs; run++) values.push(await measure());
  return median(values);
}

/** Notes the time of each key, and of the first paint after each move of the highlight, on a clock that windows share. */
function watch(page) {
  return page.evaluate(() => {
    const { document, MutationObserver, requestAnimationFrame } = globalThis;
    if (globalThis.times) return void Object.assign(globalThis.times, { keys: [], paints: [] });
    const times = (globalThis.times = { keys: [], paints: [] });
    globalThis.addEventListener(
      'keydown',
      ({ key, timeStamp }) => key.length === 1 && times.keys.push(performance.timeOrigin + timeStamp),
      true,
    );
    const afterPaint = new MessageChannel();
    afterPaint.port1.onmessage = () => times.paints.push(performance.timeOrigin + performance.now());
    new MutationObserver(() => requestAnimationFrame(() => afterPaint.port2.postMessage(null))).observe(document.body, {
      subtree: true,
      attributeFilter: ['aria-current'],
    });
  });
}

/** From a key to the next paint of each page: the median and the 95th percentile, each the median of three runs. */
export async function keyToPaint(key, ...pages) {
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    await Promise.all(pages.map(watch));
    for (let press = 0; press < KEYS; press++) {
      await pages[0].keyboard.press(key, { delay: KEY_DOWN_MS });
      await sleep(KEY_GAP_MS - KEY_DOWN_MS);
    }
    const times = await Promise.all(pages.map((page) => page.evaluate(() => globalThis.times)));
    // A key that moved nothing counts as never painted.
    runs.push(
      times.map(({ paints }) => times[0].keys.map((at) => (paints.find((paint) => paint > at) ?? Infinity) - at)),
    );
  }
  return pages.map((_, page) => ({
    median: median(runs.map((run) => median(run[page]))),
    p95: median(runs.map((run) => quantile(run[page], 0.95))),
  }));
}

export async function elapsed(action) {
  const began = performance.now();
  await action();
  return performance.now() - began;
}

/** The working sets of all its processes, in megabytes, once garbage is collected. */
export async function memoryOf({ electron }) {
  for (const page of electron.windows()) await page.requestGC();
  await sleep(2000);
  const metrics = await electron.evaluate(({ app }) => app.getAppMetrics());
  return metrics.reduce((total, { memory }) => total + memory.workingSetSize, 0) / 1024;
}
