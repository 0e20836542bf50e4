// Launching the app with every sync of a file slowed, by `slow-sync.c`.
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { folder, launchApp, using } from './apps.js';

export const SYNC_MS = 18;

const timeOfSync = ({ electron }) =>
  electron.evaluate(
    (_electron, file) => {
      const began = performance.now();
      process.getBuiltinModule('node:fs').writeFileSync(file, 'synced', { flush: true });
      return performance.now() - began;
    },
    path.join(folder, 'synced'),
  );

/** Null where that cannot be done. */
export async function slowedLauncherOf(name) {
  const library = path.join(folder, 'slow-sync.so');
  const source = path.join(import.meta.dirname, 'slow-sync.c');
  const compile = () => spawnSync('cc', ['-shared', '-fPIC', `-DSYNC_MS=${SYNC_MS}`, '-o', library, source]);
  if (process.platform !== 'linux' || compile().status !== 0) return null;

  const launch = () => launchApp(name, { LD_PRELOAD: library });
  if ((await using(launch(), timeOfSync)) < SYNC_MS) throw new Error('The app’s syncs were not slowed.');
  return launch;
}
