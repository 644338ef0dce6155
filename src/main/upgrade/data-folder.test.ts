import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { NEVER_YIELD } from '../platform/job';
import { copyOfFixture, FIXTURES } from '../app/testing';
import { BATCH_SIZE } from '../store/store';
import { upgradeDataFolder } from '.';
import { hasEarlierFiles, removeEarlierFiles } from './detect';
import {
  contentOf,
  erasureOf,
  firstVersionFile,
  firstVersionRound,
  folderWith,
  lessonFile,
  note,
  pathsIn,
  playsIn,
  round,
  storeIn,
  takeIn,
  upgraded,
} from './testing';

const DATA_FOLDERS = [
  ...['version-1', 'version-2', 'version-2-room/teacher', 'version-2-room/pupil'],
  ...['teacher', 'pupil-1', 'pupil-2'].map((name) => `version-2-checked-room/${name}`),
];
const longLesson = (rounds) =>
  lessonFile(Array.from({ length: rounds }, (_, place) => round({ matchRound: place + 1 })));

describe.each(DATA_FOLDERS)('%s', (fixture) => {
  it('keeps every file, and is not changed by a second upgrade or an import of itself', async () => {
    const { folder, store, problems } = await upgraded(copyOfFixture(fixture));
    expect([problems, hasEarlierFiles(folder)]).toEqual([[], false]);
    const kept = pathsIn(folder).map((path) => path.replace('before-upgrade/', ''));
    expect(kept.sort()).toEqual([...pathsIn(join(FIXTURES, fixture)), 'roshambo.db'].sort());

    const content = contentOf(store);
    expect(contentOf((await upgraded(copyOfFixture(fixture))).store)).toEqual(content);
    await upgradeDataFolder(copyOfFixture(fixture), store, NEVER_YIELD);
    expect(await takeIn(store, join(FIXTURES, fixture))).toMatchObject({
      rounds: { fresh: 0, known: store.all('round').length, deleted: 0 },
      problems: [],
      strangers: [],
    });
    expect(contentOf(store)).toEqual(content);
  });
});

it('an upgrade that is cut short at any yield point finishes the same next time', async () => {
  const files = {
    'lessons/7B.jsonl': firstVersionFile([
      { label: '7B' },
      firstVersionRound(),
      firstVersionRound(),
    ]),
    'lessons/a.jsonl': lessonFile([{ rev: 1, started: 1 }, round({ player: 'Bo' })]),
    'lessons/b.jsonl': lessonFile([{ rev: 2, label: 'B' }, round({ match: 'm2', player: 'Cy' })]),
    'notes/a.json': erasureOf('Bo'),
    'notes/b.json': note('class', 'c', { name: '7B', pupils: [{ id: 'p', name: 'Di' }] }),
    'notes/c.json': note('class', 'c', { name: '7B', pupils: [] }, { rev: 2 }),
    'notes/d.json': note('kept', JSON.parse(erasureOf('Cy')).id, {}),
    'heard-erasures.txt': `${erasureOf('Cy')}\n${erasureOf('Ada')}`,
  };
  const whole = contentOf((await upgraded(folderWith(files))).store);
  let cuts = 0;
  for (let isCut = true; isCut; cuts += 1) {
    const folder = folderWith(files);
    let left = cuts;
    const yieldPoint = () => (left-- === 0 ? Promise.reject(new Error('killed')) : undefined);
    isCut = await upgradeDataFolder(folder, storeIn(folder), yieldPoint).then(
      () => false,
      ({ message }) => message === 'killed',
    );
    expect(contentOf((await upgraded(folder)).store)).toEqual(whole);
    expect(pathsIn(join(folder, 'before-upgrade'))).toEqual(Object.keys(files).sort());
  }
  expect(cuts).toBeGreaterThan(30);
});

it('goes on in the middle of a file of equal rounds, in small batches', async () => {
  const rounds = Array.from({ length: 3 * BATCH_SIZE }, () => firstVersionRound());
  const files = { 'lessons/7B.jsonl': firstVersionFile(rounds) };
  const folder = folderWith(files);
  const store = storeIn(folder);
  let added = 0;
  store.subscribe((changes) => (added += changes.rounds.fresh));
  const yieldPoint = () => (added > 0 ? Promise.reject(new Error('killed')) : undefined);
  await expect(upgradeDataFolder(folder, store, yieldPoint)).rejects.toThrow('killed');
  expect(added).toBeLessThanOrEqual(BATCH_SIZE);
  const resumed = (await upgraded(folder)).store;
  expect(resumed.all('round')).toHaveLength(rounds.length);
  expect(contentOf(resumed)).toEqual(contentOf((await upgraded(folderWith(files))).store));
});

it('on a full disk nothing moves or may be removed, and the next start finishes', async () => {
  const folder = folderWith({ 'lessons/a.jsonl': longLesson(1_000) });
  const full = storeIn(folder);
  full.database.get('PRAGMA max_page_count = 50');
  await upgradeDataFolder(folder, full, NEVER_YIELD);
  expect([full.database.failure.id, full.all('round').length]).toEqual(['cause.full', 1_000]);
  expect(pathsIn(folder)).toEqual(['lessons/a.jsonl', 'roshambo.db']);
  expect((await takeIn(full, join(folder, 'lessons'), 'class-folder')).taken).toEqual([]);

  expect(storeIn(folder).all('round').length).toBeLessThan(1_000);
  expect((await upgraded(folder)).store.all('round')).toHaveLength(1_000);
  expect(hasEarlierFiles(folder)).toBe(false);
});

it('an export’s upgrade of a scratch copy leaves the folder as it is', async () => {
  const folder = copyOfFixture('version-1');
  const store = storeIn(folder, { scratch: true });
  await upgradeDataFolder(folder, store, NEVER_YIELD, { keepFiles: true });
  expect(store.all('round')).toHaveLength(6);
  expect(pathsIn(folder)).toEqual(pathsIn(join(FIXTURES, 'version-1')));
});

it('takes in files that appear later, and keeps both files of one name until they are removed', async () => {
  const [first, second] = [round(), round({ match: 'm2', player: 'Bo' })];
  const { folder } = await upgraded(folderWith({ 'lessons/a.jsonl': lessonFile([first]) }));
  expect(hasEarlierFiles(folderWith({ 'lessons/a.jsonl': lessonFile([second]) }, folder))).toBe(
    true,
  );
  expect(playsIn((await upgraded(folder)).store)).toEqual(['Ada rock paper', 'Bo rock paper']);
  const kept = join(folder, 'before-upgrade');
  expect(pathsIn(kept).map((path) => readFileSync(join(kept, path), 'utf8'))).toEqual([
    lessonFile([first]),
    lessonFile([second]),
  ]);
  expect([await removeEarlierFiles(folder), existsSync(kept)]).toEqual([[], false]);
});
