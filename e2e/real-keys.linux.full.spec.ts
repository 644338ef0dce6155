import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { type App, expect, test } from './app';

// Playwright's keys reach only the page. These go through the X server and the window manager.
const xdotool = (...args: string[]) => execFileSync('xdotool', args);
const keys = (...names: string[]) => xdotool('key', '--delay', '60', ...names);

const windowState = (app: App) =>
  app.electron.evaluate(({ BrowserWindow, webContents }) => {
    const [window] = BrowserWindow.getAllWindows();
    return {
      focused: window.isFocused(),
      fullScreen: window.isFullScreen(),
      zoom: window.webContents.getZoomLevel(),
      pages: webContents.getAllWebContents().length,
    };
  });

async function focused(app: App) {
  await expect.poll(() => windowState(app)).toMatchObject({ focused: true });
  return app;
}

test('in the kiosk, the keys that close, reload or zoom do nothing', async ({ computer }) => {
  const app = await focused(await computer.launchKiosk());
  await app.page.evaluate(() => (window.neverReloaded = true));
  keys(
    'alt+F4',
    'ctrl+w',
    'ctrl+q',
    'F11',
    'ctrl+r',
    'F5',
    'ctrl+shift+r',
    'ctrl+minus',
    'ctrl+plus',
    'ctrl+minus',
  );
  keys('ctrl+shift+i', 'F12', 'Menu', 'alt', 'F10');
  xdotool(
    'mousemove',
    '400',
    '300',
    'click',
    '3',
    'keydown',
    'ctrl',
    'click',
    '4',
    'keyup',
    'ctrl',
  );
  keys('A', 'l', 'Return');
  await app.expectScreen('Hello, Al');
  expect(await windowState(app)).toEqual({ focused: true, fullScreen: true, zoom: 0, pages: 1 });
  expect(await app.page.evaluate(() => window.neverReloaded)).toBe(true);

  const away = await app.electron.evaluateHandle(({ BrowserWindow }) => {
    const [window] = BrowserWindow.getAllWindows();
    // The window manager passes focus back and forth, so this waits for the kiosk's own answer.
    const { show } = window;
    return { reclaimed: new Promise((done) => (window.show = () => done(show.call(window)))) };
  });
  xdotool('getactivewindow', 'windowminimize');
  await away.evaluate(({ reclaimed }) => reclaimed);
  await expect.poll(() => windowState(app)).toMatchObject({ focused: true, fullScreen: true });
});

test('on the desktop the same keys work, zoom can be undone, and a kiosk ignores it', async ({
  computer,
}) => {
  const zoomedOut = async () => {
    const app = await focused(await computer.launch());
    keys('ctrl+0', ...Array(5).fill('ctrl+minus'));
    await expect.poll(() => windowState(app)).toMatchObject({ zoom: -2.5 });
    return app;
  };
  await (await zoomedOut()).electron.close();
  const app = await zoomedOut();
  keys('F11');
  await expect.poll(() => windowState(app)).toMatchObject({ fullScreen: true });
  const closed = app.electron.waitForEvent('close');
  keys('alt+F4');
  await closed;

  expect(await windowState(await computer.launchKiosk())).toMatchObject({ zoom: 0 });
});

test('a key that is really held throws once', async ({ computer }) => {
  const app = await focused(await computer.launch('--game=match'));
  await app.enter('Al');
  await app.expectRounds(0);
  const seen = await app.electron.evaluateHandle(({ BrowserWindow }) => {
    const seen = { repeats: 0 };
    const page = BrowserWindow.getAllWindows()[0].webContents;
    page.on('before-input-event', (_event, key) => (seen.repeats += Number(key.isAutoRepeat)));
    return seen;
  });
  xdotool('keydown', '1');
  try {
    // Two seconds' worth, which outlasts a throw.
    await expect.poll(() => seen.evaluate(({ repeats }) => repeats)).toBeGreaterThan(50);
  } finally {
    xdotool('keyup', '1');
  }
  await app.expectRounds(1);
  expect(computer.storedRounds()).toHaveLength(1);
});

test('SIGTERM ends a locked kiosk cleanly', async ({ computer }) => {
  const app = await computer.launchKiosk();
  const child = app.electron.process();
  child.kill('SIGTERM');
  expect(await once(child, 'exit')).toEqual([0, null]);
  expect(readFileSync(computer.path('roshambo.log'), 'utf8')).toMatch(/stopped\n$/);
});
