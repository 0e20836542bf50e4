import { setTimeout as sleep } from 'node:timers/promises';
import { launchApp, using } from '../apps.js';
import { GAMES, prepare } from '../campaigns.js';
import { medianOf } from '../timing.js';

const SOUGHT = 'dragon';
const KEY_GAP_MS = 300;

/** The game with the most creatures, and how many those are. */
const largest = () =>
  using(launchApp('bestiaries'), async (app) => {
    const counts = [];
    for (const system of GAMES) {
      await app.call('openSample', { system });
      counts.push([system, await app.call('libraryCount', { kind: 'creature' })]);
    }
    return counts.reduce((one, other) => (other[1] > one[1] ? other : one));
  });

async function slowestKey(app) {
  const times = [];
  for (let typed = 1; typed <= SOUGHT.length; typed++) {
    await sleep(KEY_GAP_MS);
    // One page, as the library's list asks for.
    times.push(await app.timeOf('library', { kind: 'creature', text: SOUGHT.slice(0, typed), limit: 40 }));
  }
  return Math.max(...times);
}

export async function bestiary(report) {
  const [game, count] = await largest();
  await prepare(game);
  const slowest = await medianOf(() => using(launchApp(game), slowestKey));
  report.row(`Search the largest bestiary, of ${count}, the slowest key`, slowest, 16);
}
