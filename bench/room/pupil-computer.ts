import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { startWindowless } from '../windowless';

/** A running `pupil.ts`. */
export class PupilComputer {
  readonly #ready: Promise<unknown>;
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #lines: AsyncIterator<string, undefined>;

  constructor(program: string, folder: string, classFolder: string, name: string) {
    this.#child = startWindowless(program, [folder, classFolder, name]);
    // A killed one can't be written to, which is no fault here.
    this.#child.stdin.on('error', () => {});
    this.#lines = createInterface({ input: this.#child.stdout })[Symbol.asyncIterator]();
    this.#ready = this.#lines.next();
  }

  /** Gives nothing if it was killed first. */
  async ask(what: 'play' | 'synced' | 'paused' | 'resumed'): Promise<string | undefined> {
    await this.#ready;
    this.#child.stdin.write(`${what}\n`);
    const { value } = await this.#lines.next();
    if (value === undefined && !this.#child.killed) throw new Error('A pupil’s computer failed.');
    return value;
  }

  async kill(): Promise<void> {
    const closed = once(this.#child, 'close');
    if (this.#child.kill('SIGKILL')) await closed;
  }
}
