import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { expect, test } from './app';

const textIn = (folder: string) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) =>
      existsSync(join(parentPath, name)) ? readFileSync(join(parentPath, name), 'utf8') : '',
    )
    .join();

test('three computers play one lesson through a class folder', async ({ computer }) => {
  const share = computer.path('share');
  mkdirSync(share);
  writeFileSync(
    computer.path('room.json'),
    JSON.stringify({ classFolder: share, motion: 'reduced' }),
  );
  const join = (name: string) =>
    computer.launch(`--data-dir=${computer.path(name)}`, '--config', computer.path('room.json'));
  const [left, right] = [await join('left'), await join('right')];

  const teacher = await computer.launch();
  const status = teacher.page.getByRole('status').first();
  await teacher.openTeacher('Room');
  await teacher.chooseFile(share);
  await teacher.activate('Choose the folder');
  await expect(teacher.page.getByText('3 computers connected.')).toBeVisible();

  writeFileSync(
    computer.path('7b.csv'),
    Buffer.from('Register;\r\nVorname;Name\r\nZoë;Roy\r\nSam;Lee\r\nSam;Lee\r\n', 'latin1'),
  );
  await teacher.chooseFile(computer.path('7b.csv'));
  await teacher.goTo('Pupils');
  await teacher.activate('Add a class');
  await teacher.page.keyboard.type('7B');
  await teacher.activate('Load a file');
  await expect(teacher.page.getByLabel('Name of pupil 1')).toHaveValue('Zoë Roy');
  await expect(teacher.page.getByText(/^Shown as/)).toHaveText([/Sam Lee 1/, /Sam Lee 2/]);
  await teacher.activate('Save the class');

  await teacher.activate('This lesson');
  await teacher.page.getByLabel('Lesson name').fill('Mystery Monday');
  const plan = {
    Class: '7B',
    'Pupils start at': 'Match',
    'Match opponent': 'Mystery',
    'Mystery rule': 'It never plays paper',
  };
  for (const [name, option] of Object.entries(plan))
    await teacher.page.getByRole('combobox', { name }).selectOption(option);
  await teacher.page.getByLabel('Rounds in a match').fill('4');
  await teacher.activate('Start a new lesson');
  await teacher.goTo('Lessons');
  const lesson = teacher.page.getByRole('group', { name: 'Mystery Monday' });
  await lesson.getByRole('button', { name: 'Results' }).click();
  await teacher.activate('Show the slides');

  await left.button('Sam Lee 2').click();
  await expect(right.button('Zoë Roy')).toBeVisible();
  await right.enter('zo');
  for (const pupil of [left, right]) await pupil.press('1', '2');
  await expect(status).toContainText('4 rounds · Mystery');

  // The share goes away in mid-match, and comes back.
  renameSync(share, computer.path('away'));
  await right.press('3', '3');
  await right.expectRounds(4);
  expect(existsSync(share)).toBe(false);
  renameSync(computer.path('away'), share);
  await expect(status).toContainText('6 rounds · Mystery');

  const csv = computer.path('room.csv');
  expect(computer.command('--class-folder', share, '--export-csv', csv).stdout).toContain(
    '6 rounds',
  );
  expect(readFileSync(csv, 'utf8').match(/,7B,(Sam Lee 2|Zoë Roy),m/g)).toHaveLength(6);

  await teacher.press('Escape');
  await expect(teacher.button('Show the slides')).toBeVisible();
  await teacher.goTo('Lessons');
  await lesson.getByRole('button', { name: 'Reveal the rule' }).click();
  await expect(teacher.page.getByRole('status')).toHaveText('It never plays paper.');
  await teacher.goTo('Pupils');
  await teacher.page
    .getByRole('group', { name: 'Zoë Roy' })
    .getByRole('button', { name: 'Open' })
    .click();
  await teacher.activate('Delete this pupil');
  await teacher.press('Tab', 'Enter');
  await expect(teacher.page.getByRole('status')).toContainText(
    `These computers still have a copy: ${hostname()}.`,
  );
  await expect.poll(() => textIn(share)).not.toContain('Zoë');

  expect(textIn(computer.path('right', 'lessons'))).toContain('Zoë');
  await right.openTeacher();
  await right.activate('Delete here too');
  await expect.poll(() => textIn(computer.path('right', 'lessons'))).not.toContain('Zoë');
});

test('a class folder that hangs holds up neither a throw nor quitting', async ({ computer }) => {
  test.skip(process.platform === 'win32', 'Windows has no signal that stops a process.');
  mkdirSync(computer.path('share'));
  const app = await computer.launch('--game=match', '--class-folder', computer.path('share'));
  await expect.poll(() => readdirSync(computer.path('share'))).toEqual(['roshambo-class']);
  const pid = await app.electron.evaluate(
    ({ app }) => app.getAppMetrics().find(({ name }) => name?.includes('class folder')).pid,
  );
  // To the app this is the same as a call to the share that never returns.
  process.kill(pid, 'SIGSTOP');
  await app.enter('Al', 'r', 'p');
  await app.expectRounds(2);
  await app.openTeacher('Room');
  await expect(app.page.getByText('This computer is not synced yet')).toBeVisible();
  await app.electron.close();
  expect(computer.storedRounds()).toHaveLength(2);
});

test('lessons go to a stick, and are imported once, by the app or by --import', async ({
  computer,
}) => {
  const stick = computer.path('stick');
  mkdirSync(stick);
  const app = await computer.launch('--game=numbers');
  await app.enter('Al', '1', '2');
  await app.chooseFile(stick);
  await app.openTeacher('Room');
  await app.activate('Copy lessons to a USB drive');
  await expect(app.page.getByRole('status')).toContainText('Copied 2 rounds');
  await app.activate('Import lessons');
  await expect(app.page.getByRole('status')).toHaveText('Imported 0 new rounds. Already here: 2.');

  const other = `--data-dir=${computer.path('other')}`;
  const missing = computer.command(other, '--export-csv', computer.path('none.csv'));
  expect([missing.stderr, existsSync(computer.path('other'))]).toEqual([
    expect.stringContaining('doesn’t exist'),
    false,
  ]);
  expect(computer.command(other, '--import', stick)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Imported 2 new rounds'),
  });
});
