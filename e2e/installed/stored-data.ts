import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { parse } from 'csv-parse/sync';
import { ROOT } from '../../scripts/lib/run.js';
import type { Fixtures } from './fixtures';
import type { Program } from './program';
import { outputOf } from './system';

interface Installed extends Fixtures {
  command: string;
  env: NodeJS.ProcessEnv;
}

const rowsIn = (path: string) => parse(readFileSync(path), { bom: true, columns: true });

function exportedRows({ account, command, env }: Installed, flags: string[]) {
  outputOf(command, [...flags, '--export-csv=rounds.csv'], account.options(env));
  return rowsIn(account.path('rounds.csv'));
}

async function openAsTeacher({ start, command, env }: Installed, flags: string[]) {
  const program = await start(command, flags, env);
  await program.call('openTeacher', { pin: '' });
  return program;
}

async function expectLesson(program: Program, lesson: { label: string; rounds: number }) {
  await expect
    .poll(async () => (await program.call('lessons', {})).lessons)
    .toContainEqual(expect.objectContaining(lesson));
}

const PIN = '2468';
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
  await page.getByRole('button', { name: 'Lessons', exact: true }).click();
  await expect(page.getByText('7B Tuesday').first()).toBeAttached();
  await program.stop();

  const rows = exportedRows(installed, [folder]);
  const columns = ['player', 'game', 'player_shape', 'opponent_shape', 'outcome'];
  expect(rows.map((row) => columns.map((name) => row[name]).join(' '))).toEqual(ROUNDS);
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
}

const inRoom = (room: string, computer: string) => [
  `--data-dir=${join(room, computer)}`,
  `--class-folder=${join(room, 'class-folder')}`,
];

/** Each computer exports what it did then, and the teacher's has the room's class and lesson. */
async function expectVersion2Room(installed: Installed, copy: string) {
  for (const computer of ['teacher', 'pupil']) {
    const then = rowsIn(join(copy, `${computer}.csv`));
    expect(exportedRows(installed, inRoom(copy, computer)), computer).toMatchObject(then);
  }
  const program = await openAsTeacher(installed, inRoom(copy, 'teacher'));
  expect((await program.call('teacherView')).classes).toMatchObject([{ name: '7B' }]);
  const rounds = rowsIn(join(copy, 'teacher.csv')).length;
  await expectLesson(program, { label: 'Mystery Monday', rounds });
  await program.stop();
}

const CHECKS = {
  'version-1': expectVersion1,
  'version-2': expectVersion2,
  'version-2-room': expectVersion2Room,
};

export async function expectFixturesToOpen(fixtures: Fixtures, command: string, env = {}) {
  // A new folder needs a check of its own.
  expect(readdirSync(join(ROOT, 'fixtures')).sort()).toEqual(Object.keys(CHECKS));
  for (const [name, check] of Object.entries(CHECKS))
    await check({ ...fixtures, command, env }, fixtures.account.takeFixture(name));
}

/** The library that tells the encoding is not bundled, so each process has to find it. */
export async function expectUtf16ToOpen(fixtures: Fixtures, command: string, env = {}) {
  const save = (path: string, text: string) => writeFileSync(path, `\ufeff${text}`, 'utf16le');
  const room = fixtures.account.takeFixture('version-2-room', 'utf-16');
  const pooled = join(room, 'class-folder', 'roshambo-class', 'lessons');
  for (const name of readdirSync(pooled, { recursive: true, encoding: 'utf8' }))
    if (name.endsWith('.jsonl')) save(join(pooled, name), readFileSync(join(pooled, name), 'utf8'));
  const config = join(room, 'room.json');
  save(config, '{ "matchRounds": 17 }');

  const flags = [...inRoom(room, 'teacher'), `--config=${config}`];
  const program = await openAsTeacher({ ...fixtures, command, env }, flags);
  expect((await program.call('teacherView')).settings.matchRounds).toBe(17);
  const rounds = rowsIn(join(room, 'teacher.csv')).length;
  await expectLesson(program, { label: 'Mystery Monday', rounds });
  await program.stop();
}
