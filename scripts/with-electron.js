// Runs one of the project's tasks with a real Electron: `node scripts/with-electron.js TASK [arguments]`.
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { findElectron } from './electron-binary.js';
import { ELECTRON_PACKAGES, ensurePackages, VIRTUAL_DISPLAY_PACKAGES } from './linux-packages.js';

const root = path.join(import.meta.dirname, '..');
const tool = (file) => path.join(root, 'node_modules', file);
const [task, ...args] = process.argv.slice(2);

ensurePackages(ELECTRON_PACKAGES);
const { executable } = findElectron();

function run([program, ...programArgs], env = {}) {
  const options = { stdio: 'inherit', env: { ...process.env, ELECTRON_EXEC_PATH: executable, ...env } };
  const result = spawnSync(program, programArgs, options);
  if (result.error) throw result.error;
  process.exit(result.status ?? 1);
}

function onSomeDisplay(command) {
  if (process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY) return command;
  console.warn('There is no display. Using a virtual one.');
  ensurePackages(VIRTUAL_DISPLAY_PACKAGES);
  return ['xvfb-run', '-a', '-s', '-screen 0 3840x2160x24', ...command];
}

// Chromium refuses to start its sandbox as root.
const isRoot = process.getuid?.() === 0;

const tasks = {
  start: () => run(onSomeDisplay([executable, root, ...(isRoot ? ['--no-sandbox'] : []), ...args])),
  dev: () =>
    run([process.execPath, tool('electron-vite/bin/electron-vite.js'), ...(isRoot ? ['--noSandbox'] : []), ...args]),
  // On Electron's own Node, which has `node:sqlite` where Node 20 does not, and the very SQLite that ships.
  vitest: () => run([executable, tool('vitest/vitest.mjs'), 'run', ...args], { ELECTRON_RUN_AS_NODE: '1' }),
  playwright: () => run(onSomeDisplay([process.execPath, tool('@playwright/test/cli.js'), 'test', ...args])),
};

if (!Object.hasOwn(tasks, task)) throw new Error(`Name one of these tasks: ${Object.keys(tasks).join(', ')}.`);
tasks[task]();
