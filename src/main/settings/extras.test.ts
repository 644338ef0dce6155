import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { EXTRAS } from '../../shared/domain';
import { readRawSettings, readSettingsFile, writeSettingsFile } from './file';
import { DEFAULT_SETTINGS } from './schema';

const OLDER = ['ladder', 'build', 'league', 'knockout'];
const folder = mkdtempSync(join(tmpdir(), 'roshambo-'));
const path = join(folder, 'settings.json');
afterAll(() => rmSync(folder, { recursive: true }));

test.each([
  [{ extras: OLDER }, EXTRAS],
  [{ version: 2, extras: OLDER }, EXTRAS],
  [{ version: 2, extras: [...OLDER, 'no-code'] }, OLDER],
  [{ version: 2, extras: ['ladder'], games: ['luck'] }, ['ladder']],
  [{ version: 1, games: ['luck'] }, []],
  [{ opponents: ['fair'] }, []],
  [{ version: 1 }, EXTRAS],
  [{ version: 3, extras: OLDER }, OLDER],
  [{ version: 3, games: ['luck'] }, EXTRAS],
])('%j offers %j, and still does once it is saved', (stored, offered) => {
  writeFileSync(path, JSON.stringify(stored));
  const settings = { ...DEFAULT_SETTINGS, ...readSettingsFile(path) };
  expect(settings.extras).toEqual(offered);
  writeSettingsFile(path, settings);
  expect(readRawSettings(path)).toMatchObject({ version: 3, extras: offered });
  expect(readSettingsFile(path).extras).toEqual(offered);
});
