// The players' page is built apart from the console, for the browsers that TVs have. The projector's window shows the same files.
import path from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { build } from 'vite';
import { builtInsFor } from './built-ins.js';
import { olderStyles } from './styles.js';

const BROWSERS = ['chrome87', 'safari14'];

const olderBuiltIns = { name: 'older-built-ins', renderChunk: (code) => builtInsFor(code) + code };

/** A plugin for the console's build, which adds the page to its folder. */
export const playersPage = ({ root, resolve, plugins }) => ({
  name: 'players-page',
  async writeBundle({ dir }) {
    await build({
      configFile: false,
      logLevel: 'warn',
      base: './',
      root,
      resolve,
      plugins: [svelte({ configFile: false }), olderBuiltIns, ...plugins],
      css: { postcss: { plugins: [olderStyles(path.join(root, 'ui', 'tokens.css'))] } },
      build: {
        outDir: dir,
        emptyOutDir: false,
        target: ['es2020', ...BROWSERS],
        cssTarget: BROWSERS,
        modulePreload: { polyfill: false },
        assetsInlineLimit: 0,
        reportCompressedSize: false,
        rollupOptions: {
          checks: { bundlerTimings: false },
          input: { player: path.join(root, 'player', 'index.html') },
        },
      },
    });
  },
});
