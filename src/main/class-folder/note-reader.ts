import { type Message, message } from '../../shared/i18n';
import type { Note } from '../notes/format';
import { MOST_POOLED_ERASURES, type Notes } from '../notes/notes';
import { FOLDER_LIMITS, NOTES } from './layout';
import type { Share } from './share';

const NOTES_AT_A_TIME = 200;

export type PooledNote = [fileName: string, note: Note];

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

  /** Lists the folder. Says whether a note has gone from it. `remembered` need not be read again. */
  async readAll(remembered?: AsyncIterable<PooledNote>): Promise<boolean> {
    const known = [...this.#read, ...this.#unreadable.keys()];
    const listed = (await this.share.call('list', this.#folder)).filter((name) =>
      name.endsWith('.json'),
    );
    this.entries = listed.length;
    const names = new Set(listed);
    const gone = known.filter((name) => !names.has(name));
    for (const name of gone) this.set(name);
    for await (const [name, note] of remembered ?? []) if (names.has(name)) this.set(name, note);

    const unseen = listed
      .slice(0, FOLDER_LIMITS.notes)
      .filter((name) => !this.#read.has(name) && !this.#unreadable.has(name));
    await this.#readEach(unseen);
    if (!this.hasReadAll) this.onChange();
    this.hasReadAll = true;
    return gone.length > 0;
  }

  /** Reads those that other computers have announced, and sees whether the ones they replace have gone. */
  async readAnnounced(names: readonly string[]): Promise<void> {
    const arrived = await this.#readEach(names.filter((name) => !this.#read.has(name)));
    const earlier = arrived.flatMap((note) =>
      [...this.notes.pooled(note.kind)].filter(
        ([, other]) => other.id === note.id && other !== note,
      ),
    );
    await this.#readEach(
      earlier
        .map(([name]) => name)
        .filter((name) => this.#read.has(name))
        .slice(0, NOTES_AT_A_TIME),
    );
  }

  /** A file may be half-written, or wait for a sync program to start, so none is ever given up on. */
  async retryUnreadable(): Promise<void> {
    await this.#readEach([...this.#unreadable.keys()].slice(0, NOTES_AT_A_TIME / 4));
  }

  async #readEach(names: readonly string[]): Promise<Note[]> {
    const arrived: Note[] = [];
    for (let done = 0; done < names.length;) {
      const some = names.slice(done, done + NOTES_AT_A_TIME);
      for (const { note, problem, gone } of await this.share.call(
        'readNotes',
        this.#folder,
        some,
      )) {
        const name = names[done] as string;
        done += 1;
        this.#unreadable.delete(name);
        if (problem) this.#unreadable.set(name, problem);
        else if (note || (gone && this.#read.has(name))) this.set(name, note);
        else if (!gone) this.#read.add(name);
        if (note) arrived.push(note);
      }
    }
    return arrived;
  }
}
