import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { folder, launchApp, using } from '../apps.js';
import { prepare } from '../campaigns.js';
import { pressing } from '../frames.js';
import { byTurns } from '../timing.js';

const SYNC_MS = 18;
const WHAT = `Next turn when every sync takes ${SYNC_MS} ms`;

const timeOfSync = ({ electron }) =>
  electron.evaluate(
    (_electron, file) => {
      const began = performance.now();
      process.getBuiltinModule('node:fs').writeFileSync(file, 'synced', { flush: true });
      return performance.now() - began;
    },
    path.join(folder, 'synced'),
  );

export async function syncs(report) {
  const library = path.join(folder, 'slow-sync.so');
  const source = path.join(import.meta.dirname, '..', 'slow-sync.c');
  const compile = () => spawnSync('cc', ['-shared', '-fPIC', `-DSYNC_MS=${SYNC_MS}`, '-o', library, source]);
  if (process.platform !== 'linux' || compile().status !== 0) return report.skip(WHAT, 'it needs Linux and cc');

  await prepare('usual');
  const launchSlowed = () => launchApp('usual', { LD_PRELOAD: library });
  if ((await using(launchSlowed(), timeOfSync)) < SYNC_MS) throw new Error('The app’s syncs were not slowed.');
  const { usual, slowed } = await byTurns({
    usual: pressing('n', () => launchApp('usual')),
    slowed: pressing('n', launchSlowed),
  });
  report.row(WHAT, slowed.median, usual.median + 2, 'without + 2 ms');
}
