import { defineConfig } from '@playwright/test';

export default defineConfig({
  outputDir: '../../test-results/systems',
  reporter: 'list',
  forbidOnly: true,
  workers: 1,
  timeout: 600_000,
  // A client takes its time to find out that a server has gone, or is back.
  expect: { timeout: 60_000 },
});
