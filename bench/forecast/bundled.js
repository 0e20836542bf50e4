// Runs a script that imports the rules, bundled as the app bundles them, on Electron's own Node and with no window.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { build } from 'vite';
import { atBuild } from '../../scripts/at-build.js';
import { electron, root } from '../../scripts/launch.js';
import { yamlModules } from '../../scripts/yaml-modules.js';

export async function bundle(entry, outDir) {
  await build({
    configFile: false,
    logLevel: 'error',
    plugins: [yamlModules, atBuild],
    resolve: { alias: { '@shared': path.join(root, 'src-shared'), '@main': path.join(root, 'src-main') } },
    ssr: { noExternal: true },
    build: {
      ssr: entry,
      ssrEmitAssets: true,
      outDir,
      rollupOptions: { external: ['node:sqlite'], output: { format: 'cjs', entryFileNames: 'script.cjs' } },
    },
  });
  return path.join(outDir, 'script.cjs');
}

/** `work` is given a function that runs the script in a new process, and gives what it printed. */
export async function withBundled(entry, work) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'spellwarden-forecast-'));
  try {
    const script = await bundle(entry, folder);
    const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1', NODE_ENV: 'production', NODE_NO_WARNINGS: '1' };
    return await work((...args) => execFileSync(electron.executable, [script, ...args], { env, encoding: 'utf8' }));
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}
