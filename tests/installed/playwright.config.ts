import { defineConfig } from '@playwright/test';
import usual from '../../playwright.config';

// An install from git fetches the build tools and builds.
export default defineConfig(usual, { testDir: '.', timeout: 900_000 });
