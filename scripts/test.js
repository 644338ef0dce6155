import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { ensureDependencies } from './lib/dependencies.js';
import { fail, ROOT, toolPath } from './lib/run.js';

/** @type {{ name: string, output: string }[]} */
const failures = [];

/**
 * Several run at once, so what a piped one prints is held back to the end, and shown if it failed.
 * @param {string} name
 * @param {string[]} args
 * @param {'pipe' | 'inherit'} stdio
 * @returns {Promise<boolean>} Whether it passed.
 */
async function check(name, args, stdio) {
  const started = performance.now();
  const child = spawn(process.execPath, args, { cwd: ROOT, stdio });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (text) => (output += text));
  const [status] = await once(child, 'close');
  const seconds = Math.round((performance.now() - started) / 1000);
  console.log(`${status === 0 ? '✓' : '✘'} ${name} (${seconds} s)`);
  if (status !== 0) failures.push({ name, output });
  return status === 0;
}

ensureDependencies();

// The longest come first, so that no core is left idle at the end.
const waiting = Object.entries({
  types: [toolPath('svelte-check'), '--tsconfig', 'tsconfig.json', '--fail-on-warnings'],
  lint: [toolPath('eslint'), '--max-warnings=0'],
  format: [toolPath('prettier'), '--check', '.'],
  'unused code': [toolPath('knip')],
}).values();

async function checkWhatIsWaiting() {
  for (const [name, args] of waiting) await check(name, args, 'pipe');
}

/** Both need Electron, and two downloads into one folder would spoil each other. */
async function checkAppAndUnits() {
  if (!(await check('Electron', ['scripts/fetch-electron.js'], 'pipe'))) return;
  await Promise.all([
    // It often waits for a window, so it has no core of its own.
    check(
      'the app',
      ['scripts/test-app.js', '--project=quick', ...process.argv.slice(2)],
      'inherit',
    ),
    check('unit tests', ['scripts/test-unit.js'], 'pipe').then(checkWhatIsWaiting),
  ]);
}

const otherCores = Math.max(1, availableParallelism() - 1);
await Promise.all([checkAppAndUnits(), ...Array.from({ length: otherCores }, checkWhatIsWaiting)]);

for (const { name, output } of failures) if (output) console.log(`\n✘ ${name}\n${output}`);
if (failures.length > 0) fail(`Failed: ${failures.map(({ name }) => name).join(', ')}.`);
