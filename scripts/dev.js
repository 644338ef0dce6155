import { ensureDependencies } from './lib/dependencies.js';
import { ensureElectron, SANDBOX_ARGS } from './lib/electron.js';
import { node, toolPath } from './lib/run.js';

const args = process.argv.slice(2);
ensureDependencies();
ensureElectron();
node(toolPath('electron-vite'), 'dev', '--watch', '--', ...SANDBOX_ARGS, ...args);
