import { execFileSync, type ExecFileSyncOptions, spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { DIST } from '../../scripts/packaging/builder-config.js';

/** Throws, with what the program said, unless it succeeds. */
export function outputOf(program: string, args: string[], options: ExecFileSyncOptions = {}) {
  return execFileSync(program, args, { stdio: 'pipe', ...options, encoding: 'utf8' }).trim();
}

export function installer(extension: string) {
  const name = readdirSync(DIST).find((file) => file.endsWith(extension));
  if (!name) throw new Error(`dist has no ${extension} file. Run: npm run package`);
  return join(DIST, name);
}

export function apt(...args: string[]) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  outputOf('apt-get', ['--yes', '--option=DPkg::Lock::Timeout=120', ...args], { env });
}

export function isInstalled(name: string) {
  return spawnSync('dpkg-query', ['--status', name]).status === 0;
}
