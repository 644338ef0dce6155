import { lstatSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { message } from '../../shared/i18n';
import { DRAFT_NAME } from '../platform/atomic-file';
import { cannot, codeOf, UserError } from '../platform/errors';
import { ensureFolder, filesBelow } from '../platform/folders';
import { localDay } from '../platform/local-time';
import type { Erasures } from '../notes/erasures';
import { isClutter, openLessonFile } from '../lessons/finding';
import { LessonFile } from '../lessons/lesson-file';
import { scrubFile } from '../erasing/scrub';
import { LessonStore } from '../lessons/store';
import { Follower, lessonPathsIn } from './folder-reader';
import { NoteExchange } from './note-exchange';
import { BEAT_MS, Presence } from './presence';
import { HOME, type Report, type Request, type Setup } from './protocol';
import { Publisher } from './publisher';

/** Going through a year's files must not hold up today's rounds for longer than this. */
const CHORE_MS = 200;
const CHECK_COPIES_MS = 300_000;

type Chore = Generator<void, void>;

/** All traffic with the share. Any call here can hang, which is why it has a process of its own. */
export class Sync {
  readonly #store: LessonStore;
  readonly #publisher: Publisher;
  readonly #follower: Follower;
  readonly #notes: NoteExchange;
  readonly #presence = new Presence();
  /** The files that the app has written to in this run. */
  readonly #recent = new Set<string>();
  readonly #swept: Set<string>;
  readonly #chores = new Map<'copy' | 'sweep' | 'read', Chore>();
  readonly #done = { copied: 0, read: 0 };
  #serial = 0;
  #mounted: boolean;
  #lastBeat = -Infinity;
  /** When every copy was last checked, in which folder, and against which erasures. */
  #checked?: { at: number; home: number; erasures: Erasures };

  constructor(private readonly setup: Setup) {
    this.#store = new LessonStore(setup.dataFolder);
    this.#publisher = new Publisher(setup);
    this.#follower = new Follower(setup.classFolder, (path) => this.#publisher.targets.has(path));
    this.#notes = new NoteExchange(setup);
    this.#swept = new Set(setup.swept);
    this.#mounted = setup.wasMounted;
    this.#notes.readOwn();
  }

  /** Whether there is work left that should not wait for the next poll. */
  get busy(): boolean {
    return this.#chores.size > 0;
  }

  take(request: Request): void {
    this.#serial = request.serial;
    if (request.type === 'read-all' && !this.#chores.has('read'))
      this.#chores.set('read', this.#readAll());
    if (request.type !== 'saved') return;
    if (request.path === this.#store.folder) this.#checked = undefined;
    else if (request.path) this.#recent.add(request.path);
    else this.#notes.readOwn();
  }

  poll(): Report {
    const { classFolder } = this.setup;
    let reached = false;
    let problem: Report['problem'];
    try {
      this.#requireShare();
      reached = true;
      this.#notes.readPooled(join(classFolder, HOME, 'notes'));
      this.#write();
    } catch (error) {
      problem = cannot(reached ? 'Write' : 'Read', classFolder, error);
      [this.#checked, this.#lastBeat] = [undefined, -Infinity];
      for (const chore of reached ? (['copy', 'sweep'] as const) : this.#chores.keys())
        this.#chores.delete(chore);
    }
    // A share that is full or read-only can still be read.
    try {
      if (reached) this.#follower.lookAtDay(this.#presence.day ?? localDay());
      this.#advance('read');
    } catch (error) {
      problem ??= cannot('Read', classFolder, error);
    }
    return {
      ...this.#done,
      problem,
      files: this.#follower.takeNews(),
      notes: reached ? this.#notes.takeNews() : undefined,
      day: problem ? undefined : this.#presence.day,
      computers: problem ? 0 : this.#presence.computers,
      mounted: this.#mounted,
      swept: [...this.#swept],
    };
  }

  #requireShare(): void {
    const { classFolder } = this.setup;
    const stats = statSync(classFolder);
    const mounted = stats.dev !== statSync(dirname(classFolder)).dev;
    // A drive that is not mounted leaves an empty local folder of the same name.
    if (!stats.isDirectory() || (this.#mounted && !mounted)) {
      throw new UserError(message('folder.gone', { path: classFolder }));
    }
    this.#mounted = mounted;
  }

  #write(): void {
    const { classFolder } = this.setup;
    const { erasures } = this.#notes;
    const home = ensureFolder(classFolder, HOME);
    const now = performance.now();
    this.#recent.forEach((path) => this.#publish(path));
    this.#notes.publish(ensureFolder(home, 'notes'));
    if (now - this.#lastBeat >= BEAT_MS) {
      this.#presence.beat(ensureFolder(home, 'present'));
      this.#lastBeat = now;
    }

    // A folder that was emptied or swapped has a new `lessons` in it.
    const born = lstatSync(ensureFolder(home, 'lessons')).birthtimeMs;
    const checked = this.#checked;
    if (
      checked?.erasures !== erasures ||
      checked.home !== born ||
      now - checked.at > CHECK_COPIES_MS
    ) {
      this.#checked = { at: now, home: born, erasures };
      this.#chores.set('copy', this.#copyAll());
    }
    const own = erasures.only(({ own, note }) => own && !this.#swept.has(note.id));
    if (own.all.length > 0 && !this.#chores.has('sweep'))
      this.#chores.set('sweep', this.#sweep(own));
    this.#advance('copy');
    this.#advance('sweep');
    if (!this.#chores.has('copy') && !this.#chores.has('sweep')) this.#done.copied = this.#serial;
  }

  #publish(path: string): void {
    const file = this.#store.open(path);
    if (file instanceof LessonFile) this.#publisher.publish(file, this.#notes.erasures);
  }

  #advance(name: 'copy' | 'sweep' | 'read'): void {
    const chore = this.#chores.get(name);
    for (const start = performance.now(); chore && performance.now() - start < CHORE_MS;) {
      if (chore.next().done) return void this.#chores.delete(name);
    }
  }

  *#copyAll(): Chore {
    const paths = [...filesBelow(this.#store.folder, () => {})].filter((path) => !isClutter(path));
    // Names begin with the date, and the latest rounds matter most.
    for (const path of paths.sort().reverse()) yield this.#publish(path);
  }

  *#readAll(): Chore {
    yield* this.#follower.lookAtAll();
    this.#done.read = this.#serial;
  }

  /** The one time that a computer touches another's files: that one may never be on again. */
  *#sweep(erasures: Erasures): Chore {
    ensureFolder(this.setup.classFolder, HOME, 'lessons');
    for (const path of lessonPathsIn(this.setup.classFolder)) {
      try {
        const file = openLessonFile(path, 'pooled', lstatSync(path));
        if (DRAFT_NAME.test(basename(path))) rmSync(path);
        else if (file instanceof LessonFile) scrubFile(path, file.lesson, erasures);
      } catch (error) {
        // Its own computer got there first.
        if (codeOf(error) !== 'ENOENT') throw error;
      }
      yield;
    }
    for (const { note } of erasures.all) this.#swept.add(note.id);
  }
}
