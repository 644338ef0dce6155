import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  _electron,
  test as base,
  type ElectronApplication,
  expect,
  type Page,
} from '@playwright/test';
import { parse } from 'csv-parse/sync';
import { SANDBOX_ARGS } from '../scripts/lib/electron.js';
import { ROOT } from '../scripts/lib/run.js';
import type { View } from '../src/shared/view';
import { evaluatingInOwnTask } from './own-task';

export { expect };
export const PIN = '2468';

/** Should the app ever try the network, the request still goes nowhere. */
const OFFLINE = '--host-resolver-rules=MAP * ~NOTFOUND';

const PAGES: Record<string, string[]> = {
  Results: ['Lessons', 'Mark sheet'],
  Pupils: ['Robots'],
  Settings: ['Room', 'Games', 'Look and sound', 'Kiosk mode', 'Backups'],
};

/** One running Roshambo, as a player sees it. */
export class App {
  constructor(
    readonly electron: ElectronApplication,
    readonly page: Page,
  ) {}

  get field() {
    return this.page.getByRole('textbox');
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name });
  }

  /** Types each line and Enter, as fast as the keys will go. */
  async enter(...lines: string[]) {
    for (const line of lines) await this.page.keyboard.type(`${line}\n`);
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  lines() {
    return this.page.getByRole('log').locator('> div > div').allTextContents();
  }

  async expectLastLines(...lines: string[]) {
    await expect.poll(async () => (await this.lines()).slice(-lines.length)).toEqual(lines);
  }

  async score() {
    const counts = this.page.getByRole('list', { name: 'Score' }).locator('strong');
    return (await counts.allTextContents()).map(Number);
  }

  async expectRounds(rounds: number) {
    await expect.poll(async () => (await this.score()).reduce((a, b) => a + b, 0)).toBe(rounds);
  }

  async expectScreen(heading: string | RegExp) {
    await expect(this.page.getByRole('heading', { level: 1, name: heading })).toBeAttached();
  }

  /** Reaches a control by Tab alone. */
  async tabTo(control: ReturnType<Page['locator']>) {
    await expect(control).toBeVisible();
    for (let presses = 0; presses < 60; presses += 1) {
      if (await control.evaluate((element) => element === document.activeElement)) return;
      await this.press('Tab');
    }
    throw new Error(`Tab never reached ${control}`);
  }

  async activate(name: string | RegExp) {
    await this.tabTo(this.button(name).first());
    await this.press('Enter');
  }

  /** A section of the teacher's area, or a page of one. */
  async goTo(page: string) {
    const section = Object.keys(PAGES).find((name) => PAGES[name]?.includes(page));
    for (const name of section ? [section, page] : [page]) {
      const button = this.page.getByRole('navigation').getByRole('button', { name, exact: true });
      await button.press('Enter');
    }
  }

  async openTeacher(page?: string, pin?: string) {
    await this.press('ControlOrMeta+,');
    if (pin) await this.enter(pin);
    await this.expectScreen('Teacher’s area');
    if (page) await this.goTo(page);
  }

  async view(): Promise<View> {
    const { view = '' } = await this.page.evaluate(() => window.roshambo.view());
    return JSON.parse(view);
  }

  /** Makes a call as the page would, and hands the page its reply. For where no button does it. */
  async command(name: string, request?: unknown) {
    const reply = await this.page.evaluate(
      ([name, request]) => Reflect.get(window.roshambo, name)(request),
      [name, request] as const,
    );
    if (!reply.view) return reply;
    await this.electron.evaluate(
      ({ BrowserWindow }, view) =>
        BrowserWindow.getAllWindows()[0]?.webContents.send('onView', view),
      reply.view,
    );
    return reply;
  }

  async kill() {
    const closed = this.electron.waitForEvent('close');
    process.kill(await this.electron.evaluate(() => process.pid), 'SIGKILL');
    await closed;
  }

  async resize(width: number, height: number) {
    await this.page.setViewportSize({ width, height });
  }

  /** Native file dialogs are out of Playwright's reach, so this answers them. */
  async chooseFile(path: string) {
    await this.electron.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath });
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] });
    }, path);
  }
}

