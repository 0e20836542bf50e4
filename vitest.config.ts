import path from 'node:path';
import { defineConfig } from 'vitest/config';
import { yamlModules } from './scripts/yaml-modules.js';

export default defineConfig({
  plugins: [yamlModules],
  resolve: {
    alias: {
      '@shared': path.resolve('src-shared'),
      '@main': path.resolve('src-main'),
      '@ui': path.resolve('src-renderer/ui'),
    },
  },
  // The rules keep no state of their own, so the test files can share one set of loaded modules.
  test: {
    include: ['tests/**/*.test.ts'],
    isolate: false,
    experimental: { fsModuleCache: true },
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
