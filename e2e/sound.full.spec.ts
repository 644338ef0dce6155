import { type App, expect, test } from './app';
import { shoot } from './friends';

/** The frequency of every note played from now on. */
function listen(app: App) {
  return app.page.evaluateHandle(() => {
    const played = [];
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      played.push(this.frequency.value);
      start.call(this, when);
    };
    return played;
  });
}

test('sounds play for the beats and the result, until muted', async ({ computer }) => {
  const app = await computer.launch('--game=match', '--rounds=50', '--seed=1');
  const notes = await listen(app);
  await app.enter('Al', 'p');
  await expect.poll(() => notes.jsonValue()).toEqual([196, 196, 196, 523, 659, 784]);
  await app.activate('Sound');
  await expect(app.button('Sound')).toHaveAttribute('aria-pressed', 'false');
  await app.enter('p');
  await app.expectRounds(2);
  expect(await notes.jsonValue()).toHaveLength(6);
});

test('a win for the second friend sounds like a win', async ({ computer }) => {
  computer.store({ motion: 'reduced' });
  const app = await computer.launch('--game=match', '--opponent=friend', '--rounds=2');
  const notes = await listen(app);
  await app.enter('Al', 'Bo');
  await shoot(app, 'ak', 'ak');
  const chant = [196, 196, 196];
  await expect
    .poll(() => notes.jsonValue())
    .toEqual([...chant, 523, 659, 784, ...chant, 523, 659, 784, 1047, 784, 1047]);
});

test('two robots are heard as they play', async ({ computer }) => {
  computer.store({ motion: 'reduced' });
  const app = await computer.launch();
  const notes = await listen(app);
  await app.enter('Al');
  await app.activate(/^Build a robot/);
  await app.activate('Watch it play');
  await app.page.getByRole('dialog').getByRole('button', { name: 'Rocky' }).click();
  await expect(app.button('One round')).toBeVisible();
  await expect.poll(async () => (await notes.jsonValue()).length).toBeGreaterThan(1);
});
