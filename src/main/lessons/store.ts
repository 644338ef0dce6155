import { mkdirSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import type { Message } from '../../shared/i18n';
import { appendDurably } from '../platform/append';
import { replaceFile } from '../platform/atomic-file';
import { digestOf, freshId } from '../platform/entropy';
import { causeOf, tryReading, writing } from '../platform/errors';
import { filesBelow, isClutter, stampOf } from '../platform/folders';
import { groupBy } from '../platform/order';
import { firstLineOf, type LessonFile, lessonOf, readLessonFile } from './file';
import { fileNameFor, isPlainId, stemOfOwnName } from './file-names';
import { type Entry, headerFor, toLine } from './format';

const RETRY_MS = 3_000;
/** About 150 rounds. A file is read whole, on every computer, each time that it grows. */
const FULL_FILE_BYTES = 50_000;

const hasRoom = (path: string): boolean =>
  (statSync(path, { throwIfNoEntry: false })?.size ?? Infinity) < FULL_FILE_BYTES;

export interface FileListing {
  /** The paths of each lesson's files. */
  byLesson: Map<string, string[]>;
  /** What lies among them and was passed over, with the cause. */
  warnings: Message[];
}

/**
 * This computer's lesson files. Each launch appends to files of its own, under random names, so no
 * two computers ever write the same one, even if they were cloned from one disk.
 */
export class LessonStore {
  readonly folder: string;
  readonly importFolder: string;
  /** Why the last write failed. */
  failure?: Message;
  /** Saving has stopped working, or works again. */
  onFailure = (): void => {};
  onSaved: (path: string) => void = () => {};
  /** What a new file of this lesson says after its header. */
  opening: (lesson: string) => Entry[] = () => [];

  readonly #appendingTo = new Map<string, string>();
  readonly #unsaved = new Map<string, Entry[]>();
  /** The files that `filesOf` gave last, as it is asked the same many times in a lesson. */
  #lastRead = new Map<string, { stamp: string; file: LessonFile }>();
  /** What `filesOf` listed last, so that today costs the same however many years lie beside it. */
  #lastListing?: { key: string; listing: FileListing };
  #retry?: NodeJS.Timeout;

  constructor(dataFolder: string) {
    this.folder = join(dataFolder, 'lessons');
    this.importFolder = join(this.folder, 'imported');
  }

  /** It opens only files that the app did not name, and with a prefix only those named so. */
  list(prefix = ''): FileListing {
    const warnings: Message[] = [];
    const warn = (problem: Message): void => void warnings.push(problem);
    const found = filesBelow(this.folder, warn).flatMap((path) => {
      if (isClutter(path) || !basename(path).startsWith(prefix)) return [];
      const stem = stemOfOwnName(path) ?? '';
      const look = (): string => (statSync(path).size > 0 ? lessonOf(path, firstLineOf(path)) : '');
      const lesson = isPlainId(stem) ? stem : tryReading(path, look, warn);
      return lesson ? { lesson, path } : [];
    });
    const byLesson = new Map(
      [...this.#unsaved.keys()].map((lesson): [string, string[]] => [lesson, []]),
    );
    for (const [lesson, files] of groupBy(found, ({ lesson }) => lesson))
      byLesson.set(
        lesson,
        files.map(({ path }) => path),
      );
    return { byLesson, warnings };
  }

  read(path: string): LessonFile {
    return readLessonFile(path, path.startsWith(this.importFolder + sep) ? 'imported' : 'own');
  }

  /** What still waits for the disk, as if it were a file. */
  unsavedOf(lesson: string): LessonFile[] {
    const entries = this.#unsaved.get(lesson);
    if (!entries) return [];
    const copyName = fileNameFor(lesson, digestOf(JSON.stringify(entries)));
    return [{ path: '', lesson, origin: 'own', copyName, entries, damaged: 0 }];
  }

  /** The readable files of a day or of one lesson. */
  filesOf(prefix: string): LessonFile[] {
    const before = this.#lastRead;
    this.#lastRead = new Map();
    const read = (path: string): LessonFile => {
      const [stamp, known] = [stampOf(statSync(path)), before.get(path)];
      const file = known?.stamp === stamp ? known.file : this.read(path);
      this.#lastRead.set(path, { stamp, file });
      return file;
    };
    return [...this.#listAgain(isPlainId(prefix) ? prefix : '').byLesson]
      .filter(([lesson]) => lesson.startsWith(prefix))
      .flatMap(([lesson, paths]) => [
        ...paths.flatMap((path) => tryReading(path, () => read(path)) ?? []),
        ...this.unsavedOf(lesson),
      ]);
  }

  append(lesson: string, entry: Entry): void {
    this.#unsaved.set(lesson, [...(this.#unsaved.get(lesson) ?? []), entry]);
    this.flush();
  }

  flush(): void {
    const before = this.failure;
    this.failure = undefined;
    for (const [lesson, entries] of this.#unsaved) {
      try {
        if (entries.length > 0) this.#save(lesson, entries);
        this.#unsaved.delete(lesson);
      } catch (error) {
        this.failure = causeOf(error);
      }
    }
    clearTimeout(this.#retry);
    if (this.failure) this.#retry = setTimeout(() => this.flush(), RETRY_MS).unref();
    if (this.failure?.id !== before?.id) this.onFailure();
  }

  /** Writes a whole file, or with no text deletes it. */
  replace(path: string, text: string): void {
    writing(path, () => {
      mkdirSync(dirname(path), { recursive: true });
      if (text) replaceFile(path, text);
      else rmSync(path, { force: true });
    });
    this.#lastRead.delete(path);
    this.#lastListing = undefined;
    if (text) this.onSaved(path);
  }

  /** Lets an erasure reach what is still waiting for the disk. */
  editUnsaved(edit: (entry: Entry, lesson: string) => Entry | undefined): void {
    for (const [lesson, entries] of this.#unsaved)
      this.#unsaved.set(
        lesson,
        entries.flatMap((entry) => edit(entry, lesson) ?? []),
      );
    this.flush();
  }

  /** A folder's stamp changes when somebody else adds a file to it, or deletes one. */
  #listAgain(prefix: string): FileListing {
    const stamps = [this.folder, this.importFolder].map((folder) =>
      tryReading(folder, () => stampOf(statSync(folder))),
    );
    const key = JSON.stringify([prefix, stamps, [...this.#unsaved.keys()]]);
    if (this.#lastListing?.key !== key) this.#lastListing = { key, listing: this.list(prefix) };
    return this.#lastListing.listing;
  }

  #save(lesson: string, entries: Entry[]): void {
    // A deleted file is not begun again: its copy in the class folder would be cut down to match.
    const known = this.#appendingTo.get(lesson);
    const path =
      known && hasRoom(known) ? known : join(this.folder, fileNameFor(lesson, freshId()));
    this.#appendingTo.set(lesson, path);
    if (path !== known) this.#lastListing = undefined;
    const opening = (): string => [headerFor(lesson), ...this.opening(lesson)].map(toLine).join('');
    appendDurably(path, opening, entries.map(toLine).join(''));
    this.onSaved(path);
  }
}
