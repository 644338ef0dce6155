import { basename } from 'node:path';
import { type Message, message } from '../../shared/i18n';
import { highestBelieved } from '../lessons/facts';
import type { LessonFile } from '../lessons/file';
import { isFactLine } from '../lessons/format';
import type { Gathered, Pool, StampedPath } from '../lessons/pool';
import { isClutter } from '../platform/folders';
import type { Share } from './share';

interface Followed {
  stamp: string;
  file?: LessonFile;
  problem?: Message;
}

/** Follows today's lesson files in the class folder, and reads older ones when asked. */
export class FolderReader implements Pool {
  /** What the last look passed over. */
  problems: Message[] = [];
  /** How many names the last look had to list. */
  entries = 0;
  /** Called when there are fewer lessons than there were. */
  onLoss = (): void => {};
  #lessonCount = 0;
  #day?: string;
  #followed = new Map<string, Followed>();
  #places = new Map<string, string[]>();

  constructor(private readonly share: Share) {}

  get today(): LessonFile[] {
    return [...this.#followed.values()].flatMap(({ file }) => file ?? []);
  }

  /** Reads what has changed in the lessons of that day. Gives the names of the files that did. */
  async look(day: string): Promise<string[]> {
    const { places, entries, problems } = await this.share.call(
      'findLessons',
      this.share.folder,
      day,
    );
    if (entries < this.#lessonCount) this.onLoss();
    this.#lessonCount = entries;
    const before = this.#followed;
    const now = new Map<string, Followed>();
    for (const [lesson, where] of places) {
      const listed = await this.share.call('listFiles', where);
      problems.push(...listed.problems);
      const files = listed.files.filter(({ path }) => !isClutter(path));
      const followed = await Promise.all(files.map((file) => this.#follow(lesson, file)));
      files.forEach(({ path }, place) => now.set(path, followed[place] as Followed));
    }
    [this.#day, this.#followed, this.entries] = [day, now, entries + now.size];
    this.problems = [...problems, ...this.#problemsOf([...now.values()]), ...this.#forgedCounts()];
    const changed = [...new Set([...before.keys(), ...now.keys()])].filter(
      (path) => before.get(path)?.file !== now.get(path)?.file,
    );
    return changed.map((path) => basename(path));
  }

  /** Where each lesson is. */
  async findAll(): Promise<{ places: ReadonlyMap<string, string[]>; problems: Message[] }> {
    const found = await this.share.call('findLessons', this.share.folder, '');
    this.#places = found.places;
    return found;
  }

  async lessons(): Promise<string[]> {
    return [...(await this.share.unlessSilent(() => this.findAll())).places.keys()];
  }

  async list(lesson: string): Promise<Gathered<StampedPath>> {
    if (this.#isToday(lesson)) {
      const followed = [...this.#followed].filter(([, { file }]) => file?.lesson === lesson);
      return { files: followed.map(([path, { stamp }]) => ({ path, stamp })), problems: [] };
    }
    return this.share.unlessSilent(async () => {
      const where = this.#places.get(lesson) ?? (await this.findAll()).places.get(lesson) ?? [];
      const { files, problems } = await this.share.call('listFiles', where);
      return { files: files.filter(({ path }) => !isClutter(path)), problems };
    });
  }

  async read(lesson: string, files: readonly StampedPath[]): Promise<Gathered<LessonFile>> {
    if (this.#isToday(lesson))
      return { files: this.today.filter((file) => file.lesson === lesson), problems: [] };
    const paths = files.map(({ path }) => path);
    return this.share.unlessSilent(() => this.share.call('readLessonFiles', lesson, paths));
  }

  #isToday(lesson: string): boolean {
    return this.#day !== undefined && lesson.startsWith(this.#day);
  }

  async #follow(lesson: string, { path, stamp }: StampedPath): Promise<Followed> {
    const known = this.#followed.get(path);
    // A sync program may hold a file for a moment, or not have fetched it yet.
    if (known?.stamp === stamp && known.problem?.id !== 'cannotRead') return known;
    const {
      files: [file],
      problems: [problem],
    } = await this.share.call('readLessonFiles', lesson, [path]);
    return { stamp, problem, file: problem?.id === 'cannotRead' ? known?.file : file };
  }

  #problemsOf(followed: readonly Followed[]): Message[] {
    return followed.flatMap(
      ({ file, problem }) =>
        problem ??
        (file?.damaged
          ? message('lessons.damaged', { label: file.path, lines: file.damaged })
          : []),
    );
  }

  /** Files whose numbers are too far ahead to be believed. */
  #forgedCounts(): Message[] {
    const facts = this.today.map(({ path, entries }) => ({
      path,
      lines: entries.filter(isFactLine),
    }));
    const all = facts.flatMap(({ lines }) => lines);
    const [highestRev, lastStarted] = [
      highestBelieved(all.map(({ rev = 0 }) => rev)),
      highestBelieved(all.map(({ started = 0 }) => started)),
    ];
    return facts.flatMap(({ path, lines }) => {
      const forged = lines.filter(
        ({ rev = 0, started = 0 }) => rev > highestRev || started > lastStarted,
      );
      return forged.length > 0
        ? message('lessons.damaged', { label: path, lines: forged.length })
        : [];
    });
  }
}
