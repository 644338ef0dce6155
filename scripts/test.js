import { ensureDependencies } from './lib/dependencies.js';
import { nodeOnTestScreen } from './lib/display.js';
import { ensureElectron } from './lib/electron.js';
import { node, toolPath } from './lib/run.js';

ensureDependencies();
node(toolPath('eslint'), '--max-warnings=0');
node(toolPath('prettier'), '--check', '.');
node(toolPath('typescript', 'tsc'));
node(toolPath('svelte-check'), '--fail-on-warnings');
node(toolPath('vitest'), 'run');
node('scripts/build.js');
ensureElectron();
nodeOnTestScreen(toolPath('@playwright/test', 'playwright'), 'test', ...process.argv.slice(2));
