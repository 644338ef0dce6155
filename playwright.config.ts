import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { takeWorkersScreen } from './e2e/screens';

const onLinux = process.platform === 'linux';

const LONG = '**/*.full.spec.ts';
// The installed program and the share have runs of their own. Real key presses need X11.
const NOT_HERE = ['**/e2e/installed/**', '**/e2e/systems/**', ...(onLinux ? [] : ['**/*.linux.*'])];

// Every worker reads this file as it starts.
takeWorkersScreen();

export default defineConfig({
  testDir: 'e2e',
  projects: [
    { name: 'quick', testIgnore: [...NOT_HERE, LONG] },
    { name: 'full', testIgnore: NOT_HERE, testMatch: LONG },
  ],
  globalSetup: onLinux ? './e2e/screens.ts' : undefined,
  // One more than there are cores, because some tests mostly wait. Other systems have one screen.
  workers: onLinux ? Math.min(availableParallelism() + 1, 6) : 1,
  fullyParallel: true,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  reporter: 'list',
});
