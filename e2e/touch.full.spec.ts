import type { Locator } from '@playwright/test';
import { type App, expect, test } from './app';
import { expectAccessible, expectLaidOut } from './looks';

/** Returns a way to touch several things at the same moment. */
async function touchScreen(app: App) {
  await app.resize(1024, 768);
  const cdp = await app.page.context().newCDPSession(app.page);
  await cdp.send('Emulation.setTouchEmulationEnabled', { enabled: true, maxTouchPoints: 5 });
  // The app takes touches in quick succession for one, so these are dated a second apart.
  let timestamp = Date.now() / 1_000;
  return async (...targets: Locator[]) => {
    const boxes = await Promise.all(targets.map((target) => target.boundingBox()));
    const touchPoints = boxes.map(({ x, y, width, height }, id) => {
      return { id, x: x + width / 2, y: y + height / 2 };
    });
    timestamp += 1;
    await cdp.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
    await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
  };
}

test('the on-screen keyboard comes on touch, leaves its field in view, and goes for a real key', async ({
  computer,
}) => {
  const app = await computer.launch('--game=integer');
  const touch = await touchScreen(app);
  const keyboard = app.page.getByRole('group', { name: 'On-screen keyboard' });
  const type = async (...keys: string[]) => {
    for (const name of keys) await touch(keyboard.getByRole('button', { name, exact: true }));
  };

  await app.field.click();
  await expect(keyboard).toHaveCount(0);
  await touch(app.field);
  await type('Z', 'o', 'x', 'Backspace', 'áàâ', 'ë');
  await expect(app.field).toHaveValue('Zoë');
  const field = await app.field.boundingBox();
  expect(field.y + field.height).toBeLessThan((await keyboard.boundingBox()).y);
  await expectAccessible(app, 'keyboard');
  await expectLaidOut(app, 'keyboard');
  await type('Done');

  await app.expectScreen('Is it an integer?');
  await touch(app.field);
  await type('-', '7', 'Done');
  await app.expectLastLines('Hello, Zoë', 'Type your input: -7', 'The integer you typed is -7');
  await app.press('5');
  await expect(keyboard).toHaveCount(0);
  await expect(app.field).toHaveValue('5');
});

test('pupils pick from a class list of 200, by touch or by typing a start', async ({
  computer,
}) => {
  const app = await computer.launch('--game=match', '--opponent=friend');
  const touch = await touchScreen(app);
  const others = Array.from({ length: 197 }, (_, index) => `Yan ${index}`);
  await app.openTeacher('Pupils');
  await app.button('Add a class').click();
  await app.page.keyboard.type('7B');
  await app.page
    .getByLabel('Paste the names here')
    .fill(['Zoë', 'Sami', 'Sara', ...others].join('\n'));
  await app.button('Save the class').click();
  await app.button('This lesson').click();
  await app.page.getByRole('combobox', { name: 'Class' }).selectOption('7B');
  await app.button('Start a new lesson').click();
  await app.press('Escape');

  const names = app.page.getByRole('group', { name: 'Class list' }).getByRole('button');
  const lit = app.page.locator('[data-lit]');
  await expect(names).toHaveCount(200);
  await expectAccessible(app, 'class list');
  await expectLaidOut(app, 'class list');
  await app.page.keyboard.type('sa');
  await expect(names).toHaveText(['Sami', 'Sara', 'Play as “sa”']);
  await expect(lit).toHaveCount(0);
  await touch(names.nth(1));

  await expect(names).toHaveCount(199);
  await app.page.keyboard.type('zoe');
  await expect(lit).toHaveText('Zoë');
  await app.enter('', 'ak');
  await app.expectLastLines('Sara says rock, Zoë says paper:  Zoë wins!');
});

test('the knockout keeps its field and the keyboard after Add', async ({ computer }) => {
  const app = await computer.launch();
  const touch = await touchScreen(app);
  const keyboard = app.page.getByRole('group', { name: 'On-screen keyboard' });
  await app.enter('');
  await app.activate('Knockout');
  await touch(app.field);
  for (const name of ['A', 'B']) {
    await touch(keyboard.getByRole('button', { name, exact: true }));
    await touch(app.button('Add'));
    await expect(app.button(`Remove ${name}`)).toBeVisible();
    await expect(app.field).toBeFocused();
  }
});

test('two friends touch at the same moment, and a pick leaves no trace', async ({ computer }) => {
  computer.store({ motion: 'reduced' });
  const app = await computer.launch('--game=match', '--opponent=friend');
  const touch = await touchScreen(app);
  const pad = (name: string) => app.page.getByRole('group', { name, exact: true });
  await app.enter('Al', 'Bo');

  await touch(pad('Al').getByText('Rock'), pad('Bo').getByText('Paper'));
  await app.expectLastLines('Al says rock, Bo says paper:  Bo wins!');

  await touch(pad('Bo').getByText('Scissors'));
  await expect(app.page.getByText('Ready!')).toBeVisible();
  const looks = await pad('Bo')
    .getByRole('button')
    .evaluateAll((buttons) =>
      buttons.map((button) => {
        const { background, boxShadow, filter, outline, translate } = getComputedStyle(button);
        return [background, boxShadow, filter, outline, translate].join();
      }),
    );
  expect(new Set(looks).size).toBe(1);

  await app.resize(600, 960);
  const [left, right] = [await pad('Al').boundingBox(), await pad('Bo').boundingBox()];
  expect([left.y, left.x + left.width < 300, right.x > 300]).toEqual([right.y, true, true]);
  await expect(pad('Bo').getByText('Bo')).toBeVisible();
  await expect(app.field).toBeFocused();
});

test('two friends touch lizard and Spock', async ({ computer }) => {
  computer.store({ motion: 'reduced' });
  const app = await computer.launch('--game=match', '--opponent=friend', '--rules=lizard-spock');
  const touch = await touchScreen(app);
  await app.enter('Al', 'Bo');
  await touch(app.button('Spock').first(), app.button('Lizard').last());
  await app.expectLastLines('Al says Spock, Bo says lizard:  Bo wins!');
});

test('a bug is caught by touch, on lines as tall as a finger', async ({ computer }) => {
  const app = await computer.launch();
  const touch = await touchScreen(app);
  await app.enter('Al');
  const line = app.page.getByRole('option', { name: 'Line 3:' });
  for (const name of ['Bug hunt', 'Bug 5', 'Rock']) await touch(app.button(name));
  await expect(app.page.locator('samp')).toContainText('Your choice: rock');
  expect((await line.boundingBox()).height).toBeGreaterThanOrEqual(44);
  await touch(line);
  for (const name of ['The bug is in line 3', /"scissors"/, 'Run it'])
    await touch(app.button(name));
  await expect(app.button('Next bug')).toBeVisible();
});

test('falling confetti takes no touch or click from what is behind it', async ({ computer }) => {
  computer.store({ motion: 'full' });
  // Seed 1 draws rock.
  const app = await computer.launch('--game=match', '--rounds=1', '--seed=1');
  await app.enter('Al', 'paper');
  const pieces = app.page.locator('i[style*=animation]');
  await expect(pieces.first()).toBeAttached();
  const inTheWay = await pieces.evaluateAll((all) =>
    all.filter((piece) => {
      // Held where it would be in mid-fall.
      Object.assign(piece.style, { animation: 'none', top: '40%' });
      const { x, y, width, height } = piece.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2) === piece;
    }),
  );
  expect(inTheWay).toHaveLength(0);
});
