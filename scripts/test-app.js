// Builds the app and drives it. The arguments are Playwright's.
import { ensureElectron } from './lib/electron.js';
import { node, toolPath } from './lib/run.js';

node('scripts/build.js');
ensureElectron();
node(toolPath('@playwright/test', 'playwright'), 'test', ...process.argv.slice(2));
