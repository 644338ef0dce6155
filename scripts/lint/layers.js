// Who may import what. Paths are relative to src/, with forward slashes.
import { isBuiltin } from 'node:module';

/** The main process from the bottom up. A folder imports only from the rows before its own. */
const MAIN_LAYERS = [
  ['game'],
  ['analysis', 'code', 'platform'],
  ['store'],
  ['pupils'],
  ['upgrade'],
  ['settings'],
  ['kiosk'],
  ['room'],
  ['lessons'],
  ['players'],
  ['export', 'robots', 'knockout', 'bugs'],
  ['results'],
  ['app'],
  ['ipc', 'cli', 'electron'],
  ['index.ts', 'start.ts', 'room-process.ts'],
];
const PURE = ['game', 'analysis', 'code'];
/** These alone know Electron, and they may use each other. */
const EDGE = ['ipc', 'cli', 'electron', 'index.ts', 'start.ts', 'room-process.ts'];

const PARTS = ['ui', 'hands', 'input', 'theme'];
const FEATURES = [
  'play',
  'results',
  'lab',
  'code',
  'robots',
  'knockout',
  'teacher',
  'kiosk',
  'manual',
  'access',
];
const STORE = 'renderer/app/view-store.svelte.ts';
const BRIDGE = 'renderer/app/bridge.ts';
const CALLS = 'renderer/app/calls.ts';
const SCREEN = /^renderer\/(app\/|main\.ts$)|Screen\.svelte$/;

/** @param {string} path */
function placeOf(path) {
  const [process = '', folder = ''] = path.split('/');
  return { process, folder };
}

/** @param {string} folder */
const layerOf = (folder) => MAIN_LAYERS.findIndex((layer) => layer.includes(folder));

/** @param {string} own @param {string} other @returns {string | undefined} */
function faultInMain(own, other) {
  const unplaced = [own, other].find((folder) => layerOf(folder) < 0);
  if (unplaced) return `Give main/${unplaced} a layer in scripts/lint/layers.js.`;
  if (layerOf(other) < layerOf(own) || (EDGE.includes(own) && layerOf(other) === layerOf(own)))
    return undefined;
  return `main/${other} does not lie below main/${own}.`;
}

/** @param {string} from @param {string} to @returns {string | undefined} */
function faultInRenderer(from, to) {
  const [own, other] = [placeOf(from).folder, placeOf(to).folder];
  if (to === STORE && !SCREEN.test(from)) return 'Only screens read the store. Take props.';
  if (PARTS.includes(own) && (FEATURES.includes(other) || [BRIDGE, CALLS].includes(to)))
    return `renderer/${own} knows no feature and no bridge. Take props.`;
  if (to === BRIDGE) return 'Send a command or a query, with app/calls.ts.';
  if (FEATURES.includes(own) && FEATURES.includes(other) && to !== `renderer/${other}/index.ts`)
    return `Use renderer/${other} by what its index.ts exports.`;
  return undefined;
}

/**
 * Why one file must not import another, if it must not.
 * @param {string} from
 * @param {string} to
 * @returns {string | undefined}
 */
export function faultOfFileImport(from, to) {
  const [own, other] = [placeOf(from), placeOf(to)];
  if (other.process === 'shared') return undefined;
  if (own.process !== other.process) return `${own.process} must not import ${other.process}.`;
  if (own.folder === other.folder) return undefined;
  if (own.process === 'main') return faultInMain(own.folder, other.folder);
  return own.process === 'renderer' ? faultInRenderer(from, to) : undefined;
}

/**
 * Why a file must not import a package, if it must not.
 * @param {string} from
 * @param {string} name
 * @returns {string | undefined}
 */
export function faultOfPackageImport(from, name) {
  const { process, folder } = placeOf(from);
  const inMain = process === 'main';
  if (/^electron(\/|$)/.test(name) && process !== 'preload' && !(inMain && EDGE.includes(folder)))
    return `Only the preload and main/{${EDGE}} import Electron.`;
  if (isBuiltin(name) && (!inMain || PURE.includes(folder)))
    return `${inMain ? `main/${folder}` : process} runs without Node.`;
  return undefined;
}
