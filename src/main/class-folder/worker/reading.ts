// Pupils can write to the class folder, so nothing leaves here unchecked for size, type and range.
import { lstatSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import * as v from 'valibot';
import { type Message, message } from '../../../shared/i18n';
import { firstLineOf, type LessonFile, lessonOf, readLessonFile } from '../../lessons/file';
import { isPlainId } from '../../lessons/file-names';
import { isRound } from '../../lessons/format';
import type { Gathered, StampedPath } from '../../lessons/pool';
import { type Note, readNote } from '../../notes/format';
import { cannot, reading, refuse, tryReading } from '../../platform/errors';
import { filesBelow, isClutter, namesIn, stampOf } from '../../platform/folders';
import { parseJson } from '../../platform/json';
import { readSmallFile } from '../../platform/text-file';
import { FOLDER_LIMITS, LESSONS } from '../layout';
import { PRESENCE, type PresenceInfo } from '../presence-format';

const MOST_PRESENCE_BYTES = 8_000;
/** A larger file must show by its first line that it is a lesson, or a video would be read whole. */
const MOST_BYTES_UNSEEN = 200_000;
/** Today's lesson shares the line with years of notes, and waits this long for its turn. */
const NOTES_TURN_MS = 25;

/** Whether the folder is a drive of its own. Nothing if its parent can't be read, as is usual on a school's server. */
export function inspect(folder: string): { mounted?: boolean } {
  const stats = reading(folder, () => statSync(folder));
  if (!stats.isDirectory()) refuse(message('folder.gone', { path: folder }));
  const parent = tryReading(folder, () => statSync(dirname(folder)));
  return { mounted: parent && parent.dev !== stats.dev };
}

export function isFolder(path: string): boolean {
  return tryReading(path, () => lstatSync(path).isDirectory()) ?? false;
}

export function list(folder: string): string[] {
  return reading(folder, () => namesIn(folder)).filter((name) => !isClutter(name));
}

/** Hidden files too. Links are left out: they could lead anywhere. */
export function listFiles(places: readonly string[]): Gathered<StampedPath> {
  const most = FOLDER_LIMITS.filesInLesson;
  const problems: Message[] = [];
  const warn = (problem: Message): void => void problems.push(problem);
  const files = places.flatMap((place) => {
    const paths = isFolder(place) ? filesBelow(place, warn, most + 1) : [place];
    if (paths.length > most) warn(message('folder.tooMany', { path: place, limit: most }));
    return paths.flatMap((path) => {
      const stats = tryReading(path, () => lstatSync(path, { throwIfNoEntry: false }), warn);
      return stats?.isFile() && stats.size > 0 ? { path, stamp: stampOf(stats) } : [];
    });
  });
  return { files, problems };
}

/**
 * The folders and stray files that hold each lesson, of those whose names begin so. Only files that
 * are not where the app puts them have to be opened.
 */
export function findLessons(
  classFolder: string,
  prefix: string,
): { places: Map<string, string[]>; entries: number; problems: Message[] } {
  const home = join(classFolder, ...LESSONS);
  const inHome = list(home);
  const atTop = (tryReading(classFolder, () => list(classFolder)) ?? []).filter((name) =>
    /\.jsonl/i.test(name),
  );
  const wanted = (name: string): boolean => name.startsWith(prefix);
  const places = new Map(
    inHome
      .filter(wanted)
      .filter(isPlainId)
      .map((lesson) => [lesson, [join(home, lesson)]]),
  );

  const strays = [
    ...inHome.filter((name) => wanted(name) && !isPlainId(name)).map((name) => join(home, name)),
    ...atTop.filter(wanted).map((name) => join(classFolder, name)),
  ];
  const { files, problems } = listFiles(strays.slice(0, FOLDER_LIMITS.filesInLesson));
  if (strays.length > FOLDER_LIMITS.filesInLesson)
    problems.push(message('folder.tooMany', { path: home, limit: FOLDER_LIMITS.filesInLesson }));
  for (const { path } of files.filter(({ path }) => !isClutter(path))) {
    const lesson = tryReading(
      path,
      () => lessonOf(path, firstLineOf(path)),
      (problem) => problems.push(problem),
    );
    if (lesson) places.set(lesson, [...(places.get(lesson) ?? []), path]);
  }
  return { places, entries: inHome.length + atTop.length, problems };
}

export function readPooledFile(path: string): LessonFile {
  const mayBeAnything = statSync(path).size > MOST_BYTES_UNSEEN;
  if (mayBeAnything && !firstLineOf(path)) refuse(message('lessons.notALesson', { file: path }));
  const file = readLessonFile(path, 'pooled');
  const rounds = file.entries.filter(isRound);
  const facts = file.entries.length - rounds.length;
  return facts > FOLDER_LIMITS.factsInFile
    ? { ...file, entries: rounds, damaged: file.damaged + facts }
    : file;
}

export function readLessonFiles(lesson: string, paths: readonly string[]): Gathered<LessonFile> {
  const problems: Message[] = [];
  function read(path: string): LessonFile {
    const file = readPooledFile(path);
    const isInItsPlace = file.lesson === lesson || basename(dirname(path)) !== lesson;
    return isInItsPlace ? { ...file, lesson } : refuse(message('folder.misplaced', { path }));
  }
  const files = paths.flatMap(
    (path) =>
      tryReading(
        path,
        () => read(path),
        (problem) => problems.push(problem),
      ) ?? [],
  );
  return { files, problems };
}

interface NoteRead {
  note?: Note;
  problem?: Message;
  gone?: true;
}

/** A file that is for a later release gives nothing. */
function tryNote(path: string): NoteRead {
  try {
    return { note: readNote(path, 'pooled') };
  } catch (error) {
    const gone = tryReading(path, () => !lstatSync(path, { throwIfNoEntry: false }));
    return gone ? { gone } : { problem: cannot('Read', path, error) };
  }
}

/** The first of these, in order: as many as there is time for, and at least one. */
export function readNotes(folder: string, names: readonly string[]): NoteRead[] {
  const end = performance.now() + NOTES_TURN_MS;
  const results: NoteRead[] = [];
  for (const name of names) {
    results.push(tryNote(join(folder, name)));
    if (performance.now() > end) break;
  }
  return results;
}

/** When each file was written, by the share's clock, and what it says if that is sound. */
export function readPresence(
  folder: string,
  names: readonly string[],
): { writtenAt?: number; info?: PresenceInfo }[] {
  return names.map((name) => {
    const path = join(folder, name);
    const text =
      name.endsWith('.json') &&
      tryReading(path, () => readSmallFile(path, MOST_PRESENCE_BYTES).toString());
    const { success, output } = v.safeParse(PRESENCE, text && parseJson(text));
    return {
      writtenAt: tryReading(path, () => lstatSync(path).mtimeMs),
      info: success ? output : undefined,
    };
  });
}
