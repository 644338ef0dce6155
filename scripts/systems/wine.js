// Wine gives Windows' paths, names that ignore case, and EPERM on renaming over an open file.
import { spawnSync } from 'node:child_process';
import {
  closeSync,
  cpSync,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { npm } from '../lib/dependencies.js';
import { ROOT, run } from '../lib/run.js';
import { ensureSystemPackages } from '../lib/system.js';
import { CACHE, windowsNode } from './programs.js';

const PREFIX = join(CACHE, 'wine');
const PROJECT = join(CACHE, 'project');
const LINKER = 'x86_64-w64-mingw32-ld';
const NOT_COPIED = ['.git', 'node_modules', 'out', 'dist', 'test-results'];
/** A file call takes many times longer under Wine. */
const PATIENCE = ['--testTimeout=300000', '--hookTimeout=120000'];
const LONGEST_MS = 900_000;

const env = {
  ...process.env,
  WINEPREFIX: PREFIX,
  WINEDEBUG: '-all',
  // Otherwise Wine offers to download .NET and a browser, and adds entries to the desktop's menus.
  WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=',
  DISPLAY: '',
  // Wine turns a file's name into bytes by the locale.
  LC_ALL: 'C.UTF-8',
  npm_config_update_notifier: 'false',
};

function ensureWindows() {
  // Rolldown needs this library, which Wine 8 lacks. Its one function has an older name.
  const library = join(PREFIX, 'drive_c', 'windows', 'system32', 'bcryptprimitives.dll');
  if (existsSync(library)) return;
  console.error('Setting up Wine…');
  run('wineboot', ['--init'], { env, stdio: 'ignore' });
  run('wine', ['winecfg', '-v', 'win10'], { env, stdio: 'ignore' });
  const exported = join(PREFIX, 'bcryptprimitives.def');
  writeFileSync(exported, 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n');
  run(LINKER, ['--shared', '-e', '0', '-o', library, exported]);
}

/** The work tree as it is now, with the Windows builds of its packages. */
function copyProject() {
  mkdirSync(PROJECT, { recursive: true });
  /** @param {string} folder */
  const sourcesIn = (folder) => readdirSync(folder).filter((name) => !NOT_COPIED.includes(name));
  for (const name of sourcesIn(PROJECT)) rmSync(join(PROJECT, name), { recursive: true });
  for (const name of sourcesIn(ROOT))
    cpSync(join(ROOT, name), join(PROJECT, name), { recursive: true });

  const lockFile = readFileSync(join(ROOT, 'package-lock.json'));
  const installed = join(PROJECT, 'node_modules', '.installed-lock-file');
  if (existsSync(installed) && readFileSync(installed).equals(lockFile)) return;
  npm('ci --include=dev --os=win32 --cpu=x64', PROJECT);
  writeFileSync(installed, lockFile);
}

/**
 * Runs the unit tests that need no page on Windows' own Node.
 * @param {string[]} args For vitest.
 * @returns {boolean}
 */
export function passesUnderWine(args) {
  ensureSystemPackages({ wine: 'wine', [LINKER]: 'binutils-mingw-w64-x86-64' });
  const node = windowsNode();
  ensureWindows();
  copyProject();

  // Node under Wine can't write to a Unix pipe.
  const report = join(CACHE, 'report.txt');
  const output = openSync(report, 'w');
  // The verbose report is the one that says why a test could not run.
  const vitest = [
    'node_modules/vitest/vitest.mjs',
    'run',
    '--project=node',
    '--reporter=verbose',
    ...PATIENCE,
  ];
  const { status, error } = spawnSync('wine', [node, ...vitest, ...args], {
    cwd: PROJECT,
    env: { ...env, WINEPATH: `Z:${dirname(node).replaceAll('/', '\\')}`, NO_COLOR: '1' },
    stdio: ['ignore', output, output],
    timeout: LONGEST_MS,
  });
  closeSync(output);
  // Ends whatever is left in this prefix, and nothing outside it.
  spawnSync('wineserver', ['--kill'], { env });
  console.log(readFileSync(report, 'utf8').replace(/^ ✓ .*\n/gm, ''), error?.message ?? '');
  return status === 0;
}
