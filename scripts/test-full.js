import { ensureElectron } from './lib/electron.js';
import { node, toolPath } from './lib/run.js';

node('scripts/build.js');
ensureElectron();
const playwright = toolPath('@playwright/test', 'playwright');
node(playwright, 'test', '--project=full', ...process.argv.slice(2));
