// What is needed at every launch. The rest of this folder is loaded only when there is work for it.
import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Message } from '../../shared/i18n';
import { digestOf } from '../platform/entropy';
import { cannot } from '../platform/errors';

/** The time in 1985, so whatever is written today has a higher revision. */
export const MAX_UPGRADED_REVISION = 500e9 - 1;

export const EARLIER_FOLDERS = ['lessons', 'notes'];
export const HEARD_ERASURES = 'heard-erasures.txt';
export const EARLIER_CACHES = ['heard-stars.txt', 'swept.json'];
export const BEFORE_UPGRADE = 'before-upgrade';

export function hasEarlierFiles(dataFolder: string): boolean {
  return [...EARLIER_FOLDERS, HEARD_ERASURES, ...EARLIER_CACHES].some((name) =>
    existsSync(join(dataFolder, name)),
  );
}

/** Removes the files that have been upgraded, with the names in them. Says why, if it can't. */
export async function removeEarlierFiles(dataFolder: string): Promise<Message[]> {
  const path = join(dataFolder, BEFORE_UPGRADE);
  try {
    await rm(path, { recursive: true, force: true, maxRetries: 3 });
    return [];
  } catch (error) {
    return [cannot('Write', path, error)];
  }
}

/** The folder inside a class folder that this computer's room would have moved to. */
export function earlierRoomFolder(pinHash: string | null): string | undefined {
  return pinHash && pinHash !== 'lost' ? `room-${digestOf(pinHash).slice(0, 8)}` : undefined;
}

/**
 * Whether a file below a class folder is this room's, from an earlier release. Give `ownFolder`
 * only if it exists: the room had moved there, so everything outside it is another room's.
 */
export function isEarlierRoomPath(relativePath: string, ownFolder?: string): boolean {
  const parts = relativePath.split(/[\\/]/);
  if (ownFolder !== undefined && parts.shift() !== ownFolder) return false;
  return (parts.length > 1 ? /^roshambo-class/i : /\.jsonl/i).test(parts[0] ?? '');
}

/** By its name or the start of its text, which may be UTF-16 that was read as UTF-8. */
export function isEarlierLessonFile(path: string, start: string): boolean {
  const firstLine = /\{"(format":"roshambo-lesson|time":)"/;
  return /\.jsonl/i.test(basename(path)) || firstLine.test(start.replaceAll('\0', ''));
}
