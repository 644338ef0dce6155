import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

const testTimeout = 60_000;

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'node',
          include: ['{src,scripts,bench}/**/*.test.ts'],
          exclude: ['src/renderer/**'],
          // Loading the app afresh for each file took as long as all the tests.
          isolate: false,
          // Node calls its SQLite module experimental, in every worker.
          execArgv: ['--disable-warning=ExperimentalWarning'],
          hookTimeout: testTimeout,
          setupFiles: ['scripts/vitest-setup.ts'],
          testTimeout,
        },
      },
      {
        plugins: [svelte()],
        resolve: { conditions: ['browser'] },
        test: {
          name: 'page',
          include: ['src/renderer/**/*.test.ts'],
          environment: 'happy-dom',
          testTimeout,
        },
      },
    ],
  },
});
