import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run } from './run.js';

const STAMP = join(ROOT, 'node_modules', '.lock-file-hash');

/** @param {string} command @param {string} folder */
export function npm(command, folder) {
  // No package needs its install script, and our own `prepare` would lead back here. That script
  // inherits the settings of the npm that runs it, which may be installing globally or only trying.
  const flags = '--ignore-scripts --global=false --dry-run=false --loglevel=error';
  // On Windows npm is a batch file, which only a shell can start.
  run(`npm ${command} ${flags}`, [], { shell: true, cwd: folder });
}

/** Installs the packages unless they already match the lock file. */
export function ensureDependencies() {
  const lockFile = readFileSync(join(ROOT, 'package-lock.json'));
  const wanted = createHash('sha256').update(lockFile).digest('hex');
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === wanted) return;

  // `npm install` mends an existing folder in place, which keeps the Electron binary in it.
  const verb = existsSync(join(ROOT, 'node_modules')) ? 'install --no-save' : 'ci';
  console.log('Installing packages…');
  npm(`${verb} --include=dev`, ROOT);
  writeFileSync(STAMP, wanted);
}
