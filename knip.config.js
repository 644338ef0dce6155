/** @type {import('knip').KnipConfig} */
export default {
  // What is started by its path, and so imported by nothing.
  entry: [
    'src/{main,preload}/index.ts',
    'src/main/*-process.ts',
    'src/renderer/main.ts',
    'scripts/fetch-electron.js',
    'bench/index.ts',
    'bench/empty-window/main.cjs',
    'bench/room/pupil.ts',
    'bench/school/make.ts',
    'scripts/capture/index.ts',
    'scripts/packaging/photograph-icon.js',
    'packaging/Icon.svelte',
    'e2e/*/playwright.config.ts',
  ],
  ignoreDependencies: [
    // A style sheet names their files.
    '@fontsource-variable/.*',
    // scripts/test.js runs it.
    'svelte-check',
  ],
  // The programs that it would list are the system's.
  exclude: ['binaries'],
};
