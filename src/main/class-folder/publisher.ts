import { basename } from 'node:path';
import { type Message, message } from '../../shared/i18n';
import { textOfCopy } from '../lessons/copy';
import { isPlainId, safeName, stemOfOwnName } from '../lessons/file-names';
import type { Storage } from '../lessons/storage';
import { keyOf, type Note, outranks, toText } from '../notes/format';
import { type Kind, KINDS } from '../notes/kinds';
import { tryReading, UserError } from '../platform/errors';
import { pauseInSlices } from '../platform/job';
import { compareText, groupBy } from '../platform/order';
import { LESSONS, NOTES } from './layout';
import type { NoteReader, PooledNote } from './note-reader';
import { MOST_ANNOUNCED_NOTES } from './presence-format';
import type { Setup } from './setup';
import type { Share } from './share';

const isSame = (a: Note, b: Note): boolean =>
  toText({ ...a, computer: undefined }) === toText({ ...b, computer: undefined });

/**
 * Keeps a copy of this computer's lesson files and shared notes in the class folder. It compares
 * content and remembers nothing between launches, so a kill loses nothing.
 */
export class Publisher {
  /** Why some file could not be written, by the path of this computer's own. */
  readonly failures = new Map<string, Message>();
  readonly setAside: Message[] = [];
  /** Called when something has been written that the others should look for. */
  onNews = (): void => {};
  readonly #latestNotes = new Map<string, string>();

  constructor(
    private readonly share: Share,
    private readonly storage: Storage,
    private readonly setup: Setup,
    private readonly reader: NoteReader,
  ) {}

  /** The file names of the notes that were written last. */
  get latestNotes(): string[] {
    return [...this.#latestNotes.values()].slice(1 - MOST_ANNOUNCED_NOTES);
  }

  /** A lesson file, or a note that somebody has just saved. */
  async publish(path: string): Promise<void> {
    const note = this.storage.notes.own.get(path);
    if (!note) return this.#attempt(path, () => this.#publishLesson(path));
    const copies = [...this.storage.notes.pooled(note.kind)].filter(([, { id }]) => id === note.id);
    return this.#attempt(path, () => this.#publishNote(path, note, copies, true));
  }

  async publishAllNotes(): Promise<void> {
    const { notes } = this.storage;
    const pause = pauseInSlices();
    const own = new Set([...notes.own.values()].map(({ id }) => id));
    const pooled = Object.keys(KINDS).flatMap((kind) =>
      [...notes.pooled(kind as Kind)].filter(([, { id }]) => own.has(id)),
    );
    const copies = groupBy(pooled, ([, note]) => keyOf(note));
    for (const [path, note] of [...notes.own]) {
      await pause(() => ({ done: 0 }));
      const publish = (): Promise<void> =>
        this.#publishNote(path, note, copies.get(keyOf(note)) ?? [], false);
      if (notes.own.has(path)) await this.#attempt(path, publish);
    }
  }

  async write(
    parts: string[],
    text: string,
    operation: 'write' | 'writeCopy' = 'write',
  ): Promise<void> {
    const paths = await this.share.call(operation, this.share.folder, parts, text);
    this.setAside.push(...paths.map((path) => message('folder.setAside', { path })));
  }

  /** One file that can't be written holds up no other. */
  async #attempt(path: string, work: () => Promise<void>): Promise<void> {
    try {
      await work();
      this.failures.delete(path);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.failures.set(path, error.detail);
    }
  }

  async #publishLesson(path: string): Promise<void> {
    const { share, storage } = this;
    const { storeNames: names, computer } = this.setup;
    const stem = stemOfOwnName(path) ?? '';
    const copy = share.pathOf(...LESSONS, stem, basename(path));
    // What is erased in an old copy is swept by the computer that erased it.
    const isOld = isPlainId(stem) && !stem.startsWith(storage.current.day.value);
    if (names && isOld && (await share.call('isPlainCopy', path, copy))) return;

    // A file that can't be read here is reported with its lesson.
    const file = tryReading(path, () => storage.store.read(path));
    if (!file) return;
    const parts = [...LESSONS, safeName(file.lesson), file.copyName];
    const text = textOfCopy(file, storage.notes.erasures.room, {
      names,
      computer: names ? computer : undefined,
    });
    await (text
      ? this.write(parts, text, 'writeCopy')
      : share.call('remove', share.pathOf(...parts)));
    this.onNews();
  }

  /** Leaves one copy of it there, unless a later one is. What was just saved replaces any. */
  async #publishNote(path: string, own: Note, pooled: PooledNote[], isNew: boolean): Promise<void> {
    const shareable = this.#shareable(own);
    const copies = pooled
      .filter(([name]) => this.reader.isThere(name))
      .sort(([a], [b]) => compareText(a, b));
    if (shareable && copies.length === 1 && copies.every(([, copy]) => isSame(copy, shareable)))
      return;

    const wanted = shareable && this.storage.notes.erasures.room.applyToNote(shareable);
    const isLater = (copy: Note): boolean =>
      !isNew && own.kind !== 'erasure' && outranks(copy, wanted ?? own);
    let [kept] = copies.find(([, copy]) => wanted && isSame(copy, wanted)) ?? [];
    if (wanted && !kept && !copies.some(([, copy]) => isLater(copy))) {
      kept = basename(path);
      await this.write([...NOTES, kept], toText(wanted));
      this.reader.set(kept, wanted);
      this.#announce(wanted, kept);
    }
    for (const [name, copy] of copies) {
      const isOurs = wanted !== undefined || copy.rev <= own.rev;
      if (name === kept || isLater(copy) || !isOurs) continue;
      await this.share.call('remove', this.share.pathOf(...NOTES, name));
      this.reader.set(name);
    }
  }

  #shareable(note: Note): Note | undefined {
    const { storeNames, computer } = this.setup;
    const { shared } = KINDS[note.kind];
    if (storeNames) return shared === 'never' ? undefined : { ...note, computer };
    // An owner's id can be made from their name, so it counts as one.
    return shared === 'always' ? { ...note, owner: undefined } : undefined;
  }

  #announce(note: Note, fileName: string): void {
    this.#latestNotes.delete(keyOf(note));
    // Any other name would have the others take this computer's presence for damaged.
    if (/^[\da-f]{16}\.json$/.test(fileName)) this.#latestNotes.set(keyOf(note), fileName);
    this.onNews();
  }
}
