import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { ROOT } from '../../scripts/lib/run.js';
import { rowsIn } from './account';
import type { Fixtures } from './fixtures';
import { NUMBERS, type Program } from './program';
import { outputOf } from './system';

interface Installed extends Fixtures {
  command: string;
  env: NodeJS.ProcessEnv;
}

const PIN = '2468';

const exportedRows = ({ account, command, env }: Installed, flags: string[]) =>
  account.exportedRows(command, flags, env);

async function openAsTeacher({ start, command, env }: Installed, flags: string[]) {
  const program = await start(command, flags, env);
  await program.call('openTeacher', { pin: PIN });
  return program;
}

async function expectLesson(program: Program, lesson: { label: string; rounds: number }) {
  await expect
    .poll(async () => (await program.call('lessons', {})).lessons)
    .toContainEqual(expect.objectContaining(lesson));
}

/** Makes a computer the teacher's in a new room, and gives the pupils' settings file. */
function setUpRoom({ account, command, env }: Installed, flags: string[], classFolder: string) {
  outputOf('mkdir', ['--parents', classFolder], account.options());
  const config = `${classFolder}.json`;
  const setUp = [`--class-folder=${classFolder}`, `--set-up-room=${config}`];
  expect(outputOf(command, [...flags, ...setUp], account.options(env))).toMatch(/^(\w{4}\W?){6}$/);
  return config;
}

/** A new pupil's round reaches the teacher's own database, which loses nothing that it had. */
async function expectToTeach(installed: Installed, flags: string[], classFolder: string) {
  const { start, command, env } = installed;
  const config = setUpRoom(installed, flags, classFolder);
  const before = exportedRows(installed, flags);
  const teacher = await openAsTeacher(installed, flags);
  const pupils = [`--data-dir=${classFolder}-pupil`, `--config=${config}`, ...NUMBERS];
  const pupil = await start(command, pupils, env);
  await pupil.page.keyboard.type('Newcomer\n1\n');
  await expect
    .poll(async () => (await teacher.call('lessons', {})).lessons.find(({ current }) => current))
    .toMatchObject({ rounds: 1 });
  await pupil.stop();
  await teacher.stop();
  expect(exportedRows(installed, flags)).toEqual([
    ...before,
    expect.objectContaining({ player: 'Newcomer', player_shape: 'rock' }),
  ]);
  return before;
}

const ROUNDS = [
  'Matt classic rock scissors win',
  'matt luck paper paper draw',
  'Zoë match rock paper loss',
  'Zoë match scissors paper win',
  ' numbers rock rock draw',
  'Ada match scissors rock loss',
];

/** Its kiosk, its choice of games, its PIN, its lesson's label and each of its rounds. */
async function expectVersion1(installed: Installed, copy: string) {
  const { start, command, env } = installed;
  const folder = `--data-dir=${copy}`;
  const program = await start(command, [folder], env);
  const { page } = program;
  await page.keyboard.type('Al\n');
  await expect(page.getByRole('button', { name: /^Classic/ })).toBeVisible();
  await expect(page.getByRole('button', { name: /^Numbers/ })).toHaveCount(0);
  await page.keyboard.press('Control+,');
  await expect(page.getByRole('dialog')).toContainText('PIN');
  await page.keyboard.type(`${PIN}\n`);
  await expect(page.getByRole('heading', { level: 1, name: 'Teacher’s area' })).toBeAttached();
  for (const name of ['Results', 'Lessons'])
    await page.getByRole('button', { name, exact: true }).click();
  await expect(page.getByText('7B Tuesday').first()).toBeAttached();
  await program.stop();

  const rows = exportedRows(installed, [folder]);
  const columns = ['player', 'game', 'player_shape', 'opponent_shape', 'outcome'];
  expect(rows.map((row) => columns.map((name) => row[name]).join(' '))).toEqual(ROUNDS);
  await expectToTeach(installed, [folder], `${copy}-class-folder`);
}

/** Its settings, its class, its lesson and each of its rounds. */
async function expectVersion2(installed: Installed, copy: string) {
  const flags = [`--data-dir=${copy}`];
  const program = await openAsTeacher(installed, flags);
  expect(await program.call('teacherView')).toMatchObject({
    settings: { extras: ['ladder', 'knockout'] },
    classes: [{ name: '8A' }],
  });
  await expectLesson(program, { label: '8A Monday', rounds: 5 });
  await program.stop();
  expect(exportedRows(installed, flags).map((row) => `${row.class} ${row.player}`)).toEqual([
    ...Array(3).fill('8A Sam 1'),
    ...Array(2).fill('8A Zoë'),
  ]);
  await expectToTeach(installed, flags, `${copy}-class-folder`);
}

const inRoom = (room: string, computer: string) => [
  `--data-dir=${join(room, computer)}`,
  `--class-folder=${join(room, 'class-folder')}`,
];

