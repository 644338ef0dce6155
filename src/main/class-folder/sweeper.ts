import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import type { Message } from '../../shared/i18n';
import { digestOfIds, type Erasures } from '../notes/erasures';
import { toText } from '../notes/format';
import { type Kind, KINDS } from '../notes/kinds';
import type { Notes } from '../notes/notes';
import { replaceFile } from '../platform/atomic-file';
import { digestOf } from '../platform/entropy';
import { tryReading, UserError, writing } from '../platform/errors';
import { pauseInSlices } from '../platform/job';
import type { FolderReader } from './folder-reader';
import { NOTES } from './layout';
import type { NoteReader } from './note-reader';
import type { Share } from './share';

/** For each lesson that is clean, a digest of its files' stamps and of the erasures. */
const CLEAN = v.record(v.string(), v.string());

/**
 * Carries out this computer's erasures in the class folder. It is the one time that a computer
 * touches another's files: that one may never be on again.
 */
export class Sweeper {
  /** How many files the last sweep had to list. */
  entries = 0;
  readonly #recordPath: string;

  constructor(
    private readonly share: Share,
    private readonly notes: Notes,
    private readonly readers: { lessons: FolderReader; notes: NoteReader },
    dataFolder: string,
  ) {
    this.#recordPath = join(dataFolder, 'swept.json');
  }

  /** Says where something erased may be left. It reads only the lessons that have changed since they were clean. */
  async sweep(): Promise<Message[]> {
    const erasures = this.notes.erasures.own;
    if (erasures.notes.length === 0) return [];
    return [...(await this.#sweepNotes(erasures)), ...(await this.#sweepLessons(erasures))];
  }

  async #sweepLessons({ notes }: Erasures): Promise<Message[]> {
    const path = this.#recordPath;
    const before =
      tryReading(path, () => v.parse(CLEAN, JSON.parse(readFileSync(path, 'utf8')))) ?? {};
    const terms = digestOfIds(notes);
    const { places, problems } = await this.readers.lessons.findAll();
    const clean = new Map<string, string>();
    this.entries = 0;
    for (const [lesson, where] of [...places].reverse()) {
      const { files, problems: left } = await this.share.call('listFiles', where);
      const stamp = digestOf(terms + JSON.stringify(files));
      if (before[lesson] !== stamp)
        left.push(
          ...(await this.share.call(
            'scrub',
            lesson,
            files.map(({ path }) => path),
            notes,
          )),
        );
      if (left.length === 0) clean.set(lesson, stamp);
      problems.push(...left);
      this.entries += files.length;
    }
    const record = JSON.stringify(Object.fromEntries(clean));
    if (record !== JSON.stringify(before)) writing(path, () => replaceFile(path, record));
    return problems;
  }

  async #sweepNotes(erasures: Erasures): Promise<Message[]> {
    const { share } = this;
    const pause = pauseInSlices();
    const problems: Message[] = [];
    const attempt = (work: Promise<unknown>): Promise<unknown> =>
      work.catch((error) =>
        error instanceof UserError ? problems.push(error.detail) : Promise.reject(error),
      );

    await attempt(share.call('removeUnfinished', share.pathOf(...NOTES)));
    for (const [name, note] of Object.keys(KINDS).flatMap((kind) => [
      ...this.notes.pooled(kind as Kind),
    ])) {
      await pause(() => ({ done: 0 }));
      const kept = erasures.applyToNote(note);
      if (kept === note || !this.readers.notes.isThere(name)) continue;
      const change = kept
        ? share.call('write', share.folder, [...NOTES, name], toText(kept))
        : share.call('remove', share.pathOf(...NOTES, name));
      await attempt(change.then(() => this.readers.notes.set(name, kept)));
    }
    return problems;
  }
}
