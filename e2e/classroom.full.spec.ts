import { cpSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { type Computer, expect, test } from './app';

function withSampleLesson(computer: Computer) {
  for (const name of ['lessons', 'state.json']) {
    cpSync(`fixtures/version-1/${name}`, computer.path(name), {
      recursive: true,
    });
  }
  return computer;
}

test('a round that was shown survives a kill', async ({ computer }) => {
  const first = await computer.launch('--game=numbers');
  await first.enter('Matt', '1', '2');
  await first.expectRounds(2);
  await first.kill();

  const second = await computer.launch();
  await second.enter(' matt ');
  await second.activate('Results');
  await expect(second.page.getByRole('status').first()).toContainText('2 rounds');
});

test('the lab simulates a million rounds and stores none', async ({ computer }) => {
  const app = await withSampleLesson(computer).launch();
  await app.enter('Al');
  await app.activate('Chance lab');
  await app.page.getByRole('combobox', { name: 'Opponent' }).selectOption('Never paper');
  await app.page.getByLabel('Rounds', { exact: true }).fill('1000000');
  await app.activate('Simulate');
  await expect(app.page.getByRole('status')).toHaveText(
    'Simulated 1,000,000 rounds. Simulated rounds are not saved.',
  );
  await expect(app.page.getByText('Almost certainly not fair.')).toBeVisible();
  await expect(app.page.getByRole('row', { name: 'Paper 0/1,000,000 0.0%' })).toBeVisible();

  for (const name of ['Player', 'Opponent'])
    await app.page.getByRole('combobox', { name }).selectOption('Mind reader');
  await app.press('Enter', 'Enter');
  await expect(app.page.getByRole('status')).toContainText('Cancelled');
  expect(computer.storedRounds()).toHaveLength(6);
});

test('rounds export from the screen and from the command line alike', async ({ computer }) => {
  const app = await withSampleLesson(computer).launch('--game=luck');
  await app.enter('=1+1', 'n');
  await app.press('Escape');
  await app.chooseFile(computer.path('screen.csv'));
  await app.activate('Results');
  await app.activate('Show the statistics');
  await app.activate('Save as a spreadsheet');
  await expect(app.page.getByText('Wrote 7 rounds')).toBeVisible();

  expect(computer.command('--export-csv', computer.path('command.csv')).status).toBe(0);
  expect(readFileSync(computer.path('command.csv'))).toEqual(
    readFileSync(computer.path('screen.csv')),
  );
  computer.command('--export-csv', computer.path('command.csv'), '--csv-separator=semicolon');
  expect(readFileSync(computer.path('command.csv'), 'utf8')).toContain(";'=1+1;luck;");
  const nowhere = computer.path('missing', 'out.csv');
  expect(computer.command('--export-csv', nowhere)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(nowhere),
  });
});

test('while rounds cannot be saved the game goes on, and closing asks first', async ({
  computer,
}) => {
  mkdirSync(computer.path('roshambo.db'));
  const app = await computer.launch('--game=numbers');
  await app.enter('Al', '1', '2');
  await app.expectRounds(2);
  await expect(app.page.getByRole('alert')).toContainText('Rounds are not being saved');
  const asked = await app.electron.evaluate(
    ({ BrowserWindow, dialog }) =>
      new Promise((resolve) => {
        dialog.showMessageBoxSync = (_, { message, cancelId }) => (resolve(message), cancelId);
        BrowserWindow.getAllWindows()[0].close();
      }),
  );
  expect(asked).toContain('They may be lost if you quit now');
  rmSync(computer.path('roshambo.db'), { recursive: true });
  await expect(app.page.getByRole('alert')).toHaveCount(0);
  expect(computer.storedRounds()).toHaveLength(2);
});

