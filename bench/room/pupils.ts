import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { build } from 'vite';

/** Bundled once, since hundreds are started. Gives the program's path. */
export async function buildPupil(outDir: string): Promise<string> {
  await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true, resolve: { mainFields: ['module', 'main'] } },
    build: {
      outDir,
      target: 'node20',
      ssr: join(import.meta.dirname, 'pupil.ts'),
      rolldownOptions: { output: { entryFileNames: 'pupil.mjs', chunkFileNames: '[name].mjs' } },
    },
  });
  return join(outDir, 'pupil.mjs');
}

/** A running `pupil.ts`. */
export class PupilComputer {
  readonly #ready: Promise<unknown>;
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #lines: AsyncIterator<string, undefined>;

  constructor(program: string, folder: string, classFolder: string, name: string) {
    this.#child = spawn(process.execPath, [program, folder, classFolder, name]);
    this.#child.stderr.on('data', (text) => process.stderr.write(text));
    // A killed one can't be written to, which is no fault here.
    this.#child.stdin.on('error', () => {});
    this.#lines = createInterface({ input: this.#child.stdout })[Symbol.asyncIterator]();
    this.#ready = this.#lines.next();
  }

  /** Gives nothing if it was killed first. */
  async ask(what: 'play' | 'behind' | 'paused' | 'resumed'): Promise<string | undefined> {
    await this.#ready;
    this.#child.stdin.write(`${what}\n`);
    return (await this.#lines.next()).value;
  }

  async kill(): Promise<void> {
    const closed = once(this.#child, 'close');
    if (this.#child.kill('SIGKILL')) await closed;
  }
}
