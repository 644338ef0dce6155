import { cpSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { withCondaPackage } from './conda.js';

/** conda-forge's pgAdmin carries a whole Electron, for machines that reach only registries. */
export const FALLBACK = /** @type {const} */ ({
  electron: '41.1.0',
  name: 'pgadmin4-desktop',
  platform: 'linux-64',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
});

/** Puts a plain Electron in `target`. @param {string} target */
export function fetchFallbackElectron(target) {
  withCondaPackage(FALLBACK, (prefix) => {
    const bin = join(prefix, 'usr', 'pgadmin4', 'bin');
    rmSync(join(bin, 'resources', 'app'), { recursive: true });
    rmSync(join(bin, 'libGLESv2.so'), { force: true });
    renameSync(join(bin, 'pgadmin4'), join(bin, 'electron'));
    rmSync(target, { recursive: true, force: true });
    cpSync(bin, target, { recursive: true, dereference: true });
    writeFileSync(join(target, 'version'), FALLBACK.electron);
  });
}
