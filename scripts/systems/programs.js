// The programs that Debian lacks, kept from one run to the next.
import { cpSync, existsSync, renameSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join } from 'node:path';
import { withCondaPackage } from '../lib/conda.js';
import { fail } from '../lib/run.js';
import { hasProgram } from '../lib/system.js';

export const CACHE = join(
  process.env.XDG_CACHE_HOME || join(homedir(), '.cache'),
  'roshambo-tests',
);

/**
 * @param {import('../lib/conda.js').PinnedBuild} build
 * @param {string} file The program's path within the package.
 * @returns {string}
 */
function programFrom(build, file) {
  const folder = join(CACHE, `${build.name}-${build.sha256.slice(0, 16)}`);
  if (!existsSync(folder)) {
    if (!hasProgram('micromamba')) fail(`Install micromamba, to fetch ${file} from conda-forge.`);
    console.error(`Fetching ${basename(file)}…`);
    withCondaPackage(build, (prefix) => cpSync(prefix, `${folder}.part`, { recursive: true }));
    renameSync(`${folder}.part`, folder);
  }
  return join(folder, file);
}

/** Node 22.22.2 for Windows, with its npm beside it. */
export function windowsNode() {
  const sha256 = 'cfc634e30f0a8346eff67d9f49590c41d906907bb0cf34b8ef92a28b65c7c72a';
  return programFrom({ name: 'nodejs', platform: 'win-64', sha256 }, 'node.exe');
}

/** rclone 1.73.3. */
export function rclone() {
  const sha256 = '62d4238a154f04d6c925a80912dc4c7622e7366c8395f6ed819466c99c778dd1';
  return programFrom({ name: 'rclone', platform: 'linux-64', sha256 }, 'bin/rclone');
}
