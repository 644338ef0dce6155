import { randomBytes } from 'node:crypto';
import { chownSync, copyFileSync, cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { ROOT } from '../../scripts/lib/run.js';
import { outputOf } from './system';

export const rowsIn = (path: string) => parse(readFileSync(path), { bom: true, columns: true });

/** Who runs a program, and where. Its home is new, so no test meets anybody's real lessons. */
export class Account {
  readonly home = mkdtempSync(join(tmpdir(), 'roshambo-home-'));
  uid = 0;
  gid = 0;
  #name?: string;

  /** Stops being root. */
  becomeOrdinaryUser() {
    const name = `roshambo-test-${randomBytes(4).toString('hex')}`;
    outputOf('useradd', ['--no-create-home', '--user-group', '--home-dir', this.home, name]);
    this.#name = name;
    this.uid = Number(outputOf('id', ['--user', name]));
    this.gid = Number(outputOf('id', ['--group', name]));
    copyFileSync(process.env.XAUTHORITY ?? '', this.path('.Xauthority'));
    for (const path of [this.home, this.path('.Xauthority')]) chownSync(path, this.uid, this.gid);
  }

  path(...parts: string[]) {
    return join(this.home, ...parts);
  }

  /** For `spawn`. Nothing of the test's own environment gets through but its screen. */
  options(extra: NodeJS.ProcessEnv = {}) {
    const { DISPLAY, XAUTHORITY } = process.env;
    const screen = { DISPLAY, XAUTHORITY: this.#name ? this.path('.Xauthority') : XAUTHORITY };
    const env = { PATH: '/usr/bin:/bin', HOME: this.home, ...screen, ...extra };
    return { uid: this.uid, gid: this.gid, cwd: this.home, env };
  }

  /** A copy of a folder in `fixtures/`, as an earlier release left it. */
  takeFixture(name: string, copyName = name) {
    const folder = this.path(copyName);
    cpSync(join(ROOT, 'fixtures', name), folder, { recursive: true });
    outputOf('chown', ['--recursive', `${this.uid}:${this.gid}`, folder]);
    return folder;
  }

  /** The rows that the command exports, with no screen to open a window on. */
  exportedRows(command: string, flags: string[] = [], env: NodeJS.ProcessEnv = {}) {
    const options = this.options({ ...env, DISPLAY: undefined });
    outputOf(command, [...flags, '--export-csv=rounds.csv'], options);
    return rowsIn(this.path('rounds.csv'));
  }

  storedShapes(command: string, env?: NodeJS.ProcessEnv): string[] {
    return this.exportedRows(command, [], env).map((row) => row.player_shape);
  }

  remove() {
    if (this.#name) outputOf('userdel', ['--force', this.#name]);
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }
}
