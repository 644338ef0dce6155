import { resolve } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type MainViteConfig } from 'electron-vite';
import type { Plugin } from 'vite';
import { manual } from './scripts/manual';
import * as channels from './src/shared/contract/channels';

// The targets are those of Electron 41, the oldest that the app runs on.
// CommonJS, because a sandboxed preload can be nothing else and the main process starts sooner.
const forNode = (): MainViteConfig => ({
  build: {
    target: 'node24',
    externalizeDeps: false,
    minify: true,
    rolldownOptions: { output: { format: 'cjs', entryFileNames: '[name].cjs' } },
  },
  // jsonc-parser's `main` is a UMD file, which can't be bundled.
  resolve: { mainFields: ['module', 'main'] },
});

/** Chromium's code cache otherwise holds only the functions that ran as a script was read. */
const compiledWhole: Plugin = {
  name: 'compiled-whole',
  generateBundle: {
    // V8 takes the hint only on the first line, and Vite puts a line of its own there.
    order: 'post',
    handler(_options, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === 'chunk') file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
    },
  },
};

/** One curly quote would have V8 decode the whole script, and keep it at two bytes a character. */
const startInAscii: Plugin = {
  name: 'start-in-ascii',
  generateBundle(_options, bundle) {
    const escaped = (unit: string): string =>
      `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
    for (const file of Object.values(bundle))
      if (file.type === 'chunk' && file.name === 'start')
        file.code = file.code.replace(/[\u0080-\uffff]/g, escaped);
  },
};

/** Puts the module's values in place of its code, which would bring every schema with it. */
const channelsAsValues: Plugin = {
  name: 'channels-as-values',
  load: {
    filter: { id: /shared\/contract\/channels\.ts$/ },
    handler: () =>
      Object.entries(channels)
        .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
        .join('\n'),
  },
};

export default defineConfig({
  main: { ...forNode(), plugins: [startInAscii] },
  preload: { ...forNode(), plugins: [channelsAsValues] },
  renderer: {
    plugins: [
      svelte({ configFile: resolve('svelte.config.js') }),
      manual,
      channelsAsValues,
      compiledWhole,
    ],
    // The content security policy allows no inline data.
    build: {
      target: 'chrome146',
      minify: true,
      assetsInlineLimit: 0,
      rolldownOptions: {
        // A slow computer would be told at each `npm start` that it is slow.
        checks: { bundlerTimings: false },
        // One script at the start: each further request costs time.
        output: { codeSplitting: { groups: [{ name: 'start', tags: ['$initial'] }] } },
      },
      modulePreload: { polyfill: false },
    },
  },
});
