import { fail, node, run } from './run.js';
import { ensureSystemPackages } from './system.js';

const FLAGS_WITHOUT_WINDOW = /^(-h|--help|--version|--export-csv|--reset-pin)(=|$)/;

/** @param {string[]} args The app's arguments; some of them need no window. */
export function requireDisplay(args) {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  if (process.platform !== 'linux' || DISPLAY || WAYLAND_DISPLAY) return;
  if (args.some((arg) => FLAGS_WITHOUT_WINDOW.test(arg))) return;
  fail('Roshambo needs a display, and there is none. Start it from a desktop session.');
}

/**
 * Runs a Node script that drives windows. On Linux it always gets a screen of its own, so that
 * the real key presses of the tests never land on somebody's desktop.
 * @param {string} script
 * @param {string[]} args
 */
export function nodeOnTestScreen(script, ...args) {
  if (process.platform !== 'linux') return node(script, ...args);
  ensureSystemPackages({
    'xvfb-run': 'xvfb',
    xauth: 'xauth',
    openbox: 'openbox',
    xdotool: 'xdotool',
  });
  const env = { ...process.env, WAYLAND_DISPLAY: undefined, XDG_SESSION_TYPE: 'x11' };
  const screen = ['--auto-servernum', '--server-args=-screen 0 1920x1200x24'];
  run('xvfb-run', [...screen, process.execPath, script, ...args], { env });
}
