import { readFileSync, writeFileSync } from 'node:fs';

import { type App, expect, PIN, test } from './app';
import { FAULTS } from './faults';

const isKiosk = (app: App) =>
  app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].isFullScreen());

test('the first start takes a PIN twice, and handover is one key', async ({ computer }) => {
  const app = await computer.launch('--kiosk', '--game=luck');
  await app.enter('12');
  await expect(app.page.getByRole('alert')).toContainText('4 to 12 digits');
  await app.enter(PIN, '1111');
  await expect(app.page.getByRole('alert')).toContainText('not the same');
  await app.enter(PIN, PIN, 'Zelda', 'n');
  await app.expectScreen('Thank you for playing, Zelda');
  await expect(app.button('Quit')).toHaveCount(0);
  await app.press('Enter');
  await app.expectScreen('Roshambo');
  expect(await app.page.content()).not.toContain('Zelda');
  expect(readFileSync(computer.path('roshambo.log'), 'utf8')).not.toContain('Zelda');
});

test('a pupil and a teacher can manage by touch alone', async ({ computer }) => {
  const app = await computer.launchKiosk('--seed=1');
  const cdp = await app.page.context().newCDPSession(app.page);
  const tap = async (name: string | RegExp) => {
    const { x, y, width, height } = await app.button(name).boundingBox();
    await cdp.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [{ x: x + width / 2, y: y + height / 2 }],
    });
    await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  };
  for (const name of [
    'Let’s play',
    /^Classic/,
    'Paper',
    'No',
    'New player',
    'Teacher’s area',
    ...PIN,
    'OK',
  ])
    await tap(name);
  await app.expectScreen('Teacher’s area');
  expect(computer.storedRounds()).toMatchObject([{ player: 'Player', outcome: 'win' }]);
});

test('every privileged call is refused while locked, and again after leaving', async ({
  computer,
}) => {
  computer.store({ classResults: false });
  const app = await computer.launchKiosk();
  const open = [
    'view',
    'act',
    'prefer',
    'freePictures',
    'choosePicture',
    'stayAwake',
    'cancel',
    'openTeacher',
    'closeTeacher',
    'simulate',
    'walkthrough',
    'huntBug',
    'robotCode',
    'saveProgram',
    'suggestPupils',
    'ownRecord',
    'onView',
    'onProgress',
    'onStored',
    'onTeacherMenu',
    'knockout',
    'readPastedNames',
    'robots',
    'unreachableRules',
    'playLeague',
    'saveRobot',
    'deleteRobot',
    'deletedRobots',
    'bringBackRobot',
    'watchRobots',
    'projected',
    'slideShow',
    'turnToSlide',
    'revealOnSlides',
    'pauseFromSlides',
    'liftPause',
    'closeSlides',
    'fillScreen',
  ];
  const requests = {
    setPin: { pin: '1111' },
    results: { query: { of: { scope: 'all' } } },
    replay: { query: { of: { scope: 'all' } }, pupil: 'x' },
  };
  // A new call is held to be privileged until it is listed above.
  const names = await app.page.evaluate(() => Object.keys(window.roshambo));
  expect(names).toEqual(expect.arrayContaining([...open, 'erasePupil']));
  const calls = names.filter((name) => !open.includes(name)).map((name) => [name, requests[name]]);
  const problems = async () =>
    new Set(
      await app.page.evaluate(
        (all) =>
          Promise.all(
            all.map(async ([name, request]) => (await window.roshambo[name](request)).problem?.id),
          ),
        calls,
      ),
    );
  expect(await problems()).toEqual(new Set(['pin.locked']));

  await app.press('ControlOrMeta+,');
  await app.enter('1111');
  await expect(app.page.getByRole('alert')).toHaveText('That PIN is wrong.');
  await app.enter(PIN);
  await app.expectScreen('Teacher’s area');
  await app.press('Escape');
  await app.expectScreen('Roshambo');
  expect(await problems()).toEqual(new Set(['pin.locked']));
});

test('a kiosk entered from the teacher’s area outlives a restart, until the teacher leaves', async ({
  computer,
}) => {
  const first = await computer.launch();
  await first.openTeacher('Kiosk mode');
  await first.activate('Turn on kiosk mode');
  await first.enter(PIN, PIN);
  await first.expectScreen('Roshambo');
  await expect.poll(() => isKiosk(first)).toBe(true);
  await first.electron.close();

  const second = await computer.launch();
  await expect.poll(() => isKiosk(second)).toBe(true);
  await second.openTeacher('Kiosk mode', PIN);
  await second.activate('Turn off kiosk mode');
  await expect.poll(() => isKiosk(second)).toBe(false);
});

test('outside a kiosk a PIN guards the teacher’s area, and a player does all else without it', async ({
  computer,
}) => {
  const app = await computer.launch('--game=numbers');
  await app.openTeacher('Kiosk mode');
  await app.activate('Set a PIN');
  await app.enter(PIN, PIN);
  await expect(app.button('Change the PIN')).toBeVisible();
  await app.press('Escape');
  await app.expectScreen('Roshambo');

  await app.enter('Al', '1');
  await app.expectRounds(1);
  await app.chooseFile(computer.path('game.py'));
  const problemOf = (name: string, request?: unknown) =>
    app.page.evaluate(
      async ([name, request]) => (await window.roshambo[name](request)).problem?.id,
      [name, request],
    );
  expect(await problemOf('saveProgram', { of: 'exercise', language: 'Python' })).toBeUndefined();
  expect(await problemOf('results', { query: { of: { scope: 'all' } } })).toBeUndefined();
  expect(await problemOf('teacherView')).toBe('pin.locked');
  expect(await problemOf('setPin', { pin: '1111' })).toBe('pin.locked');

  await app.electron.evaluate(({ Menu }) =>
    Menu.getApplicationMenu()
      .items.flatMap(({ submenu }) => submenu.items)
      .find(({ label }) => label === 'Teacher’s area')
      .click(),
  );
  await expect(app.page.getByLabel('Teacher PIN')).toBeFocused();
  await app.enter(PIN);
  await app.expectScreen('Teacher’s area');
});

test('damaged settings leave the kiosk locked, and --reset-pin is the way back', async ({
  computer,
}) => {
  await (await computer.launchKiosk()).electron.close();
  for (const name of ['settings.json', 'settings.last-good.json'])
    writeFileSync(computer.path(name), '\0\0\0');
  const locked = await computer.launch('--kiosk');
  await locked.expectScreen('Roshambo');
  await expect(locked.page.getByRole('alert')).toContainText('notice for the teacher');
  await locked.electron.close();

  expect(computer.command('--reset-pin').status).toBe(0);
  const app = await computer.launchKiosk();
  await app.openTeacher(undefined, PIN);
  await expect(app.page.getByText('The damaged file is kept as')).toBeVisible();
});

for (const [fault, cause] of Object.entries(FAULTS)) {
  test(`a ${fault} page comes back at the same question, score and seal`, async ({ computer }) => {
    const app = await computer.launchKiosk('--game=match');
    await app.enter('Al', 'r', 'p');
    await app.expectRounds(2);
    const text = await app.page.evaluate(() => document.querySelector('.app').innerText);
    expect(await cause(app)).toBe(text);
  });
}
