import { type ChildProcessWithoutNullStreams, spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { type Browser, chromium, expect, type Page } from '@playwright/test';

const FLAGS = [
  // The inspect fuse is off, so Playwright can only join as it would join a browser.
  '--remote-debugging-port=0',
  '--host-resolver-rules=MAP * ~NOTFOUND',
];

/** What `playSession` needs. */
export const NUMBERS = ['--game=numbers', '--seed=1'];

/** The shapes that `playSession` throws. */
export const SHAPES = ['rock', 'paper', 'scissors'];

/** An installed Roshambo, started as a user would start it. */
export class Program {
  readonly #child: ChildProcessWithoutNullStreams;
  #browser!: Browser;
  page!: Page;
  stderr = '';

  constructor(command: string, flags: string[], options: SpawnOptions) {
    // A process group of its own lets `stop` reach all of its processes and no others.
    this.#child = spawn(command, [...FLAGS, ...flags], {
      ...options,
      stdio: 'pipe',
      detached: true,
    });
    this.#child.stdout.resume();
    this.#child.stderr.on('data', (text) => (this.stderr += text));
  }

  async connect() {
    const address = await new Promise<string>((resolve, reject) => {
      this.#child.on('error', reject);
      this.#child.on('close', () => reject(new Error(`It ended at once:\n${this.stderr}`)));
      this.#child.stderr.on('data', () => {
        const [, found] = /DevTools listening on (\S+)\s/.exec(this.stderr) ?? [];
        if (found) resolve(found);
      });
    });
    this.#browser = await chromium.connectOverCDP(address);
    const [context] = this.#browser.contexts();
    this.page = context.pages()[0] ?? (await context.waitForEvent('page'));
    await expect(this.page.getByRole('textbox')).toBeFocused();
  }

  /** From the welcome, through three rounds and the goodbye, to a clean exit. */
  async playSession(name: string) {
    const transcript = this.page.getByRole('log');
    const answer = async (line: string, reply: string) => {
      await this.page.keyboard.type(`${line}\n`);
      await expect(transcript).toContainText(reply);
    };
    await answer(name, `Hello, ${name}`);
    await answer('1', 'You are rock');
    await answer('2', 'You are paper');
    await answer('0', 'You are scissor');
    await answer('3', `Thank you for playing, ${name}`);

    const exit = once(this.#child, 'exit');
    await this.page
      .getByRole('button', { name: 'Quit' })
      .click()
      // The window may be gone before it confirms the click.
      .catch((error) => expect(String(error)).toContain('closed'));
    expect(await exit).toEqual([0, null]);
  }

  /** Makes a call as the page would, and gives its value. */
  async call(name: string, request?: unknown) {
    const reply = await this.page.evaluate(([name, request]) => window.roshambo[name](request), [
      name,
      request,
    ] as const);
    expect(reply, name).toMatchObject({ ok: true });
    return reply.value;
  }

  async electronVersion() {
    const agent = await this.page.evaluate(() => navigator.userAgent);
    return /Electron\/(\S+)/.exec(agent)?.[1];
  }

  async processId(type: 'browser' | 'renderer') {
    const session = await this.#browser.newBrowserCDPSession();
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    const found = processInfo.find((info) => info.type === type);
    if (!found) throw new Error(`There is no ${type} process.`);
    return found.id;
  }

  async stop() {
    const { pid, exitCode, signalCode } = this.#child;
    if (!pid || exitCode !== null || signalCode !== null) return;
    process.kill(-pid, 'SIGKILL');
    await once(this.#child, 'exit');
  }
}
