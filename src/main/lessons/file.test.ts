import { appendFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { inEnglish } from '../../shared/testing';
import {
  emptyFolder,
  FIXTURE_LESSON,
  lessonPath,
  openApp,
  type,
  versionOneFolder,
} from '../app/testing';
import { renameLesson } from './teaching';
import {
  appWith,
  csvOf,
  erase,
  fixtureText,
  pathsIn,
  read,
  refusalOf,
  tally,
  textIn,
  visit,
  warningsOf,
} from './testing';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

const EVERYONE = [' 1', 'Ada 1', 'Matt 2', 'Zoë 2'];

describe('a lesson file', () => {
  const text = fixtureText;
  it.each([
    ['with CR line ends', 'a.jsonl', () => text().replaceAll('\n', '\r')],
    [
      'with a BOM, CRLF and blank lines',
      'a.jsonl',
      () => `\ufeff${text().replaceAll('\n', '\r\n\r\n')}`,
    ],
    ['in UTF-16', 'a.jsonl', () => Buffer.from(`\ufeff${text()}`, 'utf16le')],
    ['in big-endian UTF-16', 'a.jsonl', () => Buffer.from(`\ufeff${text()}`, 'utf16le').swap16()],
    ['in UTF-16 with no BOM', 'a.jsonl', () => Buffer.from(text(), 'utf16le')],
    ['in Windows-1252', 'a.jsonl', () => Buffer.from(text(), 'latin1')],
    ['with no last line end', 'a.jsonl', () => text().trim()],
    ['in capitals', 'A.JSONL', text],
    ['saved by Notepad', 'b.jsonl.txt', text],
    ['renamed', 'tuesday.txt', text],
    ['in a subfolder', 'old/7b/a.jsonl', text],
  ])('%s reads like a clean one, and loses only who is erased', async (_, name, content) => {
    const app = appWith({ [name]: content() });
    expect([await tally(app), (await read(app)).warnings]).toEqual([EVERYONE, []]);
    expect(await erase(app, 'zoë')).toBe('Deleted that pupil’s name and 2 rounds.');
    expect(await erase(app, 'Ada')).toBe('Deleted that pupil’s name and 1 round.');

    const [path] = pathsIn(app.store.folder);
    const after = appWith({ [name]: readFileSync(path) });
    expect([await tally(after), (await read(after)).warnings]).toEqual([[' 1', 'Matt 3'], []]);
    expect((await read(after)).lessons.map(({ label }) => label)).toContain('7B Tuesday');
  });

  it('counts once however many copies there are, under whatever names', async () => {
    const names = ['7B.jsonl', '7B (1).jsonl', '7B - Copy.jsonl', '7B copy 2.jsonl', 'pc3.jsonl'];
    const app = appWith(Object.fromEntries(names.map((name) => [name, text()])));
    expect(await csvOf(app)).toBe(await csvOf(appWith({ '7B.jsonl': text() })));
  });

  it('keeps two version 1 rounds that are alike to the letter', async () => {
    const twice = text() + `${text().split('\n')[3]}\n`;
    expect(await tally(appWith({ '7B.jsonl': twice, '7B (1).jsonl': twice }))).toContain('Matt 3');
  });

  it('that is none is named, by results and by erasing', async () => {
    const app = appWith({ 'list.txt': 'Ada\n', '.DS_Store': 'x' });
    expect(await warningsOf(app)).toEqual([
      expect.stringMatching(/list\.txt is not a lesson file/),
    ]);
    expect(await erase(app, 'Ada')).toMatch(/may still be in these files: .*list\.txt/);
  });
});

describe('damage', () => {
  it.each([
    ['a torn last line', '{"time":"2026-03-03T09:05:00.000Z","pla'],
    ['NUL bytes from a power cut', '\0'.repeat(200_000)],
    [
      'half a letter and then NUL bytes',
      Buffer.from(`{"player":"Zo\xc3${'\0'.repeat(300)}`, 'latin1'),
    ],
    ['a line that is not a round', 'null\n'],
    [
      'an outcome that its shapes deny',
      '{"time":"","player":"","game":"luck","opponent":"fair","playerShape":"rock","opponentShape":"rock","outcome":"win","seeded":false}\n',
    ],
  ])('%s is skipped and reported, and the next round is whole', async (_, damage) => {
    const folder = versionOneFolder();
    appendFileSync(lessonPath(folder), damage);
    const app = type(openApp(folder), 'Eve', '1');
    expect(await tally(app)).toEqual([...EVERYONE, 'Eve 1'].sort());
    expect(await warningsOf(app)).toEqual(['7B Tuesday: skipped 1 damaged line.']);
  });

  it('every line of junk is counted', async () => {
    const app = appWith({ 'a.jsonl': 'x\n{}\n{"label":}\n{"playerShape"}\n'.repeat(500) });
    expect(await warningsOf(app)).toEqual(['Lesson a: skipped 2,000 damaged lines.']);
  });

  it('a file from a newer version is never touched, and play goes on in another', async () => {
    const folder = versionOneFolder();
    const newer = '{"format":"roshambo-lesson","version":3,"more":[1]}\n{"who":"Eve"}\n';
    writeFileSync(lessonPath(folder), newer);
    const app = type(openApp(folder), 'Eve', '1');
    expect([await tally(app), await warningsOf(app)]).toEqual([
      ['Eve 1'],
      [expect.stringContaining('newer')],
    ]);
    expect(await erase(app, 'Eve')).toContain('newer');
    expect(await refusalOf(renameLesson(app, FIXTURE_LESSON, 'x'))).toContain('newer');
    expect(readFileSync(lessonPath(folder), 'utf8')).toBe(newer);
  });

  it('rounds that the disk refuses are kept, and saved when it can', async () => {
    vi.useFakeTimers();
    const folder = emptyFolder();
    writeFileSync(join(folder, 'lessons'), 'in the way');
    const app = visit(type(openApp(folder), 'Eve', '1', '2'), 'Tim', '1');
    expect(inEnglish(app.view().computer.notSaving)).toContain('not being saved');
    await erase(app, 'Tim');
    expect(await tally(app)).toEqual(['Eve 2']);

    rmSync(join(folder, 'lessons'));
    vi.advanceTimersByTime(3_000);
    expect(app.view().computer.notSaving).toBeUndefined();
    expect(await tally(openApp(folder))).toEqual(['Eve 2']);
    expect(textIn(folder)).not.toContain('Tim');
  });
});
