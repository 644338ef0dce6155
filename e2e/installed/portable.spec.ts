import { chmodSync, chownSync, copyFileSync, existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect } from '@playwright/test';
import { test } from './fixtures';
import { SHAPES } from './program';
import { installer, outputOf } from './system';

const UBUNTU_RESTRICTION = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns';

test('an ordinary user unpacks the .tar.gz and plays', async ({ account, start }) => {
  account.becomeOrdinaryUser();
  const archive = basename(installer('.tar.gz'));
  copyFileSync(installer('.tar.gz'), account.path(archive));
  outputOf('tar', ['-xzf', archive], account.options());
  const folder = account.path(basename(archive, '.tar.gz'));

  // The step that the manual asks of Ubuntu's users.
  if (existsSync(UBUNTU_RESTRICTION) && readFileSync(UBUNTU_RESTRICTION, 'utf8').trim() === '1') {
    chownSync(join(folder, 'chrome-sandbox'), 0, 0);
    chmodSync(join(folder, 'chrome-sandbox'), 0o4755);
  }

  await (await start(join(folder, 'roshambo'))).playSession('Matt');
  expect(account.storedShapes(join(folder, 'roshambo'))).toEqual(SHAPES);
});
