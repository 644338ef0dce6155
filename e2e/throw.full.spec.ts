import { expect, test } from './app';

test('nothing gives a throw away before the fingers unfold', async ({ computer }) => {
  const app = await computer.launch('--game=classic', '--seed=1');
  await app.enter('Al');
  await expect(app.button('Rock')).toBeVisible();
  await app.page.clock.install();
  await app.page.clock.pauseAt(Date.now() + 60_000);
  await app.press('2');
  await expect(app.page.locator('.beating')).toHaveCount(2);
  await app.page.clock.runFor(1_200);
  expect(await app.score()).toEqual([0, 0, 0]);
  expect(await app.page.locator('body').textContent()).not.toMatch(/You win|again|Rolled/);
  await expect(app.page.locator('[data-shape]')).toHaveCount(0);
  await app.page.clock.runFor(300);
  expect(await app.score()).toEqual([1, 0, 0]);
  await expect(app.page.locator('[data-act=paper]')).toBeVisible();
});

test('Enter during a throw only ends it, and reduced motion has no throw', async ({ computer }) => {
  const app = await computer.launch('--game=classic', '--seed=1');
  await app.page.clock.install();
  await app.page.clock.pauseAt(Date.now() + 60_000);
  await app.enter('Al', 'p', '');
  await app.expectLastLines('Congratulations! You win!');
  await app.page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(app.page.locator('.still')).toBeAttached();
  await app.enter('y', 's');
  await app.expectLastLines('You lose! Computer wins!');
});

test('the next player sees nothing of a throw in the air', async ({ computer }) => {
  const app = await computer.launch('--game=match', '--rounds=50', '--seed=1');
  await app.page.clock.install();
  await app.page.clock.pauseAt(Date.now() + 60_000);
  await app.enter('Al');
  await app.press('1');
  await expect(app.page.locator('.beating')).toHaveCount(2);
  await app.button('Change player').click();
  await app.enter('Bo');
  await app.expectLastLines('Hello, Bo');
  await expect(app.page.getByRole('banner')).toContainText('Bo');
  await app.page.clock.runFor(1_000);
  expect(await app.lines()).toEqual(['What is your name? Bo', 'Hello, Bo']);
  expect(await app.score()).toEqual([0, 0, 0]);
  await expect(app.page.locator('[data-shape]')).toHaveCount(0);
});
