/**
 * The packages that the app loads with `require` when it first needs them, which the bundler can't
 * see, and the files of each that an installer holds. package.json's `dependencies` bring them.
 */
export const UNBUNDLED = {
  'iconv-lite': ['package.json', '{lib,encodings}/**/*.{js,json}'],
  jschardet: ['package.json', 'build/index.cjs'],
  'safer-buffer': ['package.json', 'safer.js'],
};
