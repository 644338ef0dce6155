import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { afterEach, expect, it, vi } from 'vitest';
import {
  emptyFolder,
  lessonPath,
  openApp,
  openUpgraded,
  type,
  versionOneFolder,
} from '../app/testing';
import { needsLinks } from '../platform/testing';
import { csvOf, put, refusalOf, rowsOf } from '../lessons/testing';

afterEach(() => vi.unstubAllEnvs());

it('writes version 1 rounds as version 1 did, with eight more columns', async () => {
  vi.stubEnv('TZ', 'Pacific/Honolulu');
  expect((await csvOf(await openUpgraded(versionOneFolder()))).split('\r\n')).toEqual([
    '\ufefflesson,lesson_id,round,time,player,game,opponent,friend,player_shape,opponent_shape,outcome,seeded,proof,local_date,local_time,class,pupil,match,match_round,rules,points',
    '7B Tuesday,2026-03-03,1,2026-03-03T09:00:01.000Z,Matt,classic,fair,,rock,scissors,win,0,scissors:8f14e45fceea167a5a36dedd4bea2543,2026-03-02,23:00:01,,Matt,,,standard,1',
    '7B Tuesday,2026-03-03,2,2026-03-03T09:00:09.000Z,matt,luck,fair,,paper,paper,draw,0,,2026-03-02,23:00:09,,Matt,,,standard,0',
    '7B Tuesday,2026-03-03,3,2026-03-03T09:01:00.000Z,Zoë,match,mystery,,rock,paper,loss,0,paper:c9f0f895fb98ab9159f51fd0297e236d,2026-03-02,23:01:00,,Zoë,,,standard,-1',
    '7B Tuesday,2026-03-03,4,2026-03-03T09:02:00.000Z,Zoë,match,friend,Matt,scissors,paper,win,0,,2026-03-02,23:02:00,,Zoë,,,standard,1',
    '7B Tuesday,2026-03-03,5,2026-03-03T09:03:00.000Z,,numbers,fair,,rock,rock,draw,1,rock:45c48cce2e2d7fbdea1afc51c7c6ad26,2026-03-02,23:03:00,,[e3b0c44298fc1c14],,,standard,0',
    '7B Tuesday,2026-03-03,6,2026-03-03T09:04:00.000Z,Ada,match,fair,,scissors,rock,loss,0,rock:d3d9446802a44259755d38e6d163e820,2026-03-02,23:04:00,,Ada,,,standard,-1',
    '',
  ]);
});

it('gives each pupil a row, with rounds between friends from both sides', async () => {
  expect(
    (await csvOf(await openUpgraded(versionOneFolder()), { sheet: 'pupils' }))
      .split('\r\n')
      .slice(0, 4),
  ).toEqual([
    '\ufeffpupil,class,lessons,matches,rounds,wins,draws,losses,rock,paper,scissors,lizard,spock,rules',
    'Ada,,1,1,1,0,0,1,0,0,1,0,0,standard',
    'Matt,,1,3,3,1,1,1,1,2,0,0,0,standard',
    'Zoë,,1,2,2,1,0,1,1,0,1,0,0,standard',
  ]);
});

it.each([
  ['=1+1', "'=1+1"],
  ['+x', "'+x"],
  ['-x', "'-x"],
  ['@SUM(A1)', "'@SUM(A1)"],
  ['007', "'007"],
  ['1e3', "'1e3"],
  ['3/4', "'3/4"],
  ['May 5', "'May 5"],
  ['TRUE', "'TRUE"],
  ['Lee, "Jo"', 'Lee, "Jo"'],
  ['a;=1+1', 'a;=1+1'],
  ['May', 'May'],
  ['Mark 2', 'Mark 2'],
  ['李明', '李明'],
])('the name %s is the text %s in one cell, with either separator', async (name, cell) => {
  const app = type(openApp(), name, '1');
  const [row] = parse(await csvOf(app, { separator: 'semicolon' }), {
    bom: true,
    columns: true,
    delimiter: ';',
  });
  expect([row, ...(await rowsOf(app))]).toMatchObject(Array(2).fill({ player: cell, pupil: cell }));
  expect((await rowsOf(app, { sheet: 'pupils' }))[0].pupil).toBe(cell);
});

it('names a path that cannot be written', async () => {
  const path = join(emptyFolder(), 'missing', 'out.csv');
  expect(await refusalOf(csvOf(openApp(), { path }))).toContain(
    `Cannot write ${path}: there is no such file or folder.`,
  );
});

it('never writes over the database, the settings or a lesson file, here, elsewhere or through a link', async (context) => {
  needsLinks(context);
  const folder = versionOneFolder();
  const app = openApp(folder);
  const database = join(folder, 'roshambo.db');
  const link = join(emptyFolder(), 'link.csv');
  symlinkSync(database, link);
  const own = [database, lessonPath(folder), join(folder, 'settings.json')];
  const elsewhere = [database, lessonPath(folder)].map((path) =>
    put(join(emptyFolder(), 'renamed.csv'), readFileSync(path)),
  );
  for (const path of [...own, link, ...elsewhere]) {
    const before = readFileSync(path);
    expect(await refusalOf(csvOf(app, { path }))).toContain('Nothing was saved');
    expect(readFileSync(path)).toEqual(before);
  }
  expect(existsSync(link)).toBe(true);
});

it('leaves the file that was there whole when it fails half-way', async () => {
  const folder = emptyFolder();
  const path = put(join(folder, 'out.csv'), 'last week');
  let steps = 0;
  const failsAtLast = () =>
    (steps += 1) > 1 ? Promise.reject(new Error('pulled out')) : undefined;
  await expect(
    csvOf(await openUpgraded(versionOneFolder()), { path }, failsAtLast),
  ).rejects.toThrow('pulled');
  expect([readdirSync(folder), readFileSync(path, 'utf8')]).toEqual([['out.csv'], 'last week']);
});
