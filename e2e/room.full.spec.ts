import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { expect, test } from './app';

test('three computers play one lesson through a class folder', async ({ computer }) => {
  const share = computer.path('share');
  computer.store({ motion: 'reduced' });
  const room = computer.setUpRoom(share);
  const left = await computer.launch(...room.pupil('left'));
  const right = await computer.launch(...room.pupil('right'));
  const teacher = await computer.launch();
  const status = teacher.page.getByRole('status').first();
  await teacher.openTeacher('Room');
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
  const exporting = [
    `--data-dir=${computer.path('new')}`,
    `--class-folder=${share}`,
    `--export-csv=${csv}`,
  ];
  expect(computer.command(...exporting)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('without its room’s key'),
  });
  expect(computer.command(...exporting, `--config=${room.settings}`).stdout).toContain('6 rounds');
  expect(readFileSync(csv, 'utf8').match(/,7B,(Sam Lee 2|Zoë Roy),m/g)).toHaveLength(6);

  await teacher.press('Escape');
  await expect(teacher.button('Show the slides')).toBeVisible();
  await teacher.goTo('Lessons');
  await lesson.getByRole('button', { name: 'Reveal the rule' }).click();
  await expect(teacher.page.getByRole('status')).toHaveText('It never plays paper.');
  expect(computer.database('right')).toContain('Zoë');
  await teacher.goTo('Pupils');
  await teacher.page
    .getByRole('group', { name: 'Zoë Roy' })
    .getByRole('button', { name: 'Open' })
    .click();
  await teacher.activate('Delete this pupil');
  await teacher.press('Tab', 'Enter');
  await expect(teacher.page.getByRole('status')).toContainText('4 rounds');
  for (const folder of ['.', 'left', 'right'])
    await expect.poll(() => computer.database(folder)).not.toContain('Zoë');
  await right.expectScreen('Roshambo');
});

test('a class folder that hangs holds up neither a throw nor quitting', async ({ computer }) => {
  test.skip(process.platform === 'win32', 'Windows has no signal that stops a process.');
  computer.setUpRoom();
  const app = await computer.launch('--game=match');
  await expect.poll(async () => (await app.command('roomStatus')).value.computers).toBe(1);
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

test('a backup goes to a USB drive, and is imported once, by the app or by --import', async ({
  computer,
}) => {
  const drive = computer.path('drive');
  mkdirSync(drive);
  const app = await computer.launch('--game=numbers');
  await app.enter('Al', '1', '2');
  await app.chooseFile(computer.path('drive', 'a.roshambo'));
  await app.openTeacher('Backups');
  await app.activate('Save a backup');
  await expect(app.page.getByRole('status')).toContainText('Saved a backup of 2 rounds');
  await app.chooseFile(drive);
  await app.activate('Import a folder');
  await expect(app.page.getByRole('status')).toHaveText('Imported 0 new rounds. Already here: 2.');
  expect(computer.command('--backup', computer.path('drive', 'b.roshambo')).status).toBe(0);

  const other = `--data-dir=${computer.path('other')}`;
  const missing = computer.command(other, '--export-csv', computer.path('none.csv'));
  expect([missing.stderr, existsSync(computer.path('other'))]).toEqual([
    expect.stringContaining('doesn’t exist'),
    false,
  ]);
  expect(computer.command(other, '--import', computer.path('none.csv')).status).toBe(1);
  expect(computer.command(other, '--import', drive)).toMatchObject({
    status: 0,
    stdout: 'Imported 2 new rounds. Already here: 2.\n',
  });
});
