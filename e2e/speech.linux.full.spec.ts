import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { ensureSystemPackages } from '../scripts/lib/system.js';
import { test as base, expect } from './app';
import { teachClass } from './hands-free';

/** The real speech-dispatcher, in a home of its own and with no sound card. Its log has each text. */
const test = base.extend<{ dispatcher: { hasStarted(): boolean; said(): string[] } }>({
  async dispatcher({ computer }, use) {
    ensureSystemPackages({
      'speech-dispatcher': 'speech-dispatcher',
      '/usr/lib/speech-dispatcher-modules/sd_espeak-ng': 'speech-dispatcher-espeak-ng',
    });
    const home = computer.path('speech');
    mkdirSync(join(home, 'speech-dispatcher'), { recursive: true, mode: 0o700 });
    writeFileSync(join(home, '.libao'), 'default_driver=null\n');
    writeFileSync(
      join(home, 'speech-dispatcher', 'speechd.conf'),
      `LogLevel 5\nLogDir "${home}"\nAudioOutputMethod "libao"\nTimeout 2\n` +
        'AddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"\nDefaultModule espeak-ng\n',
    );
    const log = join(home, 'speech-dispatcher.log');
    const own = { HOME: home, XDG_CONFIG_HOME: home, XDG_RUNTIME_DIR: home, XDG_CACHE_HOME: home };
    Object.assign(computer.env, own);
    await use({
      hasStarted: () => existsSync(log),
      said: () =>
        [
          ...(existsSync(log) ? readFileSync(log, 'utf8') : '').matchAll(
            /Queueing message \|(.*?)\|/gs,
          ),
        ].map(([, text]) => text),
    });
  },
});

test('the real speech-dispatcher is given the question, the button, the result and the clue, and no name', async ({
  computer,
  dispatcher,
}) => {
  computer.store({ motion: 'reduced' });
  const quiet = await computer.launch();
  await teachClass(quiet, ['Zebedee', 'Quentin']);
  expect(dispatcher.hasStarted()).toBe(false);
  await computer.closeApps();

  computer.store({ motion: 'reduced', readAloud: true });
  const app = await computer.launch('--seed=1');
  let heard = 0;
  async function expectSaid(...lines: (string | RegExp)[]) {
    const wanted = lines.map((line) => expect.stringMatching(line));
    const fresh = () => dispatcher.said().slice(heard);
    await expect.poll(fresh, { timeout: 40_000 }).toEqual(expect.arrayContaining(wanted));
    heard = dispatcher.said().length;
  }

  await expectSaid('What is your name');
  await app.tabTo(app.button('Zebedee'));
  await expectSaid('Class list', /^Fox$/);
  await app.press('Enter');
  await expectSaid('Hello, Fox', 'Classic');
  await app.button(/^Robot ladder/).click();
  await app.button('Play it myself').click();
  await expectSaid(/^Rocky: /, 'Round 1 of 10');
  await app.press('ArrowRight');
  await expectSaid(/^Rock$/);
  await app.press('2');
  await expectSaid('says paper, Rocky says rock', 'Round 2 of 10');
  await app.button('Hear it again').click();
  await expectSaid('says paper, Rocky says rock', 'Round 2 of 10');

  await app.button('Change player').click();
  await app.button('English').click();
  await app.button('Deutsch').click();
  await expectSaid('Wie heißt du');
  expect(dispatcher.said().join('\n')).not.toMatch(/Zebedee|Quentin/);
});

test('lizard and Spock are read aloud', async ({ computer, dispatcher }) => {
  computer.store({ motion: 'reduced', readAloud: true });
  const app = await computer.launch('--game=match', '--rules=lizard-spock', '--seed=3');
  const said = () => dispatcher.said().join('\n');
  await app.enter('Al');
  await expect.poll(said, { timeout: 40_000 }).toContain('Round 1 of 10');
  await app.press('5');
  await expect.poll(said, { timeout: 40_000 }).toContain('says Spock, computer says lizard');
});

test('a lesson’s question is read out with all its choices', async ({ computer, dispatcher }) => {
  computer.store({ motion: 'reduced', readAloud: true });
  const app = await computer.launch();
  await app.openTeacher();
  await app.command('startLesson', { label: '', readyMade: 'bug' });
  await app.command('askQuestions');
  await app.press('Escape');
  await app.enter('Ada');
  await app.button('Answer the questions').click();
  await expect
    .poll(() => dispatcher.said().join('\n'), { timeout: 40_000 })
    .toMatch(/Question 1 of 3.*test a game once.*no bugs.*one case.*is careful/s);
});

test('with no voice for the language, the screen says so', async ({ computer }) => {
  computer.store({ readAloud: true });
  process.env.SPEECHD_CMD = '/bin/false';
  process.env.SPEECHD_ADDRESS = `unix_socket:${computer.path('nobody')}`;
  const app = await computer.launch().finally(() => {
    delete process.env.SPEECHD_CMD;
    delete process.env.SPEECHD_ADDRESS;
  });
  await expect(app.page.getByRole('alert')).toContainText('no English voice');
  await expect(app.button('Hear it again')).toBeHidden();
});

test('a speech-dispatcher that never answers does not hold up quitting', async ({ computer }) => {
  ensureSystemPackages({ 'speech-dispatcher': 'speech-dispatcher' });
  const socket = computer.path('silent.sock');
  let isAsked = false;
  const silent = createServer((client) => client.on('data', () => (isAsked = true))).listen(socket);
  computer.env.SPEECHD_ADDRESS = `unix_socket:${socket}`;
  computer.store({ readAloud: true });
  const { electron } = await computer.launch();
  const child = electron.process();
  await expect.poll(() => isAsked).toBe(true);
  void electron.close();
  try {
    await expect.poll(() => child.exitCode).toBe(0);
  } finally {
    child.kill('SIGKILL');
    silent.close();
  }
});
