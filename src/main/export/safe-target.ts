import { realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { message } from '../../shared/i18n';
import { tryReading, UserError } from '../platform/errors';
import { readStart } from '../platform/text-file';
import { isEarlierLessonFile } from '../upgrade/detect';

const OWN_FILES =
  /^(roshambo\..*db.*|teacher-codes\.txt|(settings.*|state)\.json|kiosk|(lessons|notes|before-upgrade|not-upgraded)([\\/].*)?)$/i;
const ROOM_FILES = /[\\/]roshambo-room[\\/].*\.log$/i;

function realPathOf(path: string): string {
  try {
    return realpathSync(path);
  } catch {
    return dirname(path) === path ? path : join(realPathOf(dirname(path)), basename(path));
  }
}

/** Gives the path behind any links. Refuses one where saving would destroy stored rounds or a setting. */
export function requireSafeTarget(given: string, dataFolder: string): string {
  const path = realPathOf(given);
  const exists = statSync(path, { throwIfNoEntry: false })?.isFile();
  const start = exists ? tryReading(path, () => readStart(path, 100).toString()) : undefined;
  const holdsRounds =
    start !== undefined &&
    (start.startsWith('SQLite format') ||
      ROOM_FILES.test(path) ||
      isEarlierLessonFile(path, start));
  if (holdsRounds || OWN_FILES.test(relative(realPathOf(dataFolder), path)))
    throw new UserError(message('files.wouldDestroy', { path: given }));
  return path;
}
