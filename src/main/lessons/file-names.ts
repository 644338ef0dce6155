import { basename } from 'node:path';
import { digestOf } from '../platform/entropy';

/** Whether a lesson's id can be a file's name as it is. Every id that the app makes can. */
export const isPlainId = (lesson: string): boolean => /^\d[\w-]{0,60}$/.test(lesson);

/** A lesson's id comes from a file, so it is never trusted as part of a path. */
export function safeName(lesson: string): string {
  return isPlainId(lesson) ? lesson : `lesson-${digestOf(lesson)}`;
}

export const fileNameFor = (lesson: string, id: string): string =>
  `${safeName(lesson)}.${id}.jsonl`;

/** The part before the random id, if the app itself named the file. */
export function stemOfOwnName(path: string): string | undefined {
  return /^([\w-]+)\.[\da-f]{16}\.jsonl$/.exec(basename(path))?.[1];
}

/** What Windows, macOS, browsers and sync programs add to the name of a copy. */
const COPY_MARKS =
  /(?: ?\((?:\d+|[^()]*(?:copy|conflict)[^()]*)\)| - (?:Copy|Kopie|Copie|copia|Cópia|копия|副本|コピー)| copy(?: \d+)?|\.sync-conflict-[\w-]+|\.[\da-f]{16})+$/i;

/** The lesson of a file that does not say which it is. */
export function lessonNamedBy(path: string): string {
  const stem = basename(path).replace(/\.jsonl.*$/i, '');
  return stem.replace(COPY_MARKS, '') || stem;
}

export const dayOfLesson = (lesson: string): string | undefined =>
  /^\d{4}-\d\d-\d\d/.exec(lesson)?.[0];