test('a teacher manages lessons and erases a name by keyboard alone', async ({ computer }) => {
  const app = await withSampleLesson(computer).launch();
  const lesson = (name: string) => app.page.getByRole('group', { name });
  const use = async (name: string, button: string) => {
    await app.tabTo(lesson(name).getByRole('button', { name: button }));
    await app.press('Enter');
  };
  await app.openTeacher();
  await app.tabTo(app.page.getByLabel('Lesson name'));
  await app.enter('8A');
  await app.goTo('Lessons');
  await expect(lesson('8A')).toContainText('Current');
  await expect(lesson('8A').getByRole('button', { name: 'Reveal the rule' })).toHaveCount(0);
  await use('8A', 'More…');
  await app.press('End');
  await app.enter(' Friday');
  await use('7B Tuesday', 'Reveal the rule');
  await expect(app.page.getByRole('status')).toHaveText('Its favourite shape is paper.');
  await use('7B Tuesday', 'Results');
  await expect(app.page.getByRole('status').first()).toContainText('7B Tuesday');
  await app.goTo('Lessons');
  await expect(lesson('8A Friday')).toContainText('Current');

  await use('8A Friday', 'More…');
  await app.activate('Delete');
  await app.press('Enter');
  await expect(lesson('8A Friday').getByRole('button', { name: 'More…' })).toBeFocused();
  await app.press('Enter');
  await app.activate('Delete');
  await app.press('Tab', 'Enter');
  await expect(lesson('8A Friday')).toHaveCount(0);
  await expect(app.page.locator('body :focus')).toBeVisible();

  await app.goTo('Pupils');
  await app.tabTo(app.page.getByRole('searchbox'));
  await app.enter('zoe');
  await expect(app.page.getByRole('dialog', { name: 'Zoë' })).toBeVisible();
  await app.activate('Delete this pupil');
  await app.press('Tab', 'Enter');
  await expect(app.page.getByRole('status')).toContainText('name and 2 rounds');
  await app.goTo('Lessons');
  // The round that she played with Matt is his too.
  await expect(lesson('7B Tuesday')).toContainText('5 rounds');
  expect(JSON.stringify(computer.storedRounds())).not.toContain('Zoë');
});

test('settings take effect, and one saved file sets up another computer', async ({ computer }) => {
  const app = await computer.launch();
  await app.openTeacher('Games');
  await app.page.getByRole('checkbox', { name: 'Numbers' }).uncheck();
  await app.page.getByLabel('Pupils start at').selectOption('Match');
  await app.page.getByLabel('Rounds in a match').fill('4');
  await app.press('Escape');
  await app.expectScreen('Roshambo');
  await app.openTeacher('Look and sound');
  await app.page.getByLabel('Theme').selectOption('Dark');
  await expect(app.page.locator('body')).toHaveCSS('background-color', 'rgb(25, 23, 54)');
  await app.goTo('Room');
  await app.activate('Set a PIN');
  await app.enter('13579', '13579');
  await app.chooseFile(computer.path('room.json'));
  await app.activate('Save settings');
  await expect(app.page.getByRole('status')).toContainText('Saved');
  await app.electron.close();

  const other = await computer.launch(
    '--kiosk',
    `--data-dir=${computer.path('other')}`,
    '--config',
    computer.path('room.json'),
  );
  await other.enter('Al');
  await expect(other.page.getByRole('group', { name: 'Round 1 of 4' })).toBeVisible();
  await other.press('Escape');
  await other.expectScreen('Hello, Al');
  await expect(other.button(/^Numbers/)).toHaveCount(0);
  await other.openTeacher('Games', '13579');
  await expect(other.page.getByLabel('Rounds in a match')).toBeDisabled();
  await other.electron.close();

  const third = await computer.launch(`--data-dir=${computer.path('third')}`);
  await third.chooseFile(computer.path('room.json'));
  await third.openTeacher('Room');
  await third.activate('Load settings');
  await expect(third.page.getByRole('dialog')).toContainText('Type the PIN');
  await third.enter('1111');
  await expect(third.page.getByRole('alert')).toHaveText('That PIN is wrong.');
  await third.enter('13579');
  await third.expectScreen('Roshambo');
});
