import { type App, expect, PIN, test } from './app';
import { expectAccessible } from './looks';

async function startFairLesson(app: App, pin?: string) {
  await app.openTeacher(undefined, pin);
  await app.page.getByRole('radio', { name: 'Is the game fair?' }).check();
  await app.activate('Start a new lesson');
  await app.press('Escape');
  await app.enter('Ada');
  await app.press(...'1231231231');
  await app.expectRounds(10);
  await app.openTeacher(undefined, pin);
}

/** The test's screen has one display, so this stands in for the system's list of them. */
function plugProjector(app: App, isPluggedIn: boolean) {
  return app.electron.evaluate(({ screen }, isPluggedIn) => {
    const own = screen.getPrimaryDisplay();
    const wall = { ...own, id: 2, internal: false, bounds: { ...own.bounds, x: own.bounds.width } };
    screen.getAllDisplays = () => (isPluggedIn ? [own, wall] : [own]);
    screen.emit(isPluggedIn ? 'display-added' : 'display-removed', {}, wall);
  }, isPluggedIn);
}

async function windowAfter(app: App, step: () => Promise<unknown>) {
  const [page] = await Promise.all([app.electron.waitForEvent('window'), step()]);
  return page;
}

test('the slides go to a window of their own, which can reach nothing else', async ({
  computer,
}) => {
  const app = await computer.launch();
  await startFairLesson(app);
  await app.activate('Show the slides');
  await app.expectScreen('Wins for each pupil');
  await expect(app.page.getByText(/\d of 1 pupil done/)).toBeVisible();
  await app.activate('Pause everyone');
  await app.activate('Resume');

  const wall = await windowAfter(app, () => app.activate('In their own window'));
  await expect(app.page.getByRole('list', { name: 'Register' })).toContainText('Ada');
  await expect(wall.getByRole('status')).toContainText('10 rounds');
  await expectAccessible(app, 'the slides’ controls');
  await app.press('PageDown', 'PageDown');
  await expect(wall.getByRole('heading')).toHaveText('The nine ways a round can go');
  await wall.getByRole('button', { name: 'Previous slide' }).click();
  const remote = app.page.getByRole('region', { name: 'Slides' });
  await expect(remote).toContainText('Getting closer to one third');

  const replies = await wall.evaluate(async () => {
    const calls = Object.entries(window.roshambo).filter(([name]) => !/^on[A-Z]/.test(name));
    const requests = {
      turnToSlide: { slide: 'dots' },
      openTeacher: { pin: '' },
      revealOnSlides: { pin: '' },
    };
    return Promise.all(
      calls.map(async ([name, call]) => ({ name, ...(await call(Reflect.get(requests, name))) })),
    );
  });
  const heard = replies.filter(({ problem }) => problem?.id !== 'request.refused');
  expect(heard.map(({ name }) => name)).toEqual(['slideShow', 'projected', 'turnToSlide']);
  expect(JSON.stringify(replies)).not.toMatch(/Ada|"view":/);

  await app.activate('Close the slides');
  await expect.poll(() => wall.isClosed()).toBe(true);
  await expect(app.page.locator('body :focus')).toBeVisible();
});

test('the slides follow a projector as it is plugged in and unplugged', async ({ computer }) => {
  const app = await computer.launch();
  await startFairLesson(app);
  await plugProjector(app, true);
  const areFullScreen = () =>
    app.electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()
        .map((window) => window.isFullScreen())
        .sort(),
    );
  const wall = await windowAfter(app, () => app.activate('Show the slides'));
  await expect(wall.getByRole('heading')).toHaveText('Wins for each pupil');
  await expect.poll(areFullScreen).toEqual([false, true]);
  await app.activate('Next slide');

  const back = await windowAfter(app, () => plugProjector(app, false));
  await expect(back.getByRole('heading')).toHaveText('Getting closer to one third');
  await expect.poll(areFullScreen).toEqual([false, false]);
  await back.close();
  await expect(app.page.getByRole('region', { name: 'Slides' })).toBeHidden();
});

test('a kiosk takes its slides back into its own window, and Pause there takes the PIN', async ({
  computer,
}) => {
  const app = await computer.launchKiosk();
  await startFairLesson(app, PIN);
  await plugProjector(app, true);
  const wall = await windowAfter(app, () => app.activate('Show the slides'));
  await expect(wall.getByRole('heading')).toHaveText('Wins for each pupil');
  await app.press('Escape');
  await plugProjector(app, false);
  await app.expectScreen('Wins for each pupil');
  expect(app.electron.windows()).toHaveLength(1);
  await app.activate('Pause everyone');
  await app.enter(PIN);
  await expect(app.button('Resume')).toBeVisible();
});
