import { expect, test } from './app';
import { expectLaidOut } from './looks';
import { playTour } from './tour';

for (const textSize of [150, 200]) {
  test(`at ${textSize}% text the hands, the result and the question are in view together`, async ({
    computer,
  }) => {
    computer.store({ motion: 'reduced', textSize });
    const app = await computer.launch('--seed=1');
    await app.resize(1366, 768);
    await playTour(app, 'Mia', (where) => expectLaidOut(app, where, { mayScroll: true }));
  });
}

test('at 200% text a screen opens with what it is about in view', async ({ computer }) => {
  computer.store({ motion: 'reduced', textSize: 200 });
  const app = await computer.launch('--seed=1');
  await app.resize(1024, 768);
  await app.enter('Maximiliane');
  const whole = { ratio: 0.99 };

  await app.button(/^Build a robot/).click();
  await expect(app.button('If I lost')).toBeInViewport(whole);
  await app.press('Escape');
  await app.button('Bug hunt').click();
  await app.button('Bug 1').click();
  await expect(app.button('Run it')).toBeInViewport(whole);
  await expect(app.page.getByRole('option').nth(2)).toBeInViewport(whole);
  await app.press('Escape');
  await app.button(/^Menu/).click();
  await app.button(/^With a friend/).click();
  await app.enter('Bartholomew');
  await expect(app.button('Scissors').last()).toBeInViewport(whole);
});
