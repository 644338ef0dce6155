import { realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { message } from '../../shared/i18n';
import { firstLineOf, lessonOf } from '../lessons/file';
import { tryReading, UserError } from '../platform/errors';

const OWN_FILES = /^(lessons([\\/].*)?|notes[\\/].*|(settings.*|state|swept)\.json|kiosk)$/i;

function realPathOf(path: string): string {
  try {
    return realpathSync(path);
  } catch {
    return dirname(path) === path ? path : join(realPathOf(dirname(path)), basename(path));
  }
}

/** Gives the path behind any links. Refuses one where saving would destroy a lesson or a setting. */
export function requireSafeTarget(given: string, dataFolder: string): string {
  const path = realPathOf(given);
  const exists = statSync(path, { throwIfNoEntry: false })?.isFile();
  const isLesson = exists && tryReading(path, () => lessonOf(path, firstLineOf(path)));
  if (isLesson || OWN_FILES.test(relative(realPathOf(dataFolder), path))) {
    throw new UserError(message('files.wouldDestroy', { path: given }));
  }
  return path;
}
