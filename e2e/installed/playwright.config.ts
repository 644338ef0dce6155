import { defineConfig } from '@playwright/test';

export default defineConfig({
  outputDir: '../../test-results/installed',
  reporter: 'list',
  forbidOnly: true,
  // A machine has one package database.
  workers: 1,
  timeout: 300_000,
  expect: { timeout: 20_000 },
});
