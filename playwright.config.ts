import { register } from 'node:module';
import { defineConfig } from '@playwright/test';

register('./scripts/yaml-modules.js', import.meta.url);

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '*.spec.ts',
  // One more than a build machine has cores, since a test spends part of its time waiting.
  workers: 3,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  forbidOnly: true,
});
