// A module called `*.at-build.ts` is run as the app is built, and only its default export, as data, goes into the app.
// That is how openly licensed game text comes from an npm package, and is converted, without being committed.
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { runnerImport } from 'vite';
import { parse } from 'yaml';
import { asModule, yamlModules } from './yaml-modules.js';

const exportOf = async (id) =>
  (await runnerImport(id, { plugins: [yamlModules], ssr: { noExternal: [/\.json$/] } })).module.default;

/** The JSON of each function's result. Main is built first, so the pages need not work it out again. */
const results = new Map();

export const atBuild = {
  name: 'at-build',
  enforce: 'pre',
  async load(id) {
    if (!id.endsWith('.at-build.ts')) return null;
    const exported = await exportOf(id);
    if (typeof exported !== 'function') return asModule(exported);
    // A function's result is a file beside main's script, which costs a launch nothing until it is called.
    const fileName = `${path.basename(path.dirname(id))}-${path.basename(id, '.at-build.ts')}.json`;
    results.set(id, JSON.stringify(exported()));
    this.emitFile({ type: 'asset', fileName, source: results.get(id) });
    return `import { readFileSync } from 'node:fs';
      import { basename, join } from 'node:path';
      const folder = basename(__dirname) === 'chunks' ? join(__dirname, '..') : __dirname;
      export default () => JSON.parse(readFileSync(join(folder, ${JSON.stringify(fileName)}), 'utf8'));`;
  },
};

/** A page or its worker can read no file, so there a function's result is in the script. */
export const atBuildForPages = {
  ...atBuild,
  async load(id) {
    if (!id.endsWith('.at-build.ts')) return null;
    const exported = results.has(id) ? undefined : await exportOf(id);
    if (exported && typeof exported !== 'function') return asModule(exported);
    return `export default () => JSON.parse(${JSON.stringify(results.get(id) ?? JSON.stringify(exported()))});`;
  },
};

/** The bundler lists the licences of the code that it bundles, and knows nothing of the games' own. */
export const gameCredits = {
  name: 'game-credits',
  async generateBundle() {
    const files = [...this.getModuleIds()].filter((id) => id.endsWith('.yaml')).sort();
    const games = await Promise.all(files.map(async (file) => parse(await readFile(file, 'utf8'))));
    const credits = games.flatMap(({ game, credit }) => (credit ? `## ${game}\n\n${credit}\n` : []));
    this.emitFile({ type: 'asset', fileName: 'game-credits.md', source: ['# Games\n', ...credits].join('\n') });
  },
};
