import {
  closeSync,
  fdatasyncSync,
  fstatSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';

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
