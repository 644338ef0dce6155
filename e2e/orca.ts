import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { startScreen } from '../scripts/lib/screen.js';
import { ensureSystemPackages } from '../scripts/lib/system.js';
import { test as base, expect } from './app';

/** Orca has said all that it is going to, once it has logged nothing for this long and is asleep. */
const QUIET_MS = 1_200;

/** Orca reads this as it starts. Its log would otherwise reach the disk in large, late blocks. */
const WRITE_LOG_AT_ONCE =
  'import orca.debug\norca.debug.debugFile.reconfigure(line_buffering=True)\n';

/** A running Orca, as its listener hears it. */
class Orca {
  #heard = 0;

  constructor(
    private readonly log: string,
    private readonly pid: number,
  ) {}

  get speech() {
    const log = existsSync(this.log) ? readFileSync(this.log, 'utf8') : '';
    const phrases = [...log.matchAll(/SPEECH OUTPUT: '(.*?)'(?= ?(?:voice=\w+ ?)?\{|\n\d\d:)/gs)];
    return phrases
      .map(([, phrase]) => phrase)
      .join(' ')
      .replace(/\s+/g, ' ');
  }

  /** Real key presses, since Orca sees each key before the app does. */
  press(...keys: string[]) {
    execFileSync('xdotool', ['key', '--delay', '150', ...keys]);
  }

  /** Since the last call, each phrase has been spoken exactly once, and in this order. */
  async expectSaid(...phrases: string[]) {
    const fresh = () => this.speech.slice(this.#heard);
    for (const phrase of phrases) await expect.poll(fresh).toContain(phrase);
    await this.#catchUp();

    const said = fresh();
    this.#heard += said.length;
    const inOrder = phrases.toSorted((a, b) => said.indexOf(a) - said.indexOf(b));
    expect(inOrder, said).toEqual(phrases);
    expect(
      phrases.filter((phrase) => said.split(phrase).length > 2),
      said,
    ).toEqual([]);
  }

  /** Orca is silent while it works through a backlog, and a key would then cancel what it has to say. */
  async #catchUp() {
    const isAsleep = () => readFileSync(`/proc/${this.pid}/status`, 'utf8').includes('(sleeping)');
    let logged;
    do {
      logged = statSync(this.log).size;
      await setTimeout(QUIET_MS);
    } while (statSync(this.log).size > logged || !isAsleep());
  }
}

/** Orca on a screen, a bus and a home of its own, with no voice: the test reads its log. */
export const test = base.extend<{ orca: Orca }>({
  async orca({ computer }, use, testInfo) {
    ensureSystemPackages({ orca: 'orca', 'dbus-daemon': 'dbus' });
    const home = computer.path('orca-home');
    mkdirSync(join(home, 'orca'), { recursive: true, mode: 0o700 });
    writeFileSync(join(home, 'orca', 'orca-customizations.py'), WRITE_LOG_AT_ONCE);

    const usual = { ...process.env };
    const screen = await startScreen('1280x900');
    Object.assign(process.env, screen.env, { ACCESSIBILITY_ENABLED: '1' });
    const own = {
      HOME: home,
      XDG_DATA_HOME: home,
      XDG_CONFIG_HOME: home,
      XDG_RUNTIME_DIR: home,
      GSETTINGS_BACKEND: 'memory',
      SPEECHD_CMD: '/bin/false',
      LC_ALL: 'C.UTF-8',
    };
    const start = (program: string, ...args: string[]) =>
      spawn(program, args, {
        env: { ...process.env, ...own },
        stdio: ['ignore', 'pipe', 'ignore'],
      });

    const bus = start('dbus-daemon', '--session', '--nofork', '--print-address');
    process.env.DBUS_SESSION_BUS_ADDRESS = `${(await once(bus.stdout, 'data'))[0]}`.trim();
    const log = join(home, 'debug.log');
    const reader = start('orca', `--debug-file=${log}`);
    const ended = once(reader, 'exit');
    try {
      const orca = new Orca(log, reader.pid);
      await orca.expectSaid('Screen reader on');
      await use(orca);
    } finally {
      reader.kill('SIGKILL');
      // The next test's Orca would refuse to start beside this one.
      await ended;
      if (testInfo.status !== 'passed' && existsSync(log))
        await testInfo.attach('Orca’s log', { path: log });
      bus.kill();
      screen.stop();
      for (const name of Object.keys(process.env))
        if (!(name in usual)) Reflect.deleteProperty(process.env, name);
      Object.assign(process.env, usual);
    }
  },
});
