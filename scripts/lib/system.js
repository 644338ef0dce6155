import { spawnSync } from 'node:child_process';
import { fail, IS_ROOT_USER } from './run.js';

/** Each of Electron's shared libraries that a bare Debian lacks, and the package that has it. */
export const LIBRARIES = {
  'libgtk-3.so.0': 'libgtk-3-0',
  'libnss3.so': 'libnss3',
  'libasound.so.2': 'libasound2',
  'libgbm.so.1': 'libgbm1',
  'libXss.so.1': 'libxss1',
  'libXtst.so.6': 'libxtst6',
};

/** The scripts that the app bundles no typeface for, and a package that has one. */
export const FONTS = { ja: 'fonts-motoya-l-maruberi', 'zh-cn': 'fonts-wqy-microhei' };

/** @param {string} program @param {string[]} args @returns {string} */
function outputOf(program, ...args) {
  return spawnSync(program, args, { encoding: 'utf8' }).stdout ?? '';
}

/** @param {string} program @returns {boolean} */
export function hasProgram(program) {
  return outputOf('sh', '-c', `command -v ${program}`) !== '';
}

/** Newer Debian and Ubuntu add `t64` to some library packages. @param {string} name */
function currentName(name) {
  return outputOf('apt-cache', 'show', `${name}t64`) === '' ? name : `${name}t64`;
}

/** Says nothing unless it fails. @param {string[]} args */
function apt(...args) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  const flags = ['--yes', '--option=DPkg::Lock::Timeout=120'];
  const { status, stdout, stderr } = spawnSync('apt-get', [...flags, ...args], { env });
  if (status !== 0) fail(`apt-get ${args.join(' ')} failed:\n${stdout}${stderr}`);
}

/** @param {string[]} packages */
function install(packages) {
  if (packages.length === 0) return;
  if (!hasProgram('apt-get')) {
    fail(`Install your system's equivalents of these Debian packages: ${packages.join(' ')}`);
  }
  if (!IS_ROOT_USER) {
    const names = packages.map(currentName).join(' ');
    fail(`Some system packages are missing. Run:\n  sudo apt-get install ${names}`);
  }
  console.error(`Installing ${packages.join(', ')}…`);
  apt('update');
  apt('install', ...packages.map(currentName));
}

/** For tests that measure text, and for pictures. */
export function ensureFonts() {
  const missing = Object.entries(FONTS).filter(([tag]) => !outputOf('fc-list', `:lang=${tag}`));
  install(missing.map(([, name]) => name));
}

/**
 * On Linux, sees to Electron's libraries and to the given programs.
 * @param {Record<string, string>} [programs] Each program and the Debian package that has it.
 */
export function ensureSystemPackages(programs = {}) {
  if (process.platform !== 'linux') return;
  const known = outputOf('/sbin/ldconfig', '-p');
  const libraries = Object.entries(LIBRARIES).filter(([file]) => known && !known.includes(file));
  const tools = Object.entries(programs).filter(([program]) => !hasProgram(program));
  install([...libraries, ...tools].map(([, name]) => name));
}
