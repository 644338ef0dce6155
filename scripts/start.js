import { requireDisplay } from './lib/display.js';
import { ensureElectron, SANDBOX_ARGS } from './lib/electron.js';
import { node, ROOT, run } from './lib/run.js';

const args = process.argv.slice(2);
requireDisplay(args);
node('scripts/build.js');
// Relative paths in the arguments mean the folder where npm was called.
run(ensureElectron().program, [ROOT, ...SANDBOX_ARGS, ...args], { cwd: process.env.INIT_CWD });
