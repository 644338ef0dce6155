import {
  closeSync,
  fdatasyncSync,
  lstatSync,
  openSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { freshId } from './entropy';
import { codeOf } from './errors';

/** Windows refuses to replace a file that is open, as it is for a moment after a virus scan. */
const RETRY_AFTER_MS = [10, 30, 60, 150, 250];
const OPEN_ELSEWHERE = process.platform === 'win32' ? ['EPERM', 'EACCES', 'EBUSY'] : ['EBUSY'];

function renameOver(from: string, to: string, waits = RETRY_AFTER_MS): void {
  try {
    renameSync(from, to);
  } catch (error) {
    const stats =
      OPEN_ELSEWHERE.includes(codeOf(error)) && lstatSync(to, { throwIfNoEntry: false });
    // Windows gives the same code for a folder, and for a file that is marked read-only.
    if (!stats || !stats.isFile() || !(stats.mode & 0o200)) throw error;
    const [wait, ...later] = waits;
    if (wait === undefined) throw Object.assign(error as Error, { code: 'EBUSY' });
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, wait);
    renameOver(from, to, later);
  }
}

/**
 * A file that takes the place of another only once it is whole. It makes no folder and follows no
 * link, so that nothing meant for a share can land anywhere else.
 */
export class AtomicFile {
  readonly #path: string;
  #file?: number;

  constructor(
    private readonly target: string,
    { isPrivate = false } = {},
  ) {
    this.#path = join(dirname(target), `.roshambo-${freshId()}.tmp`);
    // A file that was kept private stays so.
    const old = lstatSync(target, { throwIfNoEntry: false });
    const mode = old?.isFile() ? old.mode : undefined;
    this.#file = openSync(this.#path, 'wx', isPrivate ? 0o600 : mode);
  }

  write(data: string | Buffer): void {
    if (this.#file !== undefined) writeFileSync(this.#file, data);
  }

  finish(): void {
    if (this.#file !== undefined) fdatasyncSync(this.#file);
    this.#close();
    renameOver(this.#path, this.target);
  }

  /** Harmless after `finish`. */
  discard(): void {
    this.#close();
    rmSync(this.#path, { force: true });
  }

  #close(): void {
    const file = this.#file;
    this.#file = undefined;
    if (file !== undefined) closeSync(file);
  }
}

export function replaceFile(
  path: string,
  data: string | Buffer,
  options?: { isPrivate: boolean },
): void {
  const file = new AtomicFile(path, options);
  try {
    file.write(data);
    file.finish();
  } finally {
    file.discard();
  }
}
