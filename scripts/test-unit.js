// Runs the unit tests on Electron's Node, which is what ships and has SQLite. The arguments are vitest's.
import { ensureDependencies } from './lib/dependencies.js';
import { ensureElectron } from './lib/electron.js';
import { run, toolPath } from './lib/run.js';

ensureDependencies();
const { program } = ensureElectron();
run(program, [toolPath('vitest'), 'run', ...process.argv.slice(2)], {
  env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
});
