import { ensureDependencies } from './lib/dependencies.js';
import { node, toolPath } from './lib/run.js';

ensureDependencies();
node(toolPath('electron-vite'), 'build', '--logLevel', 'warn');
