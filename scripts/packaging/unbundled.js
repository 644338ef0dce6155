/**
 * The packages that the app loads with `require` when it first needs them, which the bundler can't
 * see, and the files of each that an installer holds. Each is one of package.json's `dependencies`.
 */
export const UNBUNDLED = { jschardet: ['package.json', 'build/index.cjs'] };
