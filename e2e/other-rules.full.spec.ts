import { createHash } from 'node:crypto';
import { expect, test } from './app';
import { shoot } from './friends';
import { stopClock, withGamepad, withOneSwitch } from './hands-free';
import { expectAccessible, expectLaidOut } from './looks';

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
  expect(computer.storedRounds()).toMatchObject(
    ['lizard', 'spock', 'lizard'].map((playerShape) => ({ playerShape, rules: 'lizard-spock' })),
  );
});

for (const [way, switches, childAt] of [
  ['one switch', 'one', withOneSwitch],
  ['a gamepad', 'off', withGamepad],
] as const) {
  test(`lizard and Spock are played with ${way}`, async ({ computer }) => {
    computer.store({ motion: 'reduced', switches, scanSeconds: 1 });
    const app = await computer.launch('--game=match', '--rules=lizard-spock');
    await stopClock(app);
    await app.enter('Al');
    const child = await childAt(app);
    for (const shape of ['Spock', 'Lizard']) {
      await child.choose(app.button(shape));
      const said = new RegExp(`^Al says ${shape},`, 'i');
      await expect.poll(async () => (await app.lines()).at(-1)).toMatch(said);
    }
  });
}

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

test('“Which move pays best?” goes from a match with Points through the lab to its slides', async ({
  computer,
}) => {
  computer.store({ motion: 'reduced' });
  const app = await computer.launch();
  await app.openTeacher();
  await app.page.getByRole('radio', { name: /^Which move pays best/ }).check();
  await app.button('Start a new lesson').click();
  await expect(app.page.getByText('Started the lesson')).toBeVisible();
  await app.press('Escape');
  await app.enter('Ada');
  await expect(app.button(/^Rock/)).toContainText('2 points');
  await app.press(...'123'.repeat(10));
  await app.expectRounds(30);

  await app.press('Escape');
  await app.activate('Chance lab');
  await app.page.getByRole('combobox', { name: 'Opponent' }).selectOption('My own mix');
  await app.button('Simulate').click();
  await expect(app.page.getByText('This mix can be beaten.')).toBeVisible();
  await app.page.getByLabel('Opponent: Rock').fill('1');
  await app.page.getByLabel('Opponent: Paper').fill('2');
  await app.button('Simulate').click();
  await expect(app.page.getByText('No shape can beat this mix.')).toBeVisible();

  await app.resize(1024, 768);
  await app.openTeacher();
  await app.button('Show the slides').click();
  for (const slide of ['Which move pays best?', 'Points a round', 'Find a mix', 'The mix that']) {
    await app.expectScreen(slide);
    await expectLaidOut(app, slide);
    await expectAccessible(app, slide);
    await app.press('ArrowRight');
  }
});
