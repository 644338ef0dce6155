import {
  closeSync,
  fdatasyncSync,
  fstatSync,
  fsyncSync,
  lstatSync,
  mkdirSync,
  openSync,
  readSync,
  renameSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { freshId } from './entropy';

const NEWLINE = 10;

function endsInNewline(file: number, size: number): boolean {
  const last = Buffer.alloc(1);
  readSync(file, last, 0, 1, size - 1);
  return last[0] === NEWLINE;
}

/** A new file survives a power cut only once its folder is flushed. Windows has no such call. */
function flushFolder(folder: string): void {
  if (process.platform === 'win32') return;
  const handle = openSync(folder, 'r');
  try {
    fsyncSync(handle);
  } catch {
    // Some network and USB file systems refuse it; the file itself is flushed.
  } finally {
    closeSync(handle);
  }
}

/** Returns once the lines are on the disk. If that fails, the file is left as it was. */
export function appendDurably(path: string, opening: () => string, lines: string): void {
  mkdirSync(dirname(path), { recursive: true });
  const file = openSync(path, 'a+');
  const { size } = fstatSync(file);
  try {
    if (size === 0) writeFileSync(file, opening() + lines);
    else writeFileSync(file, endsInNewline(file, size) ? lines : `\n${lines}`);
    fdatasyncSync(file);
  } catch (error) {
    truncateSync(path, size);
    throw error;
  } finally {
    closeSync(file);
  }
  if (size === 0) flushFolder(dirname(path));
}

/** A kill can leave one of these behind, and it may hold names. */
export const DRAFT_NAME = /^\.roshambo-\w+\.tmp$/;

/**
 * A file that takes the place of another only once it is whole. It makes no folder and follows no
 * link, so that nothing meant for a share can land anywhere else.
 */
export class AtomicFile {
  readonly #path: string;
  #file?: number;

  constructor(private readonly target: string) {
    this.#path = join(dirname(target), `.roshambo-${freshId()}.tmp`);
    // A file that was kept private stays so.
    const old = lstatSync(target, { throwIfNoEntry: false });
    this.#file = openSync(this.#path, 'wx', old?.isFile() ? old.mode : undefined);
  }

  write(data: string | Buffer): void {
    if (this.#file !== undefined) writeFileSync(this.#file, data);
  }

  finish(): void {
    if (this.#file !== undefined) fdatasyncSync(this.#file);
    this.#close();
    renameSync(this.#path, this.target);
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

export function replaceFile(path: string, data: string | Buffer): void {
  const draft = new AtomicFile(path);
  try {
    draft.write(data);
    draft.finish();
  } finally {
    draft.discard();
  }
}
