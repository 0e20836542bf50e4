// Runs one of the project's tasks with a real Electron: `node scripts/with-electron.js TASK [arguments]`.
import path from 'node:path';
import { electron, isRoot, onSomeDisplay, root, run, startApp } from './launch.js';
import { PHONE_SHELL, provide } from './linux-packages.js';

const [task, ...args] = process.argv.slice(2);
const node = process.execPath;
const tool = (file) => path.join(root, 'node_modules', file);
const unlessSet = (defaults) => ({ ...defaults, ...process.env });

// On Electron's own Node, which has `node:sqlite` where Node 20 does not, and the very SQLite that ships.
const vitest = (env) =>
  run([electron.executable, tool('vitest/vitest.mjs'), 'run', ...args], { ...env, ELECTRON_RUN_AS_NODE: '1' });

const playwright = (files, env) =>
  run(onSomeDisplay([node, tool('@playwright/test/cli.js'), 'test', ...files, ...args]), env);

// Installers need tools that are downloaded from where Electron is, so with the stand-in there is only a folder.
const fromStandIn = ({ executable, standInVersion }) =>
  standInVersion
    ? ['--dir', `-c.electronDist=${path.dirname(executable)}`, `-c.electronVersion=${standInVersion}`]
    : [];

const tasks = {
  start: () => startApp(args),
  dev: () => run([node, tool('electron-vite/bin/electron-vite.js'), ...(isRoot ? ['--noSandbox'] : []), ...args]),
  // The tests would fetch it themselves, but with both cores idle.
  tools: () => provide(PHONE_SHELL),
  vitest: () => vitest(),
  fuzz: () => vitest(unlessSet({ FUZZ_RUNS: '5000', RANDOM_RUNS: '50', PLAYS: '300' })),
  playwright: () => playwright([]),
  kills: () => playwright(['tests/e2e/kills.spec.ts'], unlessSet({ KILLS: '1000' })),
  pictures: () => playwright(['tests/e2e/pictures.spec.ts'], { SCREENSHOTS: 'docs/pictures' }),
  installed: () => playwright(['--config', 'tests/installed']),
  package: () => run([node, tool('electron-builder/cli.js'), '--publish', 'never', ...fromStandIn(electron), ...args]),
  bench: () => run(onSomeDisplay([node, path.join(root, 'bench', 'run.js'), ...args])),
};

if (!Object.hasOwn(tasks, task)) throw new Error(`Name one of these tasks: ${Object.keys(tasks).join(', ')}.`);
tasks[task]();
