// What stops a first run on somebody else's computer. It imports nothing, so any Node can load it.

/**
 * The build and Electron's downloader need `require` of an ES module: Node 20.19 and 22.12 have it.
 * @param {string} version
 * @returns {string | undefined}
 */
export function adviceOnNode(version) {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))
    return undefined;
  return `Roshambo needs Node 22.12 or later (or 20.19), and this is ${version}. Get it from nodejs.org.`;
}

/**
 * Electron's downloader ignores a proxy unless it is told to use it, and never reads npm's.
 * @param {NodeJS.ProcessEnv} env
 * @returns {NodeJS.ProcessEnv}
 */
export function proxyForDownload(env) {
  const proxy =
    env.https_proxy ||
    env.HTTPS_PROXY ||
    env.npm_config_https_proxy ||
    env.npm_config_proxy ||
    env.http_proxy ||
    env.HTTP_PROXY;
  return proxy ? { ELECTRON_GET_USE_PROXY: 'true', HTTPS_PROXY: proxy } : {};
}

const APP_FLAGS = `game opponent rounds rules seed data-dir kiosk config export-csv csv-separator
  class-folder set-up-room backup import league language reset-pin`.split(/\s+/);

/**
 * PowerShell swallows the `--` of `npm start -- --kiosk`, and npm then keeps the flags as settings
 * of its own. Their values can't be matched up again, and a kiosk must not start unlocked.
 * @param {NodeJS.ProcessEnv} env
 * @returns {string | undefined}
 */
export function adviceOnLostFlags(env) {
  const lost = APP_FLAGS.filter((name) => `npm_config_${name.replace(/-/g, '_')}` in env);
  if (lost.length === 0) return undefined;
  return `npm kept --${lost.join(' and --')} for itself. Put -- before the flags; in PowerShell, write npm.cmd for npm.`;
}
