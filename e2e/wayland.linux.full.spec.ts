import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { IS_ROOT_USER } from '../scripts/lib/run.js';
import { ensureSystemPackages } from '../scripts/lib/system.js';
import { test as base, expect, PIN } from './app';

const NOBODY = 65534;

/** cage draws on the tests' own unseen screen, which gives it a real keyboard too. */
function startCage(folder: string) {
  const key = join(folder, 'key');
  copyFileSync(process.env.XAUTHORITY, key);
  // It refuses to run as root.
  const user = IS_ROOT_USER ? { uid: NOBODY, gid: NOBODY } : {};
  if (IS_ROOT_USER) for (const path of [folder, key]) chownSync(path, NOBODY, NOBODY);
  const { PATH, DISPLAY } = process.env;
  const screen = { DISPLAY, XAUTHORITY: key, WLR_BACKENDS: 'x11', WLR_RENDERER: 'pixman' };
  // The session lasts as long as its program, which here names the socket and waits.
  return spawn('cage', ['--', 'sh', '-c', 'echo $WAYLAND_DISPLAY; exec cat'], {
    ...user,
    env: { PATH, XDG_RUNTIME_DIR: folder, ...screen },
  });
}

const test = base.extend<{ x11: NodeJS.ProcessEnv }>({
  /** Puts whatever is launched in a Wayland session with no X11. Gives the environment of before. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern
  async x11({}, use) {
    ensureSystemPackages({ cage: 'cage', Xwayland: 'xwayland' });
    const folder = mkdtempSync(join(tmpdir(), 'roshambo-wayland-'));
    const cage = startCage(folder);
    const socket = await new Promise<string>((resolve, reject) => {
      let complaints = '';
      cage.stderr.on('data', (text) => (complaints += text));
      cage.stdout.on('data', (text) => resolve(`${text}`.trim()));
      cage.on('close', () => reject(new Error(`cage did not start. ${complaints}`)));
    });
    const x11 = { ...process.env };
    const wayland = { WAYLAND_DISPLAY: join(folder, socket), XDG_SESSION_TYPE: 'wayland' };
    Object.assign(process.env, wayland, { DISPLAY: '' });
    await use(x11);
    Object.assign(process.env, x11);
    if (cage.kill()) await once(cage, 'exit');
    rmSync(folder, { recursive: true, force: true });
  },
});

test('under cage the kiosk fills the screen, plays by real keys and stays put', async ({
  x11,
  computer,
}) => {
  const xdotool = (...args: string[]) => execFileSync('xdotool', args, { env: x11 });
  const keys = (...names: string[]) => xdotool('key', '--delay', '60', ...names);
  const app = await computer.launch('--kiosk', '--game=match');
  const state = () =>
    app.electron.evaluate(({ app, BrowserWindow, screen }) => {
      const [window] = BrowserWindow.getAllWindows();
      return {
        platform: app.commandLine.getSwitchValue('ozone-platform'),
        focused: window.isFocused(),
        fills: `${window.getContentSize()}` === `${Object.values(screen.getPrimaryDisplay().size)}`,
        zoom: window.webContents.getZoomLevel(),
      };
    });
  const KIOSK = { platform: 'wayland', focused: true, fills: true, zoom: 0 };
  await expect.poll(state).toEqual(KIOSK);

  keys(...PIN, 'Return', ...PIN, 'Return');
  await app.expectScreen('Roshambo');
  keys('ctrl+w', 'ctrl+q', 'F11', 'ctrl+minus', 'ctrl+shift+i');
  keys('A', 'l', 'Return', '1', '2');
  await app.expectRounds(2);
  expect(await state()).toEqual(KIOSK);
  expect(computer.storedRounds()).toMatchObject([
    { player: 'Al', playerShape: 'rock' },
    { player: 'Al', playerShape: 'paper' },
  ]);
});
