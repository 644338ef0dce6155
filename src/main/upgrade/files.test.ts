import { readFileSync, symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { FIXTURES } from '../app/testing';
import { inEnglish } from '../../shared/testing';
import { NEVER_YIELD } from '../platform/job';
import { needsLinks } from '../platform/testing';
import { takeInEarlierFiles } from '.';
import {
  earlierRoomFolder,
  hasEarlierFiles,
  isEarlierLessonFile,
  isEarlierRoomPath,
} from './detect';
import {
  checked,
  contentOf,
  folderWith,
  lessonFile,
  note,
  pathsIn,
  round,
  storeIn,
  takeIn,
  upgraded,
} from './testing';

const TEXT = readFileSync(join(FIXTURES, 'version-1', 'lessons', '2026-03-03.jsonl'), 'utf8');
const withLessons = (files) =>
  upgraded(
    folderWith(
      Object.fromEntries(Object.entries(files).map(([name, text]) => [`lessons/${name}`, text])),
    ),
  );
const cleanContent = async () => contentOf((await withLessons({ 'a.jsonl': TEXT })).store);

describe('a lesson file', () => {
  it.each([
    ['with CR line ends', 'a.jsonl', TEXT.replaceAll('\n', '\r')],
    ['with a BOM, CRLF and blank lines', 'a.jsonl', `\ufeff${TEXT.replaceAll('\n', '\r\n\r\n')}`],
    ['in UTF-16', 'a.jsonl', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
    ['in big-endian UTF-16', 'a.jsonl', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
    ['in UTF-16 with no BOM', 'a.jsonl', Buffer.from(TEXT, 'utf16le')],
    ['in Windows-1252', 'a.jsonl', Buffer.from(TEXT, 'latin1')],
    ['with no last line end', 'a.jsonl', TEXT.trim()],
    ['in capitals', 'a.JSONL', TEXT],
    ['saved by Notepad', 'a.jsonl.txt', TEXT],
    ['with no extension', 'a', TEXT],
    ['in a subfolder', 'old/7b/a.jsonl', TEXT],
  ])('%s reads like a clean one', async (_, name, content) => {
    const { store, problems, folder } = await withLessons({ [name]: content, '.DS_Store': 'x' });
    expect([contentOf(store), problems]).toEqual([await cleanContent(), []]);
    expect(hasEarlierFiles(folder)).toBe(false);
  });

  it('counts once however many copies there are, under whatever names', async () => {
    const names = ['a.jsonl', 'a (1).jsonl', 'a - Copy.jsonl', 'a copy 2.jsonl', 'pc3.json'];
    const { store } = await withLessons(Object.fromEntries(names.map((name) => [name, TEXT])));
    expect(contentOf(store).filter((line) => !line.includes('dayRule'))).toEqual(
      (await cleanContent()).filter((line) => !line.includes('dayRule')),
    );
  });

  it('keeps two version 1 rounds that are alike to the letter', async () => {
    const twice = `${TEXT}${TEXT.split('\n')[3]}\n`;
    const { store } = await withLessons({ 'a.jsonl': twice, 'a (1).jsonl': twice });
    expect(store.all('round')).toHaveLength(7);
  });

  it.each([
    ['a torn last line', '{"time":"2026-03-03T09:05:00.000Z","pla'],
    ['NUL bytes from a power cut', '\0'.repeat(200_000)],
    ['half a letter and NUL bytes', Buffer.from(`{"player":"Zo\xc3${'\0'.repeat(300)}`, 'latin1')],
    ['a line that is not a round', 'null\n'],
    ['an outcome that its shapes deny', `${JSON.stringify(round({ outcome: 'win' }))}\n`],
  ])('loses only %s, which is reported', async (_, damage) => {
    const content = Buffer.concat([Buffer.from(TEXT), Buffer.from(damage)]);
    const { store, problems } = await withLessons({ 'a.jsonl': content });
    expect(contentOf(store)).toEqual(await cleanContent());
    expect(inEnglish(problems)).toEqual([expect.stringMatching(/a.jsonl: skipped 1 damaged line/)]);
  });
});

describe('a file of this computer’s', () => {
  it.each([
    ['lessons/list.txt', 'Ada\n', /is not a lesson file/],
    ['lessons/a.jsonl', '{"format":"roshambo-lesson","version":3}\n', /newer version/],
    ['notes/a.json', note('class', 'c', {}, { version: 2 }), /newer version/],
    ['notes/b.json', note('trophy', 't', {}), /newer version/],
    ['notes/c.json', note('class', 'c', { name: 7 }), /is damaged/],
    ['notes/d.json', '{"format":"roshambo-no', /is damaged/],
  ])('that is of no use now is reported once and kept for good: %s', async (name, text, cause) => {
    const { folder, problems } = await upgraded(folderWith({ [name]: text }));
    expect(inEnglish(problems)).toEqual([
      expect.stringMatching(cause),
      expect.stringMatching(/are kept in .*not-upgraded/),
    ]);
    expect(readFileSync(join(folder, 'not-upgraded', name), 'utf8')).toBe(text);
    expect(hasEarlierFiles(folder)).toBe(false);
  });

  it('that can’t be read now is taken in once it can', async (context) => {
    needsLinks(context);
    const [folder, drive] = [folderWith({ 'lessons/empty.jsonl': '' }), folderWith()];
    symlinkSync(join(drive, 'a.jsonl'), join(folder, 'lessons', 'a.jsonl'));
    const { problems } = await upgraded(folder);
    expect(inEnglish(problems)).toEqual([expect.stringMatching(/Cannot read .*a\.jsonl/)]);
    folderWith({ 'a.jsonl': TEXT }, drive);
    expect(contentOf((await upgraded(folder)).store)).toEqual(await cleanContent());
  });
});

describe('in a class folder', () => {
  const star = checked(note('ladder', 's', { rung: 'rocky', by: 'hand' }, { owner: 'p' }));
  const file = lessonFile([round()]);

  it.each([
    ['lessons/a/a.jsonl', file, 'taken', 0],
    ['lessons (1)/a/a.jsonl', `${file}{"time":"20`, 'taken', 0],
    ['notes/a.json', star, 'taken', 0],
    ['notes/groups.json', note('groups', 'a', { p: 'A' }), 'taken', 0],
    ['notes/.roshambo-1a.tmp', '{', 'taken', 0],
    ['present/48d9830e29cba1f9.20.json', '{}', 'taken', 0],
    ['present/d4c0dfaf742aa785.2026-12-25', '', 'taken', 0],
    ['present/homework.txt', 'Dear Sir', 'stranger', 0],
    ['lessons/a/backup.jsonl', '{"kind":"class","id":"c","rev":1}\n', 'stranger', 0],
    ['lessons/a/junk.jsonl', file + 'x\n'.repeat(10_001), 'stranger', 0],
    ['lessons/a/damaged.jsonl', `${file}x\n`, 'left', 1],
    ['lessons/a/facts.jsonl', file + '{"rev":1}\n'.repeat(1_001), 'left', 1],
    ['lessons/a/.a.jsonl.icloud', 'bplist', 'left', 1],
    ['lessons/a/a.jsonl.nextcloud', ' ', 'left', 1],
    ['notes/edited.json', star.replace('hand', 'robot'), 'left', 1],
    ['notes/large.json', note('robot', 'r', { name: 'x'.repeat(64_000) }), 'left', 1],
  ])('%s is sorted', async (name, text, fate, problemCount) => {
    const store = storeIn();
    const folder = folderWith({ [`roshambo-class/${name}`]: text });
    const { taken, strangers, problems } = await takeIn(store, folder, 'class-folder');
    const found = [...taken.map(() => 'taken'), ...strangers.map(() => 'stranger')];
    expect([found[0] ?? 'left', problems.length]).toEqual([fate, problemCount]);
    expect([pathsIn(folder).length, store.all('group')]).toEqual([1, []]);
  });

  it('a lesson file past the limit is refused', async () => {
    const folder = folderWith({ 'a.jsonl': file });
    truncateSync(join(folder, 'a.jsonl'), 20e6 + 1);
    const { problems, taken } = await takeIn(storeIn(), folder, 'class-folder');
    expect([inEnglish(problems), taken]).toEqual([
      ['a.jsonl is too large: the limit is 20 MB.'],
      [],
    ]);
  });

  it('only the start of a video is read', async () => {
    let bytesRead = 0;
    const read = async (_, maxBytes) => ((bytesRead += maxBytes), new Uint8Array(maxBytes));
    const files = { paths: ['film.mp4'], read };
    const { strangers } = await takeInEarlierFiles(files, storeIn(), NEVER_YIELD, {
      from: 'import',
    });
    expect([strangers, bytesRead]).toEqual([['film.mp4'], 200_000]);
  });

  it('erasures past the limit are skipped, and reported', async () => {
    const paths = Array.from({ length: 2_001 }, (_, place) => `${place}.json`);
    const read = async (path) => Buffer.from(note('erasure', path, { lesson: path }));
    const store = storeIn();
    const { problems, taken } = await takeInEarlierFiles({ paths, read }, store, NEVER_YIELD, {
      from: 'class-folder',
    });
    expect(store.all('proposedDeletion')).toHaveLength(2_000);
    expect(inEnglish(problems)).toEqual([expect.stringContaining('more than 2,000 deletions')]);
    expect(taken).toEqual([]);
  });

  it.each([
    ['roshambo-class/notes/a.json', undefined, true],
    ['roshambo-class (1)\\lessons\\a\\a.jsonl', undefined, true],
    ['7B.JSONL', undefined, true],
    ['homework.docx', undefined, false],
    ['homework/7B.jsonl', undefined, false],
    ['roshambo-room/live/a.log', undefined, false],
    ['room-0a1b2c3d/roshambo-class/notes/a.json', undefined, false],
    ['room-0a1b2c3d/roshambo-class/notes/a.json', 'room-0a1b2c3d', true],
    ['room-0a1b2c3d/7B.jsonl', 'room-0a1b2c3d', true],
    ['roshambo-class/notes/a.json', 'room-0a1b2c3d', false],
  ])('%s, with the own folder %s, is ours: %s', (path, ownFolder, isOurs) => {
    expect(isEarlierRoomPath(path, ownFolder)).toBe(isOurs);
  });

  it.each([
    ['abc', 'room-ba7816bf'],
    ['lost', undefined],
    [null, undefined],
  ])('the PIN hash %s leads to %s', (pinHash, name) => {
    expect(earlierRoomFolder(pinHash)).toBe(name);
  });
});

it.each([
  ['a.JSONL', '', true],
  ['tuesday.txt', TEXT, true],
  ['tuesday.txt', Buffer.from(`\ufeff${TEXT}`, 'utf16le').toString(), true],
  ['tuesday.txt', JSON.stringify(round()), true],
  ['rounds.csv', 'lesson,lesson_id,round,time', false],
])('%s is known for a lesson file by its name or its start (%#)', (path, text, isLesson) => {
  expect(isEarlierLessonFile(path, text.slice(0, 100))).toBe(isLesson);
});
