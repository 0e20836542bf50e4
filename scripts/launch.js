// Starts the app, or a tool that needs it, with a real Electron and a display.
import { spawn } from 'node:child_process';
import path from 'node:path';
import { findElectron } from './electron-binary.js';
import { ELECTRON_PACKAGES, ensurePackages, VIRTUAL_DISPLAY_PACKAGES } from './linux-packages.js';

export const root = path.join(import.meta.dirname, '..');

// Chromium refuses to start its sandbox as root.
export const isRoot = process.getuid?.() === 0;

ensurePackages(ELECTRON_PACKAGES);
export const electron = findElectron();

/** This process then stands for the program: it hands on a request to stop, and ends with the same status. */
export function run([program, ...args], env = {}) {
  const options = { stdio: 'inherit', env: { ...process.env, ELECTRON_EXEC_PATH: electron.executable, ...env } };
  const child = spawn(program, args, options);
  process.on('SIGTERM', () => child.kill());
  child.on('exit', (status) => process.exit(status ?? 1));
}

export function onSomeDisplay(command) {
  if (process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY) return command;
  console.warn('There is no display. Using a virtual one.');
  ensurePackages(VIRTUAL_DISPLAY_PACKAGES);
  return ['xvfb-run', '-a', '-s', '-screen 0 3840x2160x24', ...command];
}

export function startApp(args, env) {
  run(onSomeDisplay([electron.executable, root, ...(isRoot ? ['--no-sandbox'] : []), ...args]), env);
}
