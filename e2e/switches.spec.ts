import { type App, expect, test } from './app';
import {
  focused,
  focusedName,
  PAD,
  plugInPads,
  stopClock,
  withOneSwitch,
  withTwoSwitches,
} from './hands-free';

const SHAPES = ['Paper', 'Rock', 'Scissors'];
const ONE = { motion: 'reduced', switches: 'one', scanSeconds: 1 };

async function nextStops(app: App, count: number) {
  const names = [];
  while (names.length < count) {
    await app.page.clock.runFor(1000);
    names.push(await focusedName(app));
  }
  return names;
}

test('one switch starts at any shape, drops a bounce, and rests after three loops', async ({
  computer,
}) => {
  computer.store(ONE);
  const app = await computer.launch('--game=match', '--rounds=50');
  await stopClock(app);
  await app.enter('Ann Lee');
  await expect(app.page.getByRole('banner')).toContainText('Ann Lee');
  await app.page.clock.runFor(100);

  const loop = await nextStops(app, 5);
  expect(loop.slice(0, 3).sort()).toEqual(SHAPES);
  expect(loop.slice(3)).toEqual(['Sealed pick', 'More buttons']);
  const resting = 'Press your switch to go on.';
  expect(await nextStops(app, 12)).toEqual([...loop, ...loop, resting, resting]);
  await app.press('Space');
  expect(SHAPES).toContain(await focusedName(app));
  await app.expectRounds(0);

  await app.page.clock.runFor(550);
  const firsts = new Set();
  for (let round = 1; firsts.size < 3; round += 1) {
    expect(round).toBeLessThan(50);
    await app.press('Space');
    await app.expectRounds(round);
    await app.page.clock.runFor(400);
    await app.press('Space', 'Enter');
    await app.page.clock.runFor(600 + 50 * (round % 4));
    await app.expectRounds(round);
    firsts.add(await focusedName(app));
    firsts.delete('INPUT');
    if ((await focusedName(app)) === 'INPUT') await nextStops(app, 1);
  }
  expect([...firsts].sort()).toEqual(SHAPES);
});

test('two switches go into a group and back out, and leave the teacher’s keys alone', async ({
  computer,
}) => {
  computer.store({ motion: 'reduced', switches: 'two' });
  const app = await computer.launch('--game=classic');
  await stopClock(app);
  await withTwoSwitches(app).choose(app.button('Let’s play'));
  await app.expectScreen('Classic');
  await app.page.clock.runFor(600);
  await app.press(...Array(5).fill('Space'));
  expect(await focusedName(app)).toBe('More buttons');
  await app.press('Enter');
  await app.page.clock.runFor(5000);
  const stops = [];
  while (stops.at(-1) !== 'Back') {
    stops.push(await focusedName(app));
    await app.press(stops.at(-1) === 'Back' ? 'Enter' : 'Space');
    expect(stops.length).toBeLessThan(10);
  }
  expect(stops).toEqual(expect.arrayContaining(['Menu', 'Change player', 'Help']));
  expect(stops).not.toContain('Teacher’s area');
  expect(await focusedName(app)).toBe('More buttons');

  await app.openTeacher();
  await app.page.getByLabel('Lesson name').pressSequentially(' a  b');
  await expect(app.page.getByLabel('Lesson name')).toHaveValue(' a  b');
});

test('between friends, a switch offers the shapes openly only once the other has picked', async ({
  computer,
}) => {
  computer.store(ONE);
  const app = await computer.launch('--game=match', '--opponent=friend');
  await stopClock(app);
  await app.enter('Al');
  await app.expectScreen('Match');
  await app.enter('Bo');
  const pad = (name: string) => app.page.getByRole('group', { name, exact: true });
  await expect(pad('Bo')).toBeVisible();
  await app.page.clock.runFor(100);
  for (const stop of await nextStops(app, 2)) expect(stop).toContain('look away');

  await app.press('k');
  await expect(app.page.getByText('Ready!')).toBeVisible();
  await app.page.clock.runFor(1100);
  await expect(pad('Al').locator(':focus')).toBeVisible();
  const child = withOneSwitch(app);
  await child.choose(pad('Al').getByRole('button', { name: 'Scissors' }));
  await app.expectLastLines('Al says scissors, Bo says paper:  Al wins!');

  // With one switch between them, one looks away. Nothing then shows what was picked.
  await child.choose(pad('Al').getByRole('button', { name: 'Rock' }));
  await expect(app.page.getByText('Ready!')).toBeVisible();
  await expect(pad('Al').locator(':focus')).toHaveCount(0);
  await child.choose(pad('Bo').getByRole('button', { name: 'Paper' }));
  await app.expectLastLines('Al says rock, Bo says paper:  Bo wins!');
});

test('two pads give two friends secret picks, and a held button acts once', async ({
  computer,
}) => {
  computer.store({ motion: 'reduced' });
  const app = await computer.launch('--game=match', '--opponent=friend');
  await stopClock(app);
  await app.enter('Al', 'Bo');
  await expect(focused(app)).toHaveAccessibleName(/Al has the keys/);
  const pads = await plugInPads(app, 2);
  const playOut = (line: string) =>
    expect(async () => {
      await app.page.clock.runFor(1000);
      expect((await app.lines()).at(-1)).toBe(line);
    }).toPass({ timeout: 20_000 });

  await pads.press(undefined, PAD.paper);
  await expect(app.page.getByText('Ready!')).toBeVisible();
  await expect(focused(app)).toHaveAccessibleName(/Al has the keys/);
  await pads.press(PAD.rock);
  await playOut('Al says rock, Bo says paper:  Bo wins!');
  await pads.hold([PAD.scissors, PAD.paper], 3000);
  await playOut('Al says scissors, Bo says paper:  Al wins!');
  await app.expectRounds(2);
  expect((await app.view()).game.match.ready).toBeUndefined();

  await pads.press(PAD.back);
  await expect(app.button('Cancel')).toBeFocused();
  await pads.press(PAD.right);
  await pads.press(PAD.a);
  await app.expectScreen('Hello, Al');
  await pads.press(PAD.down);
  await expect(app.button(/^Robot ladder/)).toBeFocused();
});
