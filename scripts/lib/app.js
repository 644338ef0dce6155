import { spawn } from 'node:child_process';
import { ensureElectron, SANDBOX_ARGS } from './electron.js';
import { ROOT } from './run.js';

/**
 * Runs the built app, and ends with its exit code.
 * @param {string[]} args
 * @param {string} [cwd] What relative paths in the arguments start from.
 */
export function runApp(args, cwd) {
  const { program } = ensureElectron();
  const app = spawn(program, [ROOT, ...SANDBOX_ARGS, ...args], { cwd, stdio: 'inherit' });
  // Otherwise a service manager would stop this script and leave the window behind.
  process.on('SIGTERM', () => app.kill());
  app.on('exit', (code) => process.exit(code ?? 1));
}
