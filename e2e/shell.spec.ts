import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, test } from './app';

test('--help, --version and bad flags answer without a window', ({ computer }) => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(computer.command('--help')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('--export-csv FILE'),
  });
  expect(computer.command('--version').stdout.trim()).toBe(`Roshambo ${version}`);
  expect(computer.command('--game', 'chess')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--game must be one of classic'),
  });

  writeFileSync(computer.path('room.json'), '{ "idleSeconds": -1 }');
  expect(computer.command('--config', computer.path('room.json'))).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/room\.json: "idleSeconds" must be a whole number from 0/),
  });
});

test('the page has the bridge and nothing else', async ({ computer }) => {
  const app = await computer.launch();
  expect(app.page.url()).toBe('app://roshambo/');
  const reach = await app.page.evaluate(async () => ({
    node: [typeof require, typeof process, typeof window.roshambo.invoke],
    opened: window.open('app://roshambo/'),
    notifications: await Notification.requestPermission(),
    fetched: await fetch('app://roshambo/index.html').then(
      () => true,
      () => false,
    ),
    badPayload: (await window.roshambo.act({ turn: 0, action: { type: 'answer', text: 7 } })).ok,
  }));
  expect(reach).toEqual({
    node: ['undefined', 'undefined', 'undefined'],
    opened: null,
    notifications: 'denied',
    fetched: false,
    badPayload: false,
  });
  expect(computer.pageErrors.splice(0).join()).toContain('Content Security Policy');

  const prevented = await app.electron.evaluate(({ BrowserWindow }) => {
    const page = BrowserWindow.getAllWindows()[0].webContents;
    void page.executeJavaScript("location.href = 'app://roshambo/index.html'");
    return new Promise((done) =>
      page.once('will-navigate', (event) => done(event.defaultPrevented)),
    );
  });
  expect(prevented).toBe(true);
  expect(
    await app.electron.evaluate(({ webContents }) =>
      webContents.getAllWebContents().map((page) => page.getURL()),
    ),
  ).toEqual(['app://roshambo/']);
});

test('the gate refuses another window, even one with the same page', async ({ computer }) => {
  const app = await computer.launch();
  const reply = await app.electron.evaluate(async ({ app, BrowserWindow }) => {
    const preload = `${app.getAppPath()}/out/preload/index.cjs`;
    const stranger = new BrowserWindow({ show: false, webPreferences: { preload } });
    await stranger.loadURL('app://roshambo/');
    return stranger.webContents.executeJavaScript('roshambo.view()');
  });
  expect(reply).toEqual({ ok: false, problem: { id: 'request.refused' } });
});

test('a dropped file does nothing', async ({ computer }) => {
  const app = await computer.launch();
  writeFileSync(computer.path('page.html'), 'dropped');
  const cdp = await app.page.context().newCDPSession(app.page);
  const data = { items: [], files: [computer.path('page.html')], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await cdp.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
  await app.enter('Al');
  await app.expectScreen('Hello, Al');
  expect(app.electron.windows()).toHaveLength(1);
});

/** Chromium writes an event a line, and may be cut short at exit, so only whole lines are read. */
function networkEventsIn(path: string) {
  const [head, ...lines] = readFileSync(path, 'utf8').split('\n').slice(0, -1);
  const { logEventTypes } = JSON.parse(head.replace(/,$/, '}')).constants;
  const names = new Map(Object.entries(logEventTypes).map(([name, type]) => [type, name]));
  return lines
    .filter((line) => line.startsWith('{'))
    .map((line) => JSON.parse(line.replace(/\]?,?$/, '')))
    .map(({ type, params }) => ({ name: names.get(type), url: params?.url }))
    .filter(({ name }) => /REQUEST|SOCKET|CONNECT_JOB|TCP_|UDP_|DNS_TRANS/.test(name));
}

test('a whole session on a fresh profile makes no network request', async ({ computer }) => {
  const log = computer.path('net.json');
  const app = await computer.launchKiosk(
    `--log-net-log=${log}`,
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  );
  await app.enter('Zoe speling', '', 'rock');
  await app.press('Escape');
  await app.activate('Results');
  await expect(app.page.getByRole('status').first()).toContainText('1 round');
  await app.openTeacher('Kiosk mode', '2468');
  // Chromium puts off some work of its own, so the log has to span its first seconds.
  await expect.poll(() => app.electron.evaluate(() => process.uptime())).toBeGreaterThan(6);

  // The test now makes a request itself. A log that shows it has all that came before it.
  await using server = createServer((_, response) => response.end()).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const control = `http://127.0.0.1:${server.address().port}/`;
  const request = () =>
    app.electron.evaluate(async ({ net }, url) => (await net.fetch(url)).status, control);
  await expect(request()).rejects.toThrow('ERR_BLOCKED_BY_CLIENT');
  await app.electron.evaluate(({ session }) =>
    session.defaultSession.webRequest.onBeforeRequest(null),
  );
  expect(await request()).toBe(200);
  await expect
    .poll(() => networkEventsIn(log))
    .toContainEqual({ name: 'URL_REQUEST_START_JOB', url: control });
  await app.electron.close();

  const events = networkEventsIn(log);
  expect(events[0].url).toBe(control);
  expect(events.filter(({ url = control }) => url !== control)).toEqual([]);
});

test('the window’s size and the hand’s colour are remembered, and it opens on a screen', async ({
  computer,
}) => {
  writeFileSync(
    computer.path('state.json'),
    JSON.stringify({ window: { x: 90_000, y: -9_000, width: 900, height: 620, maximized: false } }),
  );
  const first = await computer.launch();
  const { bounds, screen } = await first.electron.evaluate(({ BrowserWindow, screen }) => {
    const [window] = BrowserWindow.getAllWindows();
    const bounds = window.getBounds();
    window.setSize(820, 610);
    return { bounds, screen: screen.getDisplayMatching(bounds).bounds };
  });
  expect(bounds.x + bounds.width / 2).toBeLessThan(screen.x + screen.width);
  expect(bounds.y).toBeGreaterThanOrEqual(screen.y);
  await first.enter('Al');
  await first.page.getByRole('radio', { name: 'Green' }).check();
  await expect.poll(() => first.page.evaluate(() => outerWidth)).toBeLessThan(850);
  await first.electron.close();

  const second = await computer.launch();
  expect(
    await second.electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].getSize(),
    ),
  ).toEqual([820, 610]);
  await second.enter('Al');
  await expect(second.page.locator('.window')).toHaveAttribute('data-skin', 'green');
});

test('an open dialog starts in Documents, and then where the last one ended', async ({
  computer,
}) => {
  writeFileSync(computer.path('room.json'), '{}');
  const app = await computer.launch();
  const seen = await app.electron.evaluateHandle(({ app, dialog }, path) => {
    const seen = { documents: app.getPath('documents'), starts: [] };
    dialog.showOpenDialog = async (_window, { defaultPath }) => {
      seen.starts.push(defaultPath);
      return { canceled: false, filePaths: [path] };
    };
    return seen;
  }, computer.path('room.json'));
  await app.openTeacher();
  await app.command('loadSettingsFile');
  await app.command('loadSettingsFile');
  const { documents, starts } = await seen.jsonValue();
  expect(starts).toEqual([documents, computer.folder]);
});
