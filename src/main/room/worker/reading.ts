// Pupils can write to the class folder, so nothing here follows a link or reads without a limit.
import {
  closeSync,
  constants,
  existsSync,
  fstatSync,
  lstatSync,
  openSync,
  readSync,
  statSync,
} from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { message } from '../../../shared/i18n';
import { codeOf, reading, refuse, tryReading } from '../../platform/errors';
import { filesBelow, isClutter, namesIn } from '../../platform/folders';
import { AREAS, LIMITS, ROOM_FOLDER } from '../layout';

/** What sync programs show in the place of a file that they have not downloaded. */
const PLACEHOLDERS = [
  ['.', '.icloud'],
  ['', '.nextcloud'],
  ['', '.owncloud'],
] as const;

/** Kept between reads. Most find nothing new, and making a megabyte for each cost more than the read. */
let buffer = Buffer.alloc(0);

export interface Chunk {
  bytes: Uint8Array;
  size: number;
  modified: number;
}

/** Whether the folder is a drive of its own. Nothing if its parent can't be read, as is usual on a school's server. */
export function inspect(folder: string): { mounted?: boolean } {
  const stats = reading(folder, () => statSync(folder, { throwIfNoEntry: false }));
  if (!stats?.isDirectory()) refuse(message('folder.gone', { path: folder }));
  const parent = tryReading(folder, () => statSync(dirname(folder)));
  return { mounted: parent && parent.dev !== stats.dev };
}

function withoutPlaceholder(path: string): string {
  const name = basename(path);
  const marks = PLACEHOLDERS.find(([start, end]) => name.startsWith(start) && name.endsWith(end));
  return marks ? join(dirname(path), name.slice(marks[0].length, -marks[1].length)) : path;
}

export function listBelow(folder: string, tops: readonly string[]): string[] {
  const paths = tops.flatMap((top) => filesBelow(join(folder, top), refuse, LIMITS.files + 1));
  return paths.map((path) => relative(folder, withoutPlaceholder(path)).replaceAll(sep, '/'));
}

const isLog = (path: string): boolean => !isClutter(path);

export function listLive(folder: string): string[] {
  return listBelow(folder, [AREAS.live]).filter(isLog);
}

/** Every log, in the room's folder and in its twins. */
export function listLogs(folder: string): string[] {
  const tops = listTop(folder).filter((name) => name.toLowerCase().startsWith(ROOM_FOLDER));
  return listBelow(folder, tops).filter(isLog);
}

export function listTop(folder: string): string[] {
  return reading(folder, () => namesIn(folder));
}

/** It costs a share less than a read, but the answer may be some seconds old. */
export function looksUnchanged(folder: string, path: string, end: Omit<Chunk, 'bytes'>): boolean {
  const stats = tryReading(path, () => lstatSync(join(folder, path)));
  return stats?.size === end.size && Math.floor(stats.mtimeMs) === end.modified;
}

/** Nothing if the file has gone. It asks for the bytes first, as a share may report an old size. */
export function read(folder: string, path: string, from: number, limit: number): Chunk | undefined {
  const fullPath = join(folder, path);
  return reading(fullPath, () => {
    const file = openIfThere(folder, fullPath);
    if (file === undefined) return undefined;
    try {
      if (buffer.length < limit) buffer = Buffer.allocUnsafe(limit);
      const bytes = new Uint8Array(buffer.subarray(0, readSync(file, buffer, 0, limit, from)));
      const { size, mtimeMs } = fstatSync(file);
      return { bytes, size, modified: Math.floor(mtimeMs) };
    } finally {
      closeSync(file);
    }
  });
}

function openIfThere(folder: string, path: string): number | undefined {
  // A pipe with no writer would keep this waiting. Windows has neither flag.
  const { O_RDONLY, O_NONBLOCK = 0, O_NOFOLLOW = 0 } = constants;
  try {
    return openSync(path, O_RDONLY | O_NONBLOCK | O_NOFOLLOW);
  } catch (error) {
    if (!['ENOENT', 'ENOTDIR'].includes(codeOf(error))) throw error;
  }
  inspect(folder);
  const placeholders = PLACEHOLDERS.map(([start, end]) => start + basename(path) + end);
  if (placeholders.some((name) => existsSync(join(dirname(path), name))))
    refuse(message('folder.notDownloaded', { path }));
  return undefined;
}
