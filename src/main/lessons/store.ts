import { existsSync, statSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import type { Message } from '../../shared/i18n';
import { appendDurably } from '../platform/atomic-file';
import { freshId } from '../platform/entropy';
import { cannot, causeOf } from '../platform/errors';
import { filesBelow } from '../platform/folders';
import { isClutter, openLessonFile } from './finding';
import { type Entry, headerFor, toLine } from './format';
import { safeName } from './identity';
import { LessonFile } from './lesson-file';

const RETRY_MS = 3_000;

export interface Found {
  files: LessonFile[];
  /** What lies among them and was passed over, with the cause. */
  warnings: Message[];
}

interface StoreListener {
  /** Saving has stopped working, or works again. */
  onFailure?(failure?: Message): void;
  onSaved?(path: string): void;
  /** What a new file of this lesson says after its header. */
  opening?(lesson: string): Entry[];
}

/**
 * This computer's lesson files. Each run of the app appends to files of its own, under random
 * names, so no two computers ever write the same one, even if they were cloned from one disk.
 */
export class LessonStore {
  /** Why the last write failed. */
  failure?: Message;
  readonly folder: string;
  readonly importFolder: string;
  readonly #seen = new Map<string, { stamp: string; found: LessonFile | Message }>();
  readonly #writing = new Map<string, string>();
  readonly #unsaved = new Map<string, string[]>();
  #retry?: NodeJS.Timeout;

  constructor(
    dataFolder: string,
    private readonly listener: StoreListener = {},
  ) {
    this.folder = join(dataFolder, 'lessons');
    this.importFolder = join(this.folder, 'imported');
  }

  /** With a prefix, only files whose names start so, which spares a look into all the others. */
  find(prefix = ''): Found {
    const found: Found = { files: [], warnings: [] };
    const warn = (path: string, error: unknown): void =>
      void found.warnings.push(cannot('Read', path, error));
    for (const path of filesBelow(this.folder, warn)) {
      if (isClutter(path) || !basename(path).startsWith(prefix)) continue;
      const file = this.open(path);
      if (file instanceof LessonFile) found.files.push(file);
      else if (file) found.warnings.push(file);
    }
    for (const [lesson, lines] of this.#unsaved) {
      found.files.push(new LessonFile('', lesson, 'own', () => [lines.join('\n')]));
    }
    return found;
  }

  /** The same object for as long as the file is unchanged. Nothing for an empty file. */
  open(path: string): LessonFile | Message | undefined {
    try {
      const stats = statSync(path);
      if (stats.size === 0) return undefined;
      const stamp = [stats.size, stats.mtimeMs, stats.ctimeMs].join();
      const seen = this.#seen.get(path);
      if (seen?.stamp === stamp) return seen.found;
      const origin = path.startsWith(this.importFolder + sep) ? 'imported' : 'own';
      const found = openLessonFile(path, origin, stats);
      this.#seen.set(path, { stamp, found });
      return found;
    } catch (error) {
      return cannot('Read', path, error);
    }
  }

  append(lesson: string, entry: Entry): void {
    this.#unsaved.set(lesson, [...(this.#unsaved.get(lesson) ?? []), toLine(entry).trim()]);
    this.flush();
  }

  flush(): void {
    const before = this.failure;
    this.failure = undefined;
    for (const [lesson, lines] of this.#unsaved) {
      try {
        if (lines.length > 0) this.#save(lesson, lines);
        this.#unsaved.delete(lesson);
      } catch (error) {
        this.failure = causeOf(error);
      }
    }
    clearTimeout(this.#retry);
    if (this.failure) this.#retry = setTimeout(() => this.flush(), RETRY_MS).unref();
    if (this.failure?.id !== before?.id) this.listener.onFailure?.(this.failure);
  }

  /** Lets an erasure reach what is still waiting for the disk, and what is remembered of files. */
  editUnsaved(edit: (line: string, lesson: string) => string | undefined): void {
    this.#seen.clear();
    for (const [lesson, lines] of this.#unsaved) {
      this.#unsaved.set(
        lesson,
        lines.flatMap((line) => edit(line, lesson) ?? []),
      );
    }
    this.flush();
  }

  #save(lesson: string, lines: string[]): void {
    // A deleted file is not begun again: its copy in the class folder would be cut down to match.
    const known = this.#writing.get(lesson);
    const path =
      known && existsSync(known)
        ? known
        : join(this.folder, `${safeName(lesson)}.${freshId()}.jsonl`);
    this.#writing.set(lesson, path);
    const opening = (): string =>
      [headerFor(lesson), ...(this.listener.opening?.(lesson) ?? [])].map(toLine).join('');
    appendDurably(path, opening, `${lines.join('\n')}\n`);
    this.listener.onSaved?.(path);
  }
}
