import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { type Computer, expect, test } from './app';

const logOf = (computer: Computer) => readFileSync(computer.path('roshambo.log'), 'utf8');

/** Runs the app to its end, with one of Electron's own functions broken. */
function runWithBroken(name: string, computer: Computer, flags: string[], env = {}) {
  const fault = computer.path('fault.cjs');
  writeFileSync(fault, `require('electron').app.${name} = () => { throw Error('Zelda\\nmore'); }`);
  const args = ['--require', fault, ...computer.args(flags)];
  const options = { encoding: 'utf8', timeout: 30_000, env: { ...process.env, ...env } } as const;
  return spawnSync(process.env.ELECTRON_EXEC_PATH, args, options);
}

test('a kiosk plays on after an uncaught error, which is logged without names', async ({
  computer,
}) => {
  const app = await computer.launchKiosk('--game=match');
  await app.electron.evaluate(() => {
    setImmediate(() => void Promise.reject(new TypeError('Zelda')));
    setImmediate(() => {
      throw new RangeError('Zelda');
    });
  });
  await app.enter('Al', 'r');
  await app.expectRounds(1);
  expect(logOf(computer).match(/(?<=unexpected error: )\w+/g)).toEqual(['TypeError', 'RangeError']);
  expect(logOf(computer)).not.toContain('Zelda');
});

test('an error in a kiosk’s page reloads it, and one that comes back brings the welcome', async ({
  computer,
}) => {
  const app = await computer.launchKiosk('--game=match');
  await app.enter('Al', 'r');
  await app.expectRounds(1);
  const throwInPage = () => reportError(new Error('broken'));
  await Promise.all([app.page.waitForEvent('load'), app.page.evaluate(throwInPage)]);
  await app.expectRounds(1);

  await app.page.addInitScript(() =>
    addEventListener('load', () => reportError(new Error('broken'))),
  );
  await app.page.reload();
  await app.expectScreen('Roshambo');
  await app.electron.close();
  expect(new Set(computer.pageErrors.splice(0))).toEqual(new Set(['broken']));
});

test('a command or a start that throws says so in one line, and exits', ({ computer }) => {
  const line = 'Roshambo stopped after an unexpected error: Error: Zelda\n';
  const command = runWithBroken('setPath', computer, ['--reset-pin'], { DISPLAY: undefined });
  // Chromium may log lines of its own, which start with a bracket.
  expect([command.status, command.stderr.replace(/^\[.*\n/gm, '')]).toEqual([1, line]);

  const start = runWithBroken('getPreferredSystemLanguages', computer, ['--kiosk']);
  expect([start.status, start.stderr]).toEqual([1, expect.stringContaining(line)]);
  expect(logOf(computer)).toMatch(/start failed: Error at fault\.cjs:1:\d+\n$/);
});
