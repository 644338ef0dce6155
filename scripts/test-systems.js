import { ensureDependencies } from './lib/dependencies.js';
import { nodeOnTestScreen } from './lib/display.js';
import { ensureElectron } from './lib/electron.js';
import { fail, IS_ROOT_USER, node, toolPath } from './lib/run.js';
import { passesUnderWine } from './systems/wine.js';

const [part, ...args] = process.argv.slice(2);
if (part && !['wine', 'samba'].includes(part))
  fail(`There is no part "${part}". There are: wine, samba.`);
if (process.platform !== 'linux' || process.arch !== 'x64') fail('These tests need Linux on x64.');
if (part !== 'wine' && !IS_ROOT_USER) {
  fail(`The Samba test runs a file server and mounts it, so it needs root. Run:
  sudo env "PATH=$PATH" npm run test:systems`);
}

ensureDependencies();
if (part !== 'samba' && !passesUnderWine(args)) fail('The unit tests failed under Wine.');
if (part !== 'wine') {
  node('scripts/build.js');
  ensureElectron();
  const playwright = toolPath('@playwright/test', 'playwright');
  await nodeOnTestScreen(playwright, 'test', '--config=e2e/systems', ...args);
}
