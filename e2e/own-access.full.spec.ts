import { readFileSync } from 'node:fs';
import { type App, expect, test } from './app';
import { stopClock, teachClass, withOneSwitch, withTwoSwitches } from './hands-free';

const pictureIn = (control) => control.locator('[data-picture]').first();

async function holdSpace(app: App) {
  await app.page.keyboard.down('Space');
  await app.page.clock.runFor(1000);
  // The key repeats, as a real one does.
  await app.page.keyboard.down('Space');
  await app.page.clock.runFor(1100);
  await expect(app.page.locator('body')).toHaveClass(/bold-focus/);
  await app.page.keyboard.up('Space');
}

test('at home, Space alone makes a player by picture, who is remembered with their switch', async ({
  computer,
}) => {
  computer.store({ motion: 'reduced', scanSeconds: 1 });
  for (const buttons of [['Choose a picture', 'Penguin'], ['Penguin']]) {
    const app = await computer.launch();
    await stopClock(app);
    await holdSpace(app);
    for (const name of buttons) await withOneSwitch(app).choose(app.button(name));
    await app.expectScreen('Hello, Penguin');
    await expect(pictureIn(app.button('How I play'))).toHaveAttribute('data-picture', 'penguin.1');
    await withOneSwitch(app).choose(app.button(/^Classic/));
    await app.expectScreen('Classic');
    await computer.closeApps();
  }
  const app = await computer.launch();
  await app.button('Penguin').click();
  await expect(app.page.getByText('Welcome back').first()).toBeVisible();
  expect((await app.view()).computer.switches).toBe('one');
});

test('what the teacher and the pupil choose follows the pupil round the room', async ({
  computer,
}) => {
  computer.store({ motion: 'reduced' });
  const { settings } = computer.setUpRoom(computer.path('share'));
  const teacher = await computer.launch();
  await teachClass(teacher, ['Ada', 'Bo', 'Cy']);
  await teacher.goTo('Pupils');
  await teacher.chooseFile(computer.path('cards.pdf'));
  await teacher.button('Print picture cards').click();
  await expect(teacher.page.getByRole('status')).toContainText('cards.pdf');
  expect(readFileSync(computer.path('cards.pdf'), 'latin1')).toMatch(/^%PDF/);
  await teacher.page
    .getByRole('group', { name: 'Bo', exact: true })
    .getByRole('button')
    .first()
    .click();
  await teacher.button('Picture and access').click();
  await teacher.page.getByRole('radio', { name: 'Two switches' }).check();

  const pupil = await computer.launch(
    `--data-dir=${computer.path('pupil')}`,
    `--config=${settings}`,
  );
  const textSize = () => pupil.page.evaluate(() => getComputedStyle(document.body).fontSize);
  await expect(pictureIn(pupil.button('Bo'))).toHaveAttribute('data-picture', 'apple.1');
  const usualSize = await textSize();
  await stopClock(pupil);
  await pupil.button('Bo').click();
  await expect(pupil.page.locator('body')).toHaveClass(/bold-focus/);
  const child = withTwoSwitches(pupil);
  await child.choose(pupil.button('How I play'));
  await child.choose(pupil.button('Change picture'));
  await expect(pupil.button('Kite')).toBeVisible();
  await expect(pupil.button('Fox')).toHaveCount(0);
  await child.choose(pupil.button('Kite'));
  await expect(pupil.button('Kite')).toHaveCount(0);
  await child.choose(pupil.page.getByRole('radio', { name: '150%' }));
  await expect.poll(textSize).not.toBe(usualSize);
  await child.choose(pupil.button('Close'));
  await child.choose(pupil.button('Change player'));
  await expect.poll(textSize).toBe(usualSize);
  await expect(pupil.page.locator('body')).not.toHaveClass(/bold-focus/);

  await expect(teacher.page.getByRole('radio', { name: '150%' })).toBeChecked();
  const picture = pictureIn(teacher.button('Change picture'));
  await expect(picture).toHaveAttribute('data-picture', 'kite.1');
});
