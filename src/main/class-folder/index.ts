import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { FolderStatus } from '../../shared/contract/lessons';
import { message } from '../../shared/i18n';
import { reading } from '../platform/errors';
import { copyOf } from '../lessons/copying';
import { LessonFile } from '../lessons/lesson-file';
import { type Notes, readNotesIn } from '../notes/notes';
import { Follower } from './folder-reader';
import { type Connect, type FileNews, HOME, type Link, type Report, type Setup } from './protocol';
import { copyPathOf } from './publisher';

export type { Connect };

const SILENT_AFTER_MS = 5_000;
const RESTART_MS = 2_000;
/** How long a teacher is kept waiting for a share that has gone quiet. */
const PATIENCE_MS = 10_000;

function fileOf({ path, lesson, lines }: FileNews): LessonFile | undefined {
  return lesson === undefined
    ? undefined
    : new LessonFile(path, lesson, 'pooled', () => [`${lines.join('\n')}\n`]);
}

/** The app's side of the class folder: what has been heard from it. It never touches the share. */
export class ClassFolder {
  readonly #files = new Map<string, { lines: string[]; file: LessonFile }>();
  #setup?: Setup;
  #link?: Link;
  #last?: Report;
  #heardAt = 0;
  #serial = 0;
  #lastSaved = 0;
  #restart?: NodeJS.Timeout;
  #waiting: (() => void)[] = [];

  constructor(
    private readonly connect: Connect | undefined,
    private readonly onReport: (report: Report) => void,
  ) {}

  get files(): LessonFile[] {
    return [...this.#files.values()].map(({ file }) => file);
  }

  get status(): FolderStatus | undefined {
    if (!this.#setup) return undefined;
    const path = this.#setup.classFolder;
    const silent = performance.now() - this.#heardAt > SILENT_AFTER_MS;
    const problem = silent ? message('folder.silent', { path }) : this.#last?.problem;
    const behind = problem !== undefined || (this.#last?.copied ?? 0) < this.#lastSaved;
    return { path, problem, behind, computers: problem ? 0 : (this.#last?.computers ?? 0) };
  }

  /** With nothing, it stops. */
  open(setup?: Setup): void {
    this.#link?.close();
    clearTimeout(this.#restart);
    this.#files.clear();
    [this.#setup, this.#link, this.#last] = [setup, undefined, undefined];
    if (!setup) return;
    this.#heardAt = performance.now();
    this.#link = this.connect?.(
      (report) => this.#hear(report),
      () => {
        this.#link = undefined;
        this.#restart = setTimeout(() => this.open(setup), RESTART_MS);
      },
    );
    this.#lastSaved = this.#serial += 1;
    this.#link?.send({ serial: this.#serial, type: 'setup', setup });
  }

  /** A lesson file has been written, or all may have been, or with no path a note. */
  saved(path?: string): void {
    this.#lastSaved = this.#serial += 1;
    this.#link?.send({ serial: this.#serial, type: 'saved', path });
  }

  /** Only today's lessons are followed. This asks for all, and says whether they came. */
  async readAll(): Promise<boolean> {
    if (!this.#link) return !this.#setup;
    const serial = (this.#serial += 1);
    this.#link.send({ serial, type: 'read-all' });
    while ((this.#last?.read ?? 0) < serial) {
      const heard = await new Promise<boolean>((resolve) => {
        const timer = setTimeout(resolve, PATIENCE_MS, false).unref();
        this.#waiting.push(() => (clearTimeout(timer), resolve(true)));
      });
      if (
        !heard ||
        this.#last?.problem?.id === 'cannotRead' ||
        this.#last?.problem?.id === 'folder.gone'
      )
        return false;
    }
    return true;
  }

  #hear(report: Report): void {
    this.#last = report;
    this.#heardAt = performance.now();
    for (const news of report.files) {
      const before = news.fresh ? [] : (this.#files.get(news.path)?.lines ?? []);
      const lines = before.concat(news.lines);
      const file = fileOf({ ...news, lines });
      if (file) this.#files.set(news.path, { lines, file });
      else this.#files.delete(news.path);
    }
    this.onReport(report);
    for (const wake of this.#waiting.splice(0)) wake();
  }
}

/** Reads the whole folder at once and writes nothing, for a command with no window. */
export function readClassFolder(
  classFolder: string,
  own: readonly LessonFile[],
  notes: Notes,
): LessonFile[] {
  reading(classFolder, () => statSync(join(classFolder, '.')));
  notes.receive([...readNotesIn(join(classFolder, HOME, 'notes')).values()]);
  const copies = new Set(
    own.map((file) => copyPathOf(classFolder, file.lesson, copyOf(file, notes.erasures).name)),
  );
  const follower = new Follower(classFolder, (path) => copies.has(path));
  reading(classFolder, () => [...follower.lookAtAll()]);
  return follower.takeNews().flatMap((news) => fileOf(news) ?? []);
}
