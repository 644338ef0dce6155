import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from './app';
import { shoot } from './friends';

test('Lizard-Spock is played by key, word and button, with a seal that checks', async ({
  computer,
}) => {
  const app = await computer.launch('--game=match', '--rules=lizard-spock', '--rounds=3');
  await app.enter('Matt');
  await expect(app.button('Spock')).toBeVisible();
  const { sealed } = (await app.view()).game;
  await app.press('4');
  await app.expectRounds(1);
  const { opened, round } = (await app.view()).game;
  expect(opened.proof.split(':')[0]).toBe(round.hands.opponent);
  expect(createHash('sha256').update(opened.proof).digest('hex')).toBe(sealed);

  await app.enter('sp');
  await app.expectRounds(2);
  await app.button('Lizard').click();
  await app.expectRounds(3);
  await app.press('5');
  await expect(app.field).toHaveValue('');
  expect(computer.command('--export-csv', computer.path('out.csv')).status).toBe(0);
  const rows = readFileSync(computer.path('out.csv'), 'utf8').trim().split('\r\n').slice(1);
  expect(rows.map((row) => row.split(',')[8])).toEqual(['lizard', 'spock', 'lizard']);
});

test('friends choose Lizard-Spock in the set-up, and have five keys each', async ({ computer }) => {
  const app = await computer.launch();
  await app.enter('Al');
  await app.activate(/^Match/);
  const rules = app.page.getByRole('radio', { name: /^Lizard-Spock/ });
  await app.page.getByRole('radio', { name: /^Mystery/ }).check();
  await expect(rules).toBeDisabled();
  await app.page.getByRole('radio', { name: /^Friend/ }).check();
  await rules.check();
  await app.activate('Start the match');
  await app.enter('Bo');
  await shoot(app, 'ei');
  await expect(app.page.locator('[data-verdict]')).toHaveText(/Bo wins!\s*Lizard poisons Spock\./);
});
