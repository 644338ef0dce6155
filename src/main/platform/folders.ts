import { chmodSync, type Dirent, lstatSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Message } from '../../shared/i18n';
import { codeOf, tryReading } from './errors';

/** What systems leave in every folder. */
export const isClutter = (path: string): boolean =>
  /^(\..*|thumbs\.db|desktop\.ini)$/i.test(basename(path));

/** A folder that isn't there is empty. */
function orEmpty<Entry>(list: () => Entry[]): Entry[] {
  try {
    return list();
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes(codeOf(error))) return [];
    throw error;
  }
}

export const namesIn = (folder: string): string[] => orEmpty(() => readdirSync(folder));

/**
 * Every file and link below a folder, up to a number. Links to folders are not entered, so it
 * can't go in circles.
 */
export function filesBelow(
  top: string,
  onProblem?: (problem: Message) => void,
  most = Infinity,
): string[] {
  const files: string[] = [];
  const folders = [top];
  for (const folder of folders) {
    const list = (): Dirent[] => orEmpty(() => readdirSync(folder, { withFileTypes: true }));
    for (const entry of tryReading(folder, list, onProblem) ?? []) {
      const path = join(folder, entry.name);
      // A listing calls OneDrive's and Dropbox's placeholders links. `lstat` knows better.
      const kind = entry.isSymbolicLink() ? tryReading(path, () => lstatSync(path)) : entry;
      (kind?.isDirectory() ? folders : files).push(path);
      if (files.length >= most) return files;
    }
  }
  return files;
}

/** Makes folders inside one that must exist already, and refuses a link in the place of one. */
export function ensureFolder(parent: string, ...names: string[]): string {
  return names.reduce((folder, name) => {
    const path = join(folder, name);
    if (lstatSync(path, { throwIfNoEntry: false })?.isDirectory()) return path;
    try {
      mkdirSync(path);
      // Whoever may write to a shared folder must be able to write to what is made in it.
      chmodSync(path, statSync(folder).mode & 0o2777);
    } catch (error) {
      // Another computer may have just made it, and some shares keep no modes.
      if (!lstatSync(path, { throwIfNoEntry: false })?.isDirectory()) throw error;
    }
    return path;
  }, parent);
}
