import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import type { Extra } from '../../shared/domain';
import { readRawSettings, readSettingsFile, writeSettingsFile } from './file';
import { DEFAULT_SETTINGS } from './schema';

const OLDER: Extra[] = ['ladder', 'build', 'league', 'knockout'];
const folder = mkdtempSync(join(tmpdir(), 'roshambo-'));
const path = join(folder, 'settings.json');
afterAll(() => rmSync(folder, { recursive: true }));

test.each([
  [OLDER, [...OLDER, 'code']],
  [['ladder'], ['ladder']],
])('an older list of %j offers %j, and is written back as it was', (stored, offered) => {
  writeFileSync(path, JSON.stringify({ extras: stored }));
  const settings = readSettingsFile(path);
  expect(settings.extras).toEqual(offered);
  writeSettingsFile(path, { ...DEFAULT_SETTINGS, ...settings });
  expect(readRawSettings(path).extras).toEqual(stored);
});

test.each<[Extra[]]>([[OLDER], [['code']], [[]]])('a choice of %j is kept', (extras) => {
  writeSettingsFile(path, { ...DEFAULT_SETTINGS, extras });
  expect(readSettingsFile(path).extras).toEqual(extras);
});
