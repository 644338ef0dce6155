import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { emptyFolder, openApp, type } from '../app/testing';
import {
  backupOf,
  csvOf,
  erase,
  importInto,
  put,
  refusalOf,
  tally,
  visit,
  withClass,
} from '../lessons/testing';
import { NEVER_YIELD } from '../platform/job';
import { saveBackup } from './backup';

async function computerWithBackup() {
  const app = withClass(openApp(), '7B', 'Zoë', '李明');
  visit(type(app, 'Zoë', '1', '2'), 'Guest', '1');
  return { app, path: await backupOf(app) };
}

const change = (path, edit) => writeFileSync(path, edit(readFileSync(path, 'utf8')));

describe('a backup', () => {
  it('gives a new computer everything, and nothing more the second time', async () => {
    const { app, path } = await computerWithBackup();
    const fresh = openApp();
    expect(await importInto(fresh, path)).toContain('3 new rounds');
    expect(await importInto(fresh, dirname(path))).toMatch(/no new|0 new/i);
    expect(await csvOf(fresh)).toBe(await csvOf(app));
    expect(fresh.pupils.directory.classes).toEqual(app.pupils.directory.classes);
  });

  it('does not bring back a child who has been deleted since', async () => {
    const { app, path } = await computerWithBackup();
    erase(app, 'Zoë');
    await importInto(app, path);
    expect(await tally(app)).toEqual(['Guest 1']);
  });

  it('carries a deletion to a computer that shares no folder', async () => {
    const { app, path } = await computerWithBackup();
    const other = openApp();
    await importInto(other, path);
    erase(app, 'Zoë');
    await importInto(other, await backupOf(app));
    expect(await tally(other)).toEqual(['Guest 1']);
  });

  it.each([
    ['with a BOM and CRLF', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`, /3 new rounds/],
    ['without its end', (text) => text.replace(/\{"end.*/, ''), /3 new rounds.*is missing/],
    ['with a damaged line', (text) => text.replace('\n', '\n{"rec\n'), /3 new rounds.*1 .*line/],
  ])('is read %s', async (_, edit, says) => {
    const { path } = await computerWithBackup();
    change(path, edit);
    expect(await importInto(openApp(), path)).toMatch(says);
  });

  it('is never written over the database', async () => {
    const { app } = await computerWithBackup();
    const { folder } = app.launch;
    const saving = saveBackup(app.store, join(folder, 'roshambo.db'), folder, NEVER_YIELD);
    expect(await refusalOf(saving)).toContain('roshambo.db');
    expect(await tally(app)).toHaveLength(2);
  });
});

it.each([
  ['a newer backup', '{"format":"roshambo-backup","version":2}\n', 'newer version'],
  ['some other file', 'Dear parents,\n', 'Nothing was imported'],
  ['an endless line', '{"format":"roshambo-backup"'.padEnd(21e6), 'the limit is 20 MB'],
  ['an empty file', '', 'Nothing was imported'],
])('an import of %s is refused with its cause', async (_, content, says) => {
  const path = put(join(emptyFolder(), 'file.roshambo'), content);
  expect(await refusalOf(importInto(openApp(), path))).toContain(says);
});
