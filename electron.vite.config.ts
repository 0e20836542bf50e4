import path from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';
import type { Plugin } from 'vite';
import { atBuild, atBuildForPages, gameCredits } from './scripts/at-build.js';
import { playersPage } from './scripts/older-browsers/players-page.js';
import { yamlModules } from './scripts/yaml-modules.js';

const here = (file: string) => path.resolve(import.meta.dirname, file);
const resolve = { alias: { '@shared': here('src-shared'), '@ui': here('src-renderer/ui') } };
// The notices of the bundled libraries and fonts must travel with them.
const license = { fileName: 'licenses.md' };

/** With this as its very first line, V8 keeps all of a script's functions in its cache, and a launch compiles none. */
const compiledWhole: Plugin = {
  name: 'compiled-whole',
  generateBundle: {
    order: 'post',
    handler(_options, files) {
      for (const file of Object.values(files))
        if (file.type === 'chunk') file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
    },
  },
};

export default defineConfig({
  main: {
    resolve,
    plugins: [yamlModules, atBuild, gameCredits],
    build: {
      license,
      rollupOptions: {
        input: { index: here('src-main/index.ts') },
        external: ['node:sqlite'],
        // As an ES module it starts more slowly: importing `node:http` would load all of Node's fetch.
        output: { format: 'cjs', strict: true },
      },
    },
  },
  // A sandboxed preload must be one CommonJS file, so the two share no code.
  preload: {
    resolve,
    build: {
      rollupOptions: {
        input: { console: here('src-main/preload/console.ts'), player: here('src-main/preload/player.ts') },
        output: { format: 'cjs' },
      },
    },
  },
  renderer: {
    root: here('src-renderer'),
    resolve,
    plugins: [
      svelte({ configFile: false }),
      yamlModules,
      atBuildForPages,
      compiledWhole,
      playersPage({ root: here('src-renderer'), resolve, plugins: [compiledWhole] }),
    ],
    worker: { plugins: () => [yamlModules, atBuildForPages], rollupOptions: { checks: { bundlerTimings: false } } },
    build: {
      license,
      minify: true,
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 2000,
      reportCompressedSize: false,
      rollupOptions: {
        checks: { bundlerTimings: false },
        input: { console: here('src-renderer/console/index.html') },
      },
    },
  },
});
