import { setTimeout as sleep } from 'node:timers/promises';

const RUNS = 3;
const KEYS = 20;
const KEY_GAP_MS = 300;
const KEY_DOWN_MS = 80;

const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
const median = (values) => quantile(values, 0.5);

/** Takes each named measurement by turns, so that a slow spell of the machine falls on all alike. Gives the medians. */
export async function byTurns(measures, runs = RUNS) {
  const results = Object.fromEntries(Object.keys(measures).map((name) => [name, []]));
  for (let run = 0; run < runs; run++) {
    for (const [name, measure] of Object.entries(measures)) results[name].push(await measure());
  }
  const mediansOf = (all) =>
    typeof all[0] === 'number'
      ? median(all)
      : Object.fromEntries(Object.keys(all[0]).map((key) => [key, median(all.map((one) => one[key]))]));
  return Object.fromEntries(Object.entries(results).map(([name, all]) => [name, mediansOf(all)]));
}

export const medianOf = async (measure, runs) => (await byTurns({ measure }, runs)).measure;

/** Notes the time of each key, and of the first paint after the highlight moves or the log grows, on a shared clock. */
function watch(page) {
  return page.evaluate(() => {
    const { document, MutationObserver, requestAnimationFrame } = globalThis;
    const isWatching = 'times' in globalThis;
    globalThis.times = { keys: [], highlight: [], log: [] };
    if (isWatching) return;
    const note = (what, time) => globalThis.times[what].push(performance.timeOrigin + time);
    globalThis.addEventListener('keydown', ({ key, timeStamp }) => key.length === 1 && note('keys', timeStamp), true);
    const afterPaint = new MessageChannel();
    afterPaint.port1.onmessage = ({ data }) => note(data, performance.now());
    new MutationObserver(() => requestAnimationFrame(() => afterPaint.port2.postMessage('highlight'))).observe(
      document.body,
      { subtree: true, attributeFilter: ['aria-current'] },
    );
    // The log changes at the start of a frame, which is the one that paints it.
    const log = document.querySelector('[role=log]');
    if (log)
      new MutationObserver(() => afterPaint.port2.postMessage('log')).observe(log, { subtree: true, childList: true });
  });
}

/** One run of keys. Gives the times from key to paint: the console's median and p95, its log's, and the players'. */
export async function keyToPaint(key, { page, players }) {
  await Promise.all([page, players].map(watch));
  for (let press = 0; press < KEYS; press++) {
    await page.keyboard.press(key, { delay: KEY_DOWN_MS });
    await sleep(KEY_GAP_MS - KEY_DOWN_MS);
  }
  const [own, theirs] = await Promise.all([page, players].map((one) => one.evaluate(() => globalThis.times)));
  // A key that moved nothing counts as never painted.
  const waits = (paints) => own.keys.map((at) => (paints.find((paint) => paint > at) ?? Infinity) - at);
  return {
    median: median(waits(own.highlight)),
    p95: quantile(waits(own.highlight), 0.95),
    log: median(waits(own.log)),
    players: median(waits(theirs.highlight)),
  };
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
