import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/**
 * One build of a conda-forge package. Its address is looked up, so that no host is written down.
 * @typedef {{ name: string, sha256: string, platform: 'linux-64' | 'win-64' }} PinnedBuild
 */

/** @param {string[]} args @returns {string} */
function micromamba(...args) {
  return execFileSync('micromamba', args, { encoding: 'utf8', maxBuffer: 2 ** 26 });
}

/** @param {PinnedBuild} build @returns {string} */
function addressOf({ name, sha256, platform }) {
  const listing = micromamba('search', '-c', 'conda-forge', '--platform', platform, name, '--json');
  /** @type {{ result: { pkgs: { url: string, sha256: string }[] } }} */
  const { result } = JSON.parse(listing);
  const found = result.pkgs.find((listed) => listed.sha256 === sha256);
  if (!found) throw new Error(`conda-forge does not list the pinned build of ${name}`);
  return found.url;
}

/**
 * Unpacks that build alone, with none of its dependencies, and lends its folder to `take`.
 * @param {PinnedBuild} build
 * @param {(folder: string) => void} take
 */
export function withCondaPackage(build, take) {
  const work = mkdtempSync(join(tmpdir(), 'roshambo-conda-'));
  try {
    // An explicit list skips the solver.
    const list = join(work, 'explicit.txt');
    writeFileSync(list, `@EXPLICIT\n${addressOf(build)}#${build.sha256}\n`);
    const prefix = join(work, 'prefix');
    const flags = ['-y', '-q', '--skip-run-link-scripts', '--platform', build.platform];
    micromamba('create', ...flags, '-p', prefix, '-f', list);
    take(prefix);
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
}