/** A computer with Roshambo on it, and a data folder of its own. */
export class Computer {
  readonly folder = mkdtempSync(join(tmpdir(), 'roshambo-test-'));
  readonly pageErrors: string[] = [];
  /** Added to the environment of the apps that it launches. */
  readonly env: Record<string, string> = {};
  readonly #running: ElectronApplication[] = [];

  path(...parts: string[]) {
    return join(this.folder, ...parts);
  }

  args(flags: string[]) {
    return [ROOT, ...SANDBOX_ARGS, OFFLINE, `--data-dir=${this.folder}`, ...flags];
  }

  store(settings: object) {
    writeFileSync(this.path('settings.json'), JSON.stringify(settings));
  }

  async launch(...flags: string[]) {
    const electron = await _electron.launch({
      executablePath: process.env.ELECTRON_EXEC_PATH,
      args: this.args(flags),
      env: { ...(process.env as Record<string, string>), ...this.env },
      chromiumSandbox: SANDBOX_ARGS.length === 0,
      // Otherwise Playwright forces the light theme on the page.
      colorScheme: null,
    });
    this.#running.push(electron);
    const page = await electron.firstWindow();
    page.on('pageerror', (error) => this.pageErrors.push(error.message));
    page.on(
      'console',
      (message) => message.type() === 'error' && this.pageErrors.push(message.text()),
    );
    await expect(page.locator('body :focus')).toBeVisible({ timeout: 20_000 });
    return new App(evaluatingInOwnTask(electron), page);
  }

  /** Through the first start's PIN, to the welcome. */
  async launchKiosk(...flags: string[]) {
    const app = await this.launch('--kiosk', ...flags);
    await app.enter(PIN, PIN);
    await app.expectScreen('Roshambo');
    return app;
  }

  /** Runs the app to its end, with no display to open a window on. */
  command(...flags: string[]) {
    const env = { ...process.env, DISPLAY: undefined };
    const options = { encoding: 'utf8', timeout: 20_000, env } as const;
    return spawnSync(process.env.ELECTRON_EXEC_PATH ?? '', this.args(flags), options);
  }

  /** As `--export-csv` gives them, with `playerShape` for the column `player_shape`. */
  storedRounds() {
    const folder = mkdtempSync(join(tmpdir(), 'roshambo-export-'));
    const path = join(folder, 'rounds.csv');
    const { status, stderr } = this.command(`--export-csv=${path}`, '--csv-separator=comma');
    expect(status, stderr).toBe(0);
    const columns = (names: string[]) =>
      names.map((name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase()));
    const rounds = parse(readFileSync(path), { bom: true, columns });
    rmSync(folder, { recursive: true });
    return rounds;
  }

  /** Makes this a teacher's computer. `pupil` gives the flags of a pupil's computer in its room. */
  setUpRoom(classFolder = this.path('share')) {
    mkdirSync(classFolder, { recursive: true });
    const settings = this.path('pupils.json');
    const run = this.command(`--class-folder=${classFolder}`, `--set-up-room=${settings}`);
    expect(run.status, run.stderr).toBe(0);
    const pupil = (name: string) => [`--data-dir=${this.path(name)}`, `--config=${settings}`];
    return { code: run.stdout.trim(), settings, pupil };
  }

  /** Every byte of that computer's database. */
  database(...folder: string[]) {
    return readFileSync(this.path(...folder, 'roshambo.db'), 'utf8');
  }

  async closeApps() {
    for (const electron of this.#running.splice(0)) await electron.close().catch(() => {});
  }

  async dispose() {
    await this.closeApps();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

export const test = base.extend<{ computer: Computer }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern
  async computer({}, use) {
    const computer = new Computer();
    await use(computer);
    await computer.dispose();
    expect(computer.pageErrors).toEqual([]);
  },
});
