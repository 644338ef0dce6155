import { existsSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ensureElectron } from '../lib/electron.js';
import { FALLBACK } from '../lib/fallback-electron.js';
import { fail, MANIFEST, run } from '../lib/run.js';
import { ensureSystemPackages } from '../lib/system.js';
import { builderConfig, DIST } from './builder-config.js';
import { buildDeb } from './deb.js';

const FALLBACK_WARNING = `Built on the fallback Electron ${FALLBACK.electron}: for testing, not for release.`;

/** conda-forge's stand-ins for Electron's graphics libraries. They need more of conda to load. */
const CONDA_LIBRARY = /^lib(EGL|GLESv2)\.so/;

/** @param {string} runtime @returns {string} */
function versionOf(runtime) {
  const file = join(runtime, 'version');
  if (!existsSync(file)) fail(`${runtime} is not an unpacked Electron: it has no version file.`);
  return readFileSync(file, 'utf8').trim();
}

/**
 * electron-builder leaves a runtime that it did not download as it finds it.
 * @param {string} folder
 * @param {boolean} isFallback
 */
function removeUnusedFiles(folder, isFallback) {
  const libraries = isFallback ? readdirSync(folder).filter((f) => CONDA_LIBRARY.test(f)) : [];
  for (const file of ['version', 'resources/default_app.asar', ...libraries]) {
    rmSync(join(folder, file), { force: true });
  }
}

/**
 * electron-builder makes the app's folder, and the system's own tools wrap it: electron-builder's
 * .deb and .tar.gz targets download theirs from GitHub, so they would need a second route offline.
 * @param {(config: import('electron-builder').Configuration) => Promise<void>} runBuilder
 */
export async function packageForLinux(runBuilder) {
  ensureSystemPackages({ 'dpkg-deb': 'dpkg' });
  const { program, isFallback } = ensureElectron();
  const name = `roshambo-${MANIFEST.version}-linux-${process.arch}${isFallback ? '-fallback' : ''}`;
  const folder = join(DIST, name);

  let built = '';
  await runBuilder({
    ...builderConfig(),
    electronDist: dirname(program),
    electronVersion: versionOf(dirname(program)),
    afterPack: ({ appOutDir }) => void (built = appOutDir),
  });
  renameSync(built, folder);
  removeUnusedFiles(folder, isFallback);
  // Whatever the builder's umask was, every user must be able to run it.
  run('chmod', ['-R', 'u=rwX,go=rX', folder]);

  console.log('Compressing…');
  buildDeb(folder, `${folder}.deb`);
  run('tar', ['-czf', `${folder}.tar.gz`, '--owner=0', '--group=0', '-C', DIST, name]);
  if (isFallback) console.warn(FALLBACK_WARNING);
}
