import { type Message, message } from '../../shared/i18n';
import type { Note } from '../notes/format';
import { MOST_POOLED_ERASURES, type Notes } from '../notes/notes';
import { FOLDER_LIMITS, NOTES } from './layout';
import type { Share } from './share';

/** Few enough that today's rounds, which share the line, don't wait long. */
const NOTES_AT_A_TIME = 200;

/** Hands the class folder's notes to `Notes`. A note's file never changes, so each is read once. */
export class NoteReader {
  /** How many names the last listing had. */
  entries = 0;
  hasReadAll = false;
  /** Called when a note has come or gone. */
  onChange = (): void => {};
  readonly #folder: string;
  readonly #read = new Set<string>();
  /** The longest untried comes first. */
  readonly #unreadable = new Map<string, Message>();

  constructor(
    private readonly share: Share,
    private readonly notes: Pick<Notes, 'pooled' | 'setPooled'>,
  ) {
    this.#folder = share.pathOf(...NOTES);
  }

  get problems(): Message[] {
    const tooMany = (limit: number): Message =>
      message('folder.tooMany', { path: this.#folder, limit });
    const erasures = new Set([...this.notes.pooled('erasure').values()].map(({ id }) => id)).size;
    return [
      ...(this.entries > FOLDER_LIMITS.notes ? [tooMany(FOLDER_LIMITS.notes)] : []),
      ...(erasures > MOST_POOLED_ERASURES
        ? [message('folder.tooManyErasures', { limit: MOST_POOLED_ERASURES })]
        : []),
      ...this.#unreadable.values(),
    ];
  }

  isThere(name: string): boolean {
    return this.#read.has(name);
  }

  /** Says what a file holds now. With no note, it has gone. */
  set(name: string, note?: Note): void {
    this.#unreadable.delete(name);
    if (note) this.#read.add(name);
    else this.#read.delete(name);
    this.notes.setPooled(name, note);
    this.onChange();
  }

  /** Lists the folder. Says whether a note has gone from it. */
  async readAll(): Promise<boolean> {
    const known = [...this.#read, ...this.#unreadable.keys()];
    const listed = (await this.share.call('list', this.#folder)).filter((name) =>
      name.endsWith('.json'),
    );
    this.entries = listed.length;
    const names = new Set(listed);
    const gone = known.filter((name) => !names.has(name));
    for (const name of gone) this.set(name);

    const unseen = listed
      .slice(0, FOLDER_LIMITS.notes)
      .filter((name) => !this.#read.has(name) && !this.#unreadable.has(name));
    for (let at = 0; at < unseen.length; at += NOTES_AT_A_TIME)
      await this.#readSome(unseen.slice(at, at + NOTES_AT_A_TIME));
    if (!this.hasReadAll) this.onChange();
    this.hasReadAll = true;
    return gone.length > 0;
  }

  /** Reads those that other computers have announced, and sees whether the ones they replace have gone. */
  async readAnnounced(names: readonly string[]): Promise<void> {
    const arrived = await this.#readSome(names.filter((name) => !this.#read.has(name)));
    const earlier = arrived.flatMap((note) =>
      [...this.notes.pooled(note.kind)].filter(
        ([, other]) => other.id === note.id && other !== note,
      ),
    );
    await this.#readSome(
      earlier
        .map(([name]) => name)
        .filter((name) => this.#read.has(name))
        .slice(0, NOTES_AT_A_TIME),
    );
  }

  /** A file may be half-written, or wait for a sync program to start, so none is ever given up on. */
  async retryUnreadable(): Promise<void> {
    await this.#readSome([...this.#unreadable.keys()].slice(0, NOTES_AT_A_TIME / 4));
  }

  async #readSome(names: readonly string[]): Promise<Note[]> {
    const results = names.length > 0 ? await this.share.call('readNotes', this.#folder, names) : [];
    results.forEach(({ note, problem, gone }, place) => {
      const name = names[place] as string;
      this.#unreadable.delete(name);
      if (problem) this.#unreadable.set(name, problem);
      else if (note || (gone && this.#read.has(name))) this.set(name, note);
      else if (!gone) this.#read.add(name);
    });
    return results.flatMap(({ note }) => note ?? []);
  }
}
