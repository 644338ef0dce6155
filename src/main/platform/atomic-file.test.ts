import { closeSync, mkdtempSync, openSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { inEnglish } from '../../shared/testing';
import { replaceFile } from './atomic-file';
import { causeOf, writing } from './errors';

it('a file that is open is replaced, except on Windows, where the message says that it is open', () => {
  const folder = mkdtempSync(join(tmpdir(), 'roshambo-unit-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const path = join(folder, 'class.csv');
  replaceFile(path, 'old');
  const replace = () => writing(path, () => replaceFile(path, 'new'));

  const held = openSync(path, 'r');
  if (process.platform === 'win32') {
    expect(replace).toRefuse('has it open');
    expect(readFileSync(path, 'utf8')).toBe('old');
  } else replace();
  closeSync(held);

  replace();
  expect([readdirSync(folder), readFileSync(path, 'utf8')]).toEqual([['class.csv'], 'new']);
});

it('an error that Windows gives no name is put down to the drive', () => {
  const error = Object.assign(new Error('UNKNOWN: unknown error'), { code: 'UNKNOWN' });
  expect(inEnglish(causeOf(error))).toContain('drive');
});
