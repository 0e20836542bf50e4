import { setTimeout as sleep } from 'node:timers/promises';
import { launchApp, launchBare, using } from '../apps.js';
import { prepare } from '../campaigns.js';

/** The working sets of all its processes, in megabytes, once garbage is collected. */
async function memoryOf({ electron }) {
  for (const page of electron.windows()) await page.requestGC();
  await sleep(2000);
  const metrics = await electron.evaluate(({ app }) => app.getAppMetrics());
  return metrics.reduce((total, { memory }) => total + memory.workingSetSize, 0) / 1024;
}

export async function memory(report) {
  const bare = await using(launchBare(), async (app) => {
    await app.project();
    return memoryOf(app);
  });
  await prepare('worn');
  const [halfway, atLast] = await using(launchApp('worn'), async (app) => {
    await app.project();
    const play = () => app.repeat(5_000, { type: 'next' }).then(() => memoryOf(app));
    return [await play(), await play()];
  });
  report.yardstick('Bare, the memory of two windows', bare, 'MB');
  report.row('Memory with both windows, after 10,000 turns', atLast, bare * 1.4, '1.4 × bare', 'MB');
  report.row('The same, against 5,000 turns', atLast, halfway * 1.05, 'level, within 5%', 'MB');
}
