import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { message } from '../../shared/i18n';
import { digestOf } from '../platform/entropy';
import { reading, refuse } from '../platform/errors';
import { decodeText, encodingOf, readStart, tooLarge } from '../platform/text-file';
import { fileNameFor, lessonNamedBy, stemOfOwnName } from './file-names';
import { type Entry, type Header, isHeader, LESSON_VERSION, parseLine } from './format';

/** Where a file is, most trusted first. Only the class folder is open to pupils. */
export const ORIGINS = ['own', 'imported', 'pooled'] as const;
export type Origin = (typeof ORIGINS)[number];

/** A computer writes about 300 bytes a round. */
const MOST_BYTES: Record<Origin, number> = { own: 500e6, imported: 100e6, pooled: 20e6 };
/** A file from elsewhere with more is no lesson, and isn't read to its end. */
const MOST_DAMAGED_LINES = 10_000;
const START_BYTES = 1_024;

export interface LessonFile {
  path: string;
  lesson: string;
  origin: Origin;
  /** The same for every copy of this file, and for no other. */
  copyName: string;
  /** Which computer put it in the class folder, if it says. */
  computer?: string;
  /** Its facts and rounds, in its own order. */
  entries: Entry[];
  damaged: number;
}

/** Those that are not blank, each without its end. */
function linesOf(text: string): string[] {
  return text
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter(Boolean);
}

function textOf(bytes: Buffer): string {
  // A power cut can end a file in half a letter and NUL bytes, which would mislead the guess.
  const wholeLines = bytes.subarray(0, bytes.lastIndexOf('\n') + 1 || undefined);
  return decodeText(bytes, encodingOf(wholeLines));
}

export function readLessonText(path: string, origin: Origin): string {
  const stats = reading(path, () => statSync(path));
  if (!stats.isFile()) refuse(message('lessons.notALesson', { file: path }));
  if (stats.size > MOST_BYTES[origin]) throw tooLarge(path, MOST_BYTES[origin]);
  return textOf(readStart(path, stats.size));
}

export function firstLineOf(path: string): Header | Entry | undefined {
  return parseLine(linesOf(textOf(readStart(path, START_BYTES)))[0] ?? '');
}

/** The lesson that a file is part of, by its first line or else its name. Throws if it is none. */
export function lessonOf(path: string, firstLine: Header | Entry | undefined): string {
  if (isHeader(firstLine) && firstLine.lesson) return firstLine.lesson;
  if (firstLine || /\.jsonl/i.test(basename(path))) return lessonNamedBy(path);
  return refuse(message('lessons.notALesson', { file: path }));
}

/** Throws a UserError that names the file, if none of it can be used. */
export function readLessonFile(path: string, origin: Origin): LessonFile {
  const text = readLessonText(path, origin);
  const lines = linesOf(text);
  const first = parseLine(lines[0] ?? '');
  const lesson = lessonOf(path, first);
  const entries: Entry[] = [];
  let damaged = 0;
  for (const line of lines) {
    const entry = parseLine(line);
    if (isHeader(entry)) {
      if (entry.version > LESSON_VERSION) refuse(message('lessons.newer', { file: path }));
    } else if (entry) entries.push(entry);
    // In the class folder, a last line with no end is still being written.
    else if (origin !== 'pooled' || !text.endsWith(line)) damaged += 1;
    if (origin !== 'own' && damaged > MOST_DAMAGED_LINES)
      refuse(message('lessons.notALesson', { file: path }));
  }
  const copyName = stemOfOwnName(path)
    ? basename(path)
    : fileNameFor(lesson, digestOf(lines.join()));
  const computer = isHeader(first) ? first.computer : undefined;
  return { path, lesson, origin, copyName, computer, entries, damaged };
}
