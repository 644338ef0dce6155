import { expect, test } from './app';

test('idle brings a countdown, which a key cancels, and then the welcome', async ({ computer }) => {
  computer.store({ idleSeconds: 3 });
  const app = await computer.launchKiosk('--game=match');
  await app.enter('Al', 'r');
  await expect(app.page.getByRole('timer')).toBeVisible();
  await app.press('1');
  await expect(app.page.getByRole('timer')).toBeHidden();
  await expect(app.field).toBeFocused();
  await app.press('F1');
  await expect(app.page.getByRole('textbox', { name: 'Your name' })).toBeFocused({
    timeout: 40_000,
  });
  await expect(app.page.getByRole('dialog')).toHaveCount(0);
  expect(computer.storedRounds()).toHaveLength(1);
});
