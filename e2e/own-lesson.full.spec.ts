import { expect, test } from './app';
import { expectAccessible } from './looks';

test('a teacher saves a lesson, starts it after a restart, ends it and reopens it', async ({
  computer,
}) => {
  const first = await computer.launch();
  await first.openTeacher();
  await first.activate('Save this lesson');
  await expect(first.page.getByRole('status')).toContainText('Give the lesson a name');
  await first.page.getByLabel('Lesson name').fill('Only rock');
  await expect(first.page.getByText('Give the lesson a name')).toBeHidden();
  await first.page.getByLabel('Instructions that pupils see').fill('Play <b>rock</b> every time.');
  await first.page.getByLabel('Pupils start at').selectOption('Match');
  await first.page.getByLabel('Rounds in a match').fill('3');
  await first.page.getByLabel('Which rules?').selectOption('Lizard-Spock');
  await first.page.getByLabel('One match each').check();
  await first.activate('Save this lesson');
  await expect(first.page.getByRole('radio', { name: 'Only rock' })).toBeChecked();
  await first.electron.close();

  const app = await computer.launch();
  const { page } = app;
  await app.openTeacher();
  await page.getByRole('radio', { name: 'Only rock' }).check();
  await expect(page.getByLabel('One match each')).toBeChecked();
  await app.activate('Start a new lesson');
  await app.press('Escape');
  await app.enter('Ada');
  await expect(page.getByRole('note')).toHaveText('Play <b>rock</b> every time.');
  await expectAccessible(app, 'instructions');
  await expect(page.getByRole('button', { name: /Spock/ })).toBeVisible();
  await app.press(...'111');
  await app.expectRounds(3);

  await app.openTeacher();
  await app.activate('End the lesson');
  await expect(page.getByText('“Only rock” has ended.')).toBeVisible();
  await expectAccessible(app, 'ended lesson');
  await app.goTo('Results');
  await expect(page.getByRole('status').first()).toContainText('3 rounds');
  await app.goTo('Lessons');
  await app.activate('Reopen');
  await app.activate(/^Ada/);
  await expect(page.getByRole('dialog', { name: 'Ada' })).toContainText('Only rock');
  await app.press('Escape');

  await page.getByRole('radio', { name: 'Only rock' }).check();
  await app.activate('Delete');
  await app.press('Tab', 'Enter');
  await expect(page.getByRole('radio', { name: 'Only rock' })).toHaveCount(0);
  await page.getByRole('radio', { name: 'Free lesson' }).check();
  await app.activate('Start a new lesson');
  await app.press('Escape');
  await expect(page.getByRole('banner').getByText(/^Lesson on/)).toBeVisible();
});
