import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { MANIFEST, ROOT } from '../../scripts/lib/run.js';
import type { Account } from './account';
import { test } from './fixtures';
import { NUMBERS, SHAPES } from './program';
import { outputOf } from './system';
import { expectFixturesToOpen, expectUtf16ToOpen } from './stored-data';

function packedFile(account: Account) {
  outputOf('npm', ['pack', '--pack-destination', account.home], { cwd: ROOT });
  return account.path(`roshambo-${MANIFEST.version}.tgz`);
}

/** A repository of its own, so that what is tested is the work tree and not its last commit. */
function gitUrl(account: Account) {
  const repository = account.path('roshambo.git');
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@roshambo.invalid'];
  const git = (...args: string[]) =>
    outputOf('git', [...author, '--git-dir', repository, '--work-tree', ROOT, ...args], {
      ...account.options(),
      cwd: ROOT,
    });
  outputOf('git', ['init', '--bare', repository]);
  git('add', '--all');
  git('commit', '--message', 'The work tree');
  return `git+${pathToFileURL(repository)}`;
}

for (const [name, source] of Object.entries({ 'a packed file': packedFile, 'a git URL': gitUrl })) {
  test(`npm installs a global command from ${name}`, async ({ account, start }) => {
    const prefix = account.path('npm');
    outputOf('npm', ['install', '--global', '--prefix', prefix, source(account)], {
      cwd: account.home,
    });

    // The first run fetches Electron, for which it needs this machine's network settings.
    const command = `${prefix}/bin/roshambo`;
    expect(outputOf(command, ['--version'])).toBe(`Roshambo ${MANIFEST.version}`);

    const { PATH, ELECTRON_EXEC_PATH, ELECTRON_OVERRIDE_DIST_PATH } = process.env;
    const env = { PATH, ELECTRON_EXEC_PATH, ELECTRON_OVERRIDE_DIST_PATH };
    await (await start(command, NUMBERS, env)).playSession('Matt');
    expect(account.storedShapes(command, env)).toEqual(SHAPES);
    await expectFixturesToOpen({ account, start }, command, env);
    await expectUtf16ToOpen({ account, start }, command, env);
  });
}
