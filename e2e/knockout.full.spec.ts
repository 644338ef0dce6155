import { expect, test } from './app';
import { shoot } from './friends';

test('a knockout is run by keyboard alone, outlives a kill, and ends with a champion', async ({
  computer,
}) => {
  computer.store({ motion: 'reduced' });
  const first = await computer.launch();
  await first.enter('');
  await first.activate('Knockout');
  await first.enter('Ada', '<b>Bo</b>', 'Cy', 'Di');
  await first.activate('Make the bracket');
  await first.expectScreen(/ against /);
  await first.activate(/is not here$/);
  await first.activate('Undo the last result');
  await expect(first.button('Undo')).toHaveCount(0);
  await first.activate(/is not here$/);
  await expect(first.button('Undo')).toBeVisible();
  await first.press('Enter', 'a', 'k');
  await expect(first.page.getByRole('img', { name: /: 1$/ })).toBeVisible();
  await first.kill();

  const app = await computer.launch();
  await app.enter('');
  await app.activate('Knockout');
  await app.press('Enter', 'k', 'a');
  await expect(app.button('Show the bracket')).toBeFocused();
  await app.press('Enter', 'Enter');
  await app.expectScreen('The final');
  await shoot(app, 'aj', 'al', 'al');
  await expect(app.button('Crown the champion')).toBeFocused();
  await app.press('Enter');
  await app.expectScreen(
    `${computer.storedRounds().find(({ outcome }) => outcome === 'win').player} wins the knockout!`,
  );
  expect(computer.storedRounds()).toHaveLength(5);

  await app.activate('Same players again');
  await app.expectScreen(/ against /);
  for (const goBack of [() => app.press('Escape'), () => app.button('Esc').click()]) {
    await app.press('Enter');
    await expect(app.page.getByText('First to 2 wins')).toBeVisible();
    await goBack();
    await expect(app.button(/^Play$/)).toBeFocused();
  }
});

test('pasted names are read as a class list is, and what was typed stays', async ({ computer }) => {
  const app = await computer.launch();
  await app.enter('');
  await app.activate('Knockout');
  await app.field.fill('Zo');
  const paste = async (text: string) => {
    await app.electron.evaluate(({ clipboard }, text) => clipboard.writeText(text), text);
    await app.press('ControlOrMeta+v');
  };
  const entrants = app.button(/^Remove/).locator('bdi');
  await paste('Name\n1. Ada\n2. Bo\n');
  await expect(entrants).toHaveText(['Ada', 'Bo']);
  await paste('Cy, Di, Eli');
  await expect(entrants).toHaveText(['Ada', 'Bo', 'Cy', 'Di', 'Eli']);
  await paste(`Fay\n${'x'.repeat(41)}`);
  await expect(app.page.getByText('at most 40 characters')).toBeVisible();
  await paste('ë');
  await expect(app.field).toHaveValue('Zoë');
});
