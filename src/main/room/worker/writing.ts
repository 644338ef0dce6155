import {
  closeSync,
  constants,
  fdatasyncSync,
  fstatSync,
  lstatSync,
  openSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { freshId } from '../../platform/entropy';
import { codeOf, writing } from '../../platform/errors';
import { ensureFolder } from '../../platform/folders';
import { inspect } from './reading';

function writeAndClose(file: number, text: string): void {
  try {
    writeFileSync(file, text);
    fdatasyncSync(file);
  } finally {
    closeSync(file);
  }
}

/** A file or a link with the folder's name would stop the whole room, so it is renamed. */
function makeFolder(parent: string, name: string): string {
  const path = join(parent, name);
  if (lstatSync(path, { throwIfNoEntry: false })?.isDirectory() === false)
    renameSync(path, join(parent, `in-the-way-${freshId()}`));
  return ensureFolder(parent, name);
}

/** The class folder itself is never made: if it has gone, its drive is not connected. */
export function create(folder: string, path: string, text: string): void {
  inspect(folder);
  const fullPath = join(folder, path);
  writing(folder, () => {
    path.split('/').slice(0, -1).reduce(makeFolder, folder);
    const file = openSync(fullPath, 'wx');
    try {
      writeAndClose(file, text);
    } catch (error) {
      // A full share would otherwise get an empty file at each try.
      rmSync(fullPath, { force: true });
      throw error;
    }
  });
}

/** False, with nothing written, if the log is no longer as its writer left it. */
export function append(folder: string, path: string, size: number, text: string): boolean {
  const { O_WRONLY, O_APPEND, O_NONBLOCK = 0, O_NOFOLLOW = 0 } = constants;
  let file: number;
  try {
    file = openSync(join(folder, path), O_WRONLY | O_APPEND | O_NONBLOCK | O_NOFOLLOW);
  } catch {
    return false;
  }
  return writing(folder, () => {
    const isUnchanged = fstatSync(file).size === size;
    if (isUnchanged) writeAndClose(file, text);
    else closeSync(file);
    return isUnchanged;
  });
}

/** False if the file has grown past the size that was read, and so stays. */
export function remove(folder: string, path: string, size?: number): boolean {
  const fullPath = join(folder, path);
  return writing(fullPath, () => {
    const stats = lstatSync(fullPath, { throwIfNoEntry: false });
    if (stats && size !== undefined && stats.size !== size) return false;
    rmSync(fullPath, { force: true });
    return true;
  });
}

/** Removes those of the folders that are empty, in the order given. */
export function removeEmptyFolders(folder: string, paths: readonly string[]): void {
  for (const path of paths) {
    try {
      rmdirSync(join(folder, path));
    } catch (error) {
      if (!codeOf(error).startsWith('E')) throw error;
    }
  }
}
