import { expect, test } from './app';
import { litLines } from './code-tour';

test('the code is stepped through, and a bug is caught, by keyboard alone', async ({
  computer,
}) => {
  computer.store({ motion: 'reduced' });
  const app = await computer.launch('--seed=1', '--game=integer');
  await app.enter('Mia');
  await app.activate('See the code');
  await expect(litLines(app)).toContainText('while True');
  await app.enter('- 345');
  await expect(litLines(app)).toContainText('isdigit()');
  await app.press('PageUp', 'PageUp', 'PageUp');
  await expect(litLines(app)).toContainText('strip');
  await expect(app.page.getByRole('list', { name: 'Variables' })).toContainText('"- 345"');

  await app.press('Escape');
  await app.activate('Bug hunt');
  await app.activate('Bug 4');
  await expect(app.button('Run it')).toBeFocused();
  await app.press('4');
  await expect(app.page.locator('samp')).toContainText(/banana.*You lose!/s);
  await app.press('Tab', ...Array(5).fill('ArrowDown'), 'Enter');
  await app.activate('"rock" or choice');
  await expect(app.button('Run it')).toBeFocused();
  await app.press('Enter');
  await expect(app.button('Next bug')).toBeFocused();
  await app.page.reload();
  await expect(app.button('Next bug')).toBeFocused();
  await app.press('Enter');
  await app.expectScreen('Bug 5');

  for (const [name, standing] of [
    ['Bo', 'Can you catch them all?'],
    ['Mia', 'You have caught 1 of 6 bugs.'],
  ]) {
    await app.activate('Change player');
    await app.enter(name);
    await app.expectScreen('Is it an integer?');
    await app.press('Escape');
    await app.activate('Bug hunt');
    await expect(app.page.getByText(standing)).toBeVisible();
  }
  expect(computer.storedRounds()).toEqual([]);

  await app.openTeacher('Games');
  await app.page.getByRole('checkbox', { name: 'See the code' }).uncheck();
  await app.press('Escape');
  await expect(app.page.getByText('Your teacher has turned off')).toBeVisible();
  await app.press('Escape');
  await app.expectScreen(/Mia/);
  await expect(app.button('Bug hunt')).toHaveCount(0);
  await app.activate(/^Classic/);
  await app.expectScreen('Classic');
  await expect(app.button('See the code')).toHaveCount(0);
});
