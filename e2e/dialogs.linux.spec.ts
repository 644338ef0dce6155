// The system's own dialogs, seen as the window manager sees them.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { type Computer, expect, PIN, test } from './app';

const xdotool = (...args: string[]) => spawnSync('xdotool', args, { encoding: 'utf8' }).stdout;
const askWindows = (...questions: string[]) =>
  xdotool('search', '--onlyvisible', '--name', '.', ...questions)
    .split('\n')
    .filter(Boolean)
    .sort();
const titles = () => askWindows('getwindowname', '%@');

function run(computer: Computer, flags: string[], stdio: 'pipe' | 'ignore', env = {}) {
  const options = {
    stdio,
    encoding: 'utf8',
    timeout: 30_000,
    env: { ...process.env, ...env },
  } as const;
  return spawnSync(process.env.ELECTRON_EXEC_PATH, computer.args(flags), options);
}

test('a bad flag ends the start at once, and is shown only if nobody reads the output', async ({
  computer,
}) => {
  const problem = expect.stringContaining('--game must be one of');
  expect(run(computer, ['--game=chess'], 'pipe')).toMatchObject({ status: 2, stderr: problem });
  expect(run(computer, ['--game=chess', '--reset-pin'], 'ignore').status).toBe(2);
  expect(run(computer, ['--game=chess'], 'ignore', { DISPLAY: '' }).status).toBe(2);
  expect(run(computer, ['--game=chess'], 'ignore').status).toBe(2);

  await expect.poll(titles).toEqual(['Roshambo']);
  xdotool('search', '--onlyvisible', '--name', '^Roshambo$', 'windowactivate', '--sync');
  xdotool('key', 'Return');
  await expect.poll(titles).toEqual([]);
});

test('with no display, the start says so', ({ computer }) => {
  expect(computer.command('--kiosk')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('needs a display'),
  });
});

test('where no lock can be made at all, the start says so', ({ computer }) => {
  mkdirSync(computer.path('electron'));
  writeFileSync(computer.path('not a folder'), '');
  expect(run(computer, [], 'pipe', { TMPDIR: computer.path('not a folder') })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`can’t create a lock file in ${computer.folder}`),
  });
});

test('a file dialog opens with no Documents folder, and goes when the area locks', async ({
  computer,
}) => {
  computer.store({ idleSeconds: 0 });
  const app = await computer.launchKiosk();
  await app.electron.evaluate(({ app }) => {
    app.getPath = () => {
      throw new Error("Failed to get 'documents' path");
    };
  });
  await app.openTeacher('Room', PIN);
  await app.activate('Save settings to a file');
  await expect.poll(titles).toEqual(['Roshambo', 'Save']);

  const child = app.electron.process();
  try {
    // As the idle clock does, two minutes sooner. The page ends before it can answer.
    app.page.evaluate(() => window.roshambo.closeTeacher()).catch(() => {});
    const log = () => readFileSync(computer.path('roshambo.log'), 'utf8');
    await expect.poll(log).toMatch(/stopped\n.*as a kiosk\n$/);
    // Both in one look, since a window leaves the screen for a moment as it goes full screen.
    await expect
      .poll(() => askWindows('getwindowname', '%@', 'getwindowpid', '%@'))
      .toEqual([String(child.pid), 'Roshambo']);
  } finally {
    if (child.kill('SIGKILL')) await once(child, 'exit');
  }
});

test('a second launch with a kiosk’s config file starts the first again with it', async ({
  computer,
}) => {
  writeFileSync(computer.path('room.json'), '{ "kiosk": true }');
  const first = spawn(process.env.ELECTRON_EXEC_PATH, computer.args([]), { stdio: 'ignore' });
  try {
    await expect.poll(titles).toEqual(['Roshambo']);
    expect(run(computer, [`--config=${computer.path('room.json')}`], 'pipe').status).toBe(0);
    await expect
      .poll(() => readFileSync(computer.path('roshambo.log'), 'utf8'))
      .toMatch(/as a kiosk\n$/);
    expect(readFileSync(`/proc/${first.pid}/cmdline`, 'utf8')).toContain('room.json');
  } finally {
    if (first.kill('SIGKILL')) await once(first, 'exit');
  }
});
