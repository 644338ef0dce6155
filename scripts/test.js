import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { ensureDependencies } from './lib/dependencies.js';
import { ensureElectron } from './lib/electron.js';
import { fail, node, ROOT, toolPath } from './lib/run.js';

/**
 * Holds back what a check prints unless it fails, because several run at once.
 * @param {string} name
 * @param {string[]} args
 * @returns {Promise<boolean>}
 */
async function passes(name, args) {
  const started = performance.now();
  const child = spawn(process.execPath, args, { cwd: ROOT });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  const [status] = await once(child, 'close');
  const seconds = Math.round((performance.now() - started) / 1000);
  console.log(status === 0 ? `✓ ${name} (${seconds} s)` : `✘ ${name}\n${output}`);
  return status === 0;
}

ensureDependencies();

// The longest come first, so that no core is left idle at the end.
const waiting = Object.entries({
  'unit tests': [toolPath('vitest'), 'run'],
  types: [toolPath('svelte-check'), '--tsconfig', 'tsconfig.json', '--fail-on-warnings'],
  lint: [toolPath('eslint'), '--max-warnings=0'],
  format: [toolPath('prettier'), '--check', '.'],
  build: ['scripts/build.js'],
  'unused code': [toolPath('knip')],
}).values();

/** @type {string[]} */
const failed = [];
await Promise.all(
  Array.from({ length: availableParallelism() }, async () => {
    for (const [name, args] of waiting) if (!(await passes(name, args))) failed.push(name);
  }),
);
if (failed.length > 0) fail(`Failed: ${failed.join(', ')}.`);

ensureElectron();
node(
  toolPath('@playwright/test', 'playwright'),
  'test',
  '--project=quick',
  ...process.argv.slice(2),
);
