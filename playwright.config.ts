import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'e2e',
  // The installed program has a run of its own. Real key presses need X11.
  testIgnore: ['**/installed/**', ...(process.platform === 'linux' ? [] : ['**/*.linux.spec.ts'])],
  globalSetup: './e2e/window-manager.ts',
  // Windows on one screen would take the keyboard from each other.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 10_000 },
  forbidOnly: true,
  reporter: 'list',
});
