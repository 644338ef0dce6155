import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { LANGUAGE_CODES, loadTranslator, message } from '../src/shared/i18n';
import { type App, type Computer, expect, PIN, test } from './app';

async function launchAgain(computer: Computer, flags: string[] = [], env = {}) {
  const options = { env: { ...process.env, ...env } };
  const child = spawn(process.env.ELECTRON_EXEC_PATH, computer.args(flags), options);
  let stderr = '';
  child.stderr.on('data', (text) => (stderr += text));
  const [status] = await once(child, 'close');
  return { status, stderr };
}

const windowState = (app: App) =>
  app.electron.evaluate(({ BrowserWindow }) => {
    const [window] = BrowserWindow.getAllWindows();
    return {
      visible: window.isVisible(),
      fullScreen: window.isFullScreen(),
      menu: window.isMenuBarVisible(),
    };
  });

const logOf = (computer: Computer) => readFileSync(computer.path('roshambo.log'), 'utf8');

function blockTheLock(computer: Computer) {
  mkdirSync(computer.path('electron'));
  if (process.platform === 'win32') mkdirSync(computer.path('electron', 'lockfile'));
  else writeFileSync(computer.path('electron', 'SingletonLock'), '');
}

for (const [where, prepare] of Object.entries({
  'in the data folder': () => {},
  'that the data folder refuses': blockTheLock,
})) {
  test(`with a lock ${where}, a second launch raises the first and writes nothing`, async ({
    computer,
  }) => {
    prepare(computer);
    const app = await computer.launch();
    await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].hide());
    const log = logOf(computer);
    expect(await launchAgain(computer)).toMatchObject({ status: 0 });
    await expect.poll(() => windowState(app)).toMatchObject({ visible: true, fullScreen: false });
    expect(logOf(computer)).toBe(log);
  });
}

test('--kiosk on a second launch locks the first, and leaving brings the menu back', async ({
  computer,
}) => {
  const app = await computer.launch();
  await app.enter('Al');
  expect(await launchAgain(computer, ['--kiosk'])).toMatchObject({ status: 0 });
  await expect(app.page.getByLabel('New PIN')).toBeFocused();
  await app.enter(PIN, PIN);
  await app.expectScreen('Roshambo');
  await expect.poll(() => windowState(app)).toMatchObject({ fullScreen: true });

  await app.openTeacher('Kiosk mode', PIN);
  await app.activate('Turn off kiosk mode');
  await expect.poll(() => windowState(app)).toMatchObject({ fullScreen: false, menu: true });
});

test('when Windows ends the session, a locked kiosk stops cleanly', async ({ computer }) => {
  const app = await computer.launchKiosk();
  const exit = once(app.electron.process(), 'exit');
  await app.electron.evaluate(({ BrowserWindow }) => {
    setImmediate(() => BrowserWindow.getAllWindows()[0].emit('session-end'));
  });
  expect(await exit).toEqual([0, null]);
  expect(logOf(computer).match(/stopped/g)).toHaveLength(1);
});

test('the menu follows the language, Electron’s own items too', async ({ computer }) => {
  const app = await computer.launch();
  const labels = () =>
    app.electron.evaluate(({ Menu }) =>
      Menu.getApplicationMenu().items.flatMap(({ submenu }) =>
        submenu.items.map(({ label }) => label),
      ),
    );
  for (const language of LANGUAGE_CODES.toReversed()) {
    await app.page.evaluate((language) => window.roshambo.prefer({ language }), language);
    expect(await labels()).toContain(
      (await loadTranslator(language)).text(message('appMenu.resetZoom')),
    );
  }
});
