import { node } from './run.js';
import { startScreen } from './screen.js';

/**
 * Runs a Node script that drives windows, on Linux on a screen of its own, and ends with it.
 * @param {string} script
 * @param {string[]} args
 */
export async function nodeOnTestScreen(script, ...args) {
  if (process.platform === 'linux') {
    const { env, stop } = await startScreen('1920x1200');
    Object.assign(process.env, env);
    process.on('exit', stop);
  }
  node(script, ...args);
  process.exit();
}
