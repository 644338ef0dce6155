// npm runs this before it packs the project, which it also does to install it from a git URL.
import { copyFileSync, existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { npm } from './lib/dependencies.js';
import { MANIFEST, node, ROOT } from './lib/run.js';

/**
 * To install a git URL, npm runs a second npm in a temporary clone. That one inherits `--global`
 * and replaces the half-installed package with a link to the clone, which is about to be deleted.
 * Once the second npm is done, this puts back the folder and the dependencies that were in it.
 */
function mendGlobalInstallFromGit() {
  const { npm_config_global_prefix: prefix, _PACOTE_NO_PREPARE_: inSecondNpm } = process.env;
  if (!prefix || inSecondNpm || !basename(ROOT).startsWith('git-clone')) return;
  const lib = process.platform === 'win32' ? prefix : join(prefix, 'lib');
  const installed = join(lib, 'node_modules', MANIFEST.name);
  if (!existsSync(installed) || realpathSync(installed) !== realpathSync(ROOT)) return;

  unlinkSync(installed);
  mkdirSync(installed);
  for (const file of ['package.json', 'package-lock.json']) {
    copyFileSync(join(ROOT, file), join(installed, file));
  }
  npm('ci --omit=dev', installed);
}

mendGlobalInstallFromGit();
node('scripts/build.js');