/** Each computer exports what it did then. Set up again, the room's rounds are the teacher's own. */
async function expectRoom(installed: Installed, room: string, exports: Record<string, string>) {
  const then = (computer: string) => rowsIn(join(room, exports[computer]));
  for (const computer of Object.keys(exports))
    expect(exportedRows(installed, inRoom(room, computer)), computer).toMatchObject(then(computer));
  const teachers = [`--data-dir=${join(room, 'teacher')}`];
  const classFolder = join(room, 'class-folder');
  expect(await expectToTeach(installed, teachers, classFolder)).toMatchObject(then('teacher'));
  expect(readdirSync(classFolder)).toEqual(['roshambo-room']);
  return openAsTeacher(installed, teachers);
}

async function expectVersion2Room(installed: Installed, copy: string) {
  const teacher = await expectRoom(installed, copy, { teacher: 'teacher.csv', pupil: 'pupil.csv' });
  expect((await teacher.call('teacherView')).classes).toMatchObject([{ name: '7B' }]);
  const rounds = rowsIn(join(copy, 'teacher.csv')).length;
  await expectLesson(teacher, { label: 'Mystery Monday', rounds });
  await teacher.stop();
}

/** Its classes, and what a rename, a merge, a move and a deletion did. */
async function expectCheckedRoom(installed: Installed, copy: string) {
  const teacher = await expectRoom(installed, copy, {
    teacher: 'teacher-with-folder.rounds.csv',
    'pupil-1': 'teacher-with-folder.rounds.csv',
    'pupil-2': 'pupil-2-with-folder.rounds.csv',
  });
  const classes = await teacher.call('classes');
  expect(
    Object.fromEntries(classes.map(({ name, pupils }) => [name, pupils.map(({ name }) => name)])),
  ).toEqual({ '7B': ['Ada', 'Bodhi', 'Cy', 'Zoë'], '8A': ['Sam 1', 'Sam 2', '李明', 'Noor'] });
  await expectLesson(teacher, { label: 'Fair Tuesday', rounds: 14 });
  expect(await teacher.call('pupils')).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ name: 'Ada', rounds: 15, robots: 1, stars: 1 }),
      expect.objectContaining({ name: 'John', rounds: 3, otherNames: ['Jonh'] }),
      expect.objectContaining({ name: 'Sam 2', rounds: 2 }),
    ]),
  );
  await teacher.stop();
}

/** Its room goes on under the same code, in a folder that has moved. */
async function expectSealedRoom(installed: Installed, copy: string) {
  const teacher = await expectRoom(installed, copy, {
    teacher: 'teacher.csv',
    pupil: 'teacher.csv',
  });
  const code = readFileSync(
    join(ROOT, 'fixtures/version-3-room/teacher/teacher-codes.txt'),
    'utf8',
  );
  expect(await teacher.call('teacherCode')).toBe(code.trim());
  await expectLesson(teacher, { label: 'Mystery Monday', rounds: 14 });
  await teacher.stop();
}

const CHECKS = {
  'version-1': expectVersion1,
  'version-2': expectVersion2,
  'version-2-checked-room': expectCheckedRoom,
  'version-2-room': expectVersion2Room,
  'version-3-room': expectSealedRoom,
};

export async function expectFixturesToOpen(fixtures: Fixtures, command: string, env = {}) {
  // A new folder needs a check of its own.
  expect(readdirSync(join(ROOT, 'fixtures')).sort()).toEqual(Object.keys(CHECKS));
  for (const [name, check] of Object.entries(CHECKS))
    await check({ ...fixtures, command, env }, fixtures.account.takeFixture(name));
}

/** The library that tells the encoding is not bundled, so the app has to find it. */
export async function expectUtf16ToOpen(fixtures: Fixtures, command: string, env = {}) {
  const save = (path: string, text: string) => writeFileSync(path, `\ufeff${text}`, 'utf16le');
  const room = fixtures.account.takeFixture('version-2-room', 'utf-16');
  const pooled = join(room, 'class-folder', 'roshambo-class', 'lessons');
  for (const name of readdirSync(pooled, { recursive: true, encoding: 'utf8' }))
    if (name.endsWith('.jsonl')) save(join(pooled, name), readFileSync(join(pooled, name), 'utf8'));
  const config = join(room, 'room.json');
  save(config, '{ "matchRounds": 17 }');

  const installed = { ...fixtures, command, env };
  const teachers = [`--data-dir=${join(room, 'teacher')}`];
  setUpRoom(installed, teachers, join(room, 'class-folder'));
  const program = await openAsTeacher(installed, [...teachers, `--config=${config}`]);
  expect((await program.call('teacherView')).settings.matchRounds).toBe(17);
  const rounds = rowsIn(join(room, 'teacher.csv')).length;
  await expectLesson(program, { label: 'Mystery Monday', rounds });
  await program.stop();
}
