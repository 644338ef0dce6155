import { resolve } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type MainViteConfig } from 'electron-vite';

// The targets are those of Electron 41, the oldest that the app runs on.
// CommonJS, because a sandboxed preload can be nothing else and the main process starts sooner.
const forNode = (): MainViteConfig => ({
  build: {
    target: 'node24',
    externalizeDeps: false,
    rolldownOptions: { output: { format: 'cjs', entryFileNames: '[name].cjs' } },
  },
  // jsonc-parser's `main` is a UMD file, which can't be bundled.
  resolve: { mainFields: ['module', 'main'] },
});

export default defineConfig({
  main: forNode(),
  preload: forNode(),
  renderer: {
    plugins: [svelte({ configFile: resolve('svelte.config.js') })],
    // The content security policy allows no inline data.
    build: {
      target: 'chrome146',
      minify: true,
      assetsInlineLimit: 0,
      rolldownOptions: {
        // A slow computer would be told at each `npm start` that it is slow.
        checks: { bundlerTimings: false },
      },
      modulePreload: { polyfill: false },
    },
  },
});
