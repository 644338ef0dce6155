import { closeSync, constants, lstatSync, openSync, readSync } from 'node:fs';
import { join, sep } from 'node:path';
import { entriesOf, filesBelow } from '../platform/folders';
import { endOfLines, linesIn, textOf } from '../platform/line-file';
import { wideEncodingOf } from '../platform/line-file';
import { isClutter, lessonOf } from '../lessons/finding';
import { parseLine } from '../lessons/format';
import { type FileNews, HOME } from './protocol';

/** A computer writes about 300 bytes a round. */
const MOST_BYTES = 20_000_000;
/** Read again each time, to notice a file that was replaced and not just added to. */
const OVERLAP_BYTES = 64;

interface Followed {
  stamp: string;
  lesson?: string;
  offset: number;
  lastBytes: Buffer;
}

function readRange(path: string, from: number, to: number): Buffer {
  const file = openSync(path, constants.O_RDONLY | (constants.O_NONBLOCK ?? 0));
  try {
    const bytes = Buffer.alloc(Math.max(0, to - from));
    return bytes.subarray(0, readSync(file, bytes, 0, bytes.length, from));
  } finally {
    closeSync(file);
  }
}

/** The lesson files that the computers have copied there, and any that were put at the top. */
export function* lessonPathsIn(classFolder: string): Generator<string, void> {
  for (const entry of entriesOf(classFolder)) {
    if (entry.isFile() && /\.jsonl/i.test(entry.name)) yield join(classFolder, entry.name);
  }
  yield* filesBelow(join(classFolder, HOME, 'lessons'), () => {});
}

/** Reads what is new in the other computers' lesson files. */
export class Follower {
  readonly #files = new Map<string, Followed>();
  #news: FileNews[] = [];

  constructor(
    private readonly classFolder: string,
    private readonly isOwn: (path: string) => boolean,
  ) {}

  takeNews(): FileNews[] {
    const news = this.#news;
    this.#news = [];
    return news;
  }

  /** Only the lessons of one day, which is cheap enough to do every second. */
  lookAtDay(day: string): void {
    const lessons = join(this.classFolder, HOME, 'lessons');
    const folders = entriesOf(lessons).filter(
      (entry) => entry.isDirectory() && entry.name.startsWith(day),
    );
    const paths = folders.flatMap(({ name }) => [...filesBelow(join(lessons, name), () => {})]);
    paths.forEach((path) => this.#look(path));
    this.#forgetOthers(new Set(paths), lessons + sep + day);
  }

  *lookAtAll(): Generator<void, void> {
    const known = [...this.#files.keys()];
    const paths = new Set<string>();
    for (const path of lessonPathsIn(this.classFolder)) {
      paths.add(path);
      yield this.#look(path);
    }
    for (const path of known) if (!paths.has(path)) this.#forget(path);
  }

  #forgetOthers(present: Set<string>, prefix: string): void {
    for (const path of this.#files.keys()) {
      if (path.startsWith(prefix) && !present.has(path)) this.#forget(path);
    }
  }

  #forget(path: string): void {
    if (this.#files.delete(path)) this.#news.push({ path, lines: [], fresh: true });
  }

  #look(path: string): void {
    if (isClutter(path) || this.isOwn(path)) return this.#forget(path);
    try {
      const stats = lstatSync(path);
      if (!stats.isFile() || stats.size > MOST_BYTES) return this.#forget(path);
      const stamp = [stats.size, stats.mtimeMs, stats.ino].join();
      if (this.#files.get(path)?.stamp !== stamp) this.#read(path, stats.size, stamp);
    } catch {
      // A sync program may hold or move it for a moment. The next look tries again.
    }
  }

  #read(path: string, size: number, stamp: string): void {
    const known = this.#files.get(path);
    const overlap = known?.lastBytes.length ?? 0;
    const more =
      known?.offset && size > known.offset
        ? readRange(path, known.offset - overlap, size)
        : undefined;
    const follows =
      known && more?.subarray(0, overlap).equals(known.lastBytes) && !wideEncodingOf(more);
    const bytes = follows && more ? more.subarray(overlap) : readRange(path, 0, size);

    // A last line with no end is still being written, unless it is whole.
    const ended = endOfLines(bytes);
    const end = parseLine(textOf(bytes.subarray(ended)).trim()) ? bytes.length : ended;
    const lines = linesIn([textOf(bytes.subarray(0, end))]);
    const lesson = follows ? known.lesson : lessonOf(path, lines[0]);
    const taken = Buffer.concat([
      follows ? known.lastBytes : Buffer.alloc(0),
      bytes.subarray(Math.max(0, end - OVERLAP_BYTES), end),
    ]);
    const offset = (follows ? known.offset : 0) + end;
    this.#files.set(path, { stamp, lesson, offset, lastBytes: taken.subarray(-OVERLAP_BYTES) });
    if (lines.length > 0 || (known && !follows))
      this.#news.push({ path, lesson, lines, fresh: !follows });
  }
}
