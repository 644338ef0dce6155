import { rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { replaceFile } from '../platform/atomic-file';
import { entriesOf } from '../platform/folders';
import { parseClass } from '../pupils/classes';
import { Erasures } from '../notes/erasures';
import { latestOf, nameOf, type Note, outranks, PRIVATE_KINDS, readNote } from '../notes/format';
import { readNotesIn } from '../notes/notes';
import type { Setup } from './protocol';

const MOST_NOTES = 20_000;
/** A file that is no note may be a half-written one, so it gets this many more looks. */
const RETRIES = 30;

/** Notes never change, so exchanging them is only a matter of which files each side lacks. */
export class NoteExchange {
  erasures = new Erasures([]);
  readonly #pooled = new Map<string, Note>();
  readonly #failures = new Map<string, number>();
  #own = new Map<string, Note>();
  #unreported = true;
  #unsettled = true;

  constructor(private readonly setup: Setup) {}

  /** Every note in the class folder, if there has been a change since the last call. */
  takeNews(): Note[] | undefined {
    const news = this.#unreported ? [...this.#pooled.values()] : undefined;
    this.#unreported = false;
    return news;
  }

  readOwn(): void {
    const own = [...readNotesIn(join(this.setup.dataFolder, 'notes'))];
    this.#own = new Map(own.map(([path, note]) => [basename(path), note]));
    this.#unsettled = true;
  }

  readPooled(folder: string): void {
    const entries = entriesOf(folder).filter(
      (entry) => entry.isFile() && entry.name.endsWith('.json'),
    );
    const names = new Set(entries.slice(0, MOST_NOTES).map(({ name }) => name));
    for (const name of this.#pooled.keys()) if (!names.has(name)) this.#set(name);
    for (const name of names) {
      const failures = this.#failures.get(name) ?? 0;
      if (this.#pooled.has(name) || failures > RETRIES) continue;
      const note = readNote(join(folder, name));
      if (note) this.#set(name, note);
      else this.#failures.set(name, failures + 1);
    }
    if (!this.#unsettled) return;
    const erasures = Erasures.from([...this.#own.values()], [...this.#pooled.values()]);
    const describe = ({ all }: Erasures): string =>
      all
        .map(({ note, own }) => note.id + own)
        .sort()
        .join();
    if (describe(erasures) !== describe(this.erasures)) this.erasures = erasures;
  }

  /** Adds this computer's notes to the folder, and takes out those that are replaced or erased. */
  publish(folder: string): void {
    if (!this.#unsettled) return;
    const latest = latestOf([...this.#own.values(), ...this.#pooled.values()]);
    const isOutdated = (note: Note): boolean => {
      const lists = note.kind === 'class' ? (parseClass(note.value)?.pupils ?? []) : [];
      const erased =
        this.erasures.erasesNote(note) || lists.some(({ id }) => this.erasures.erasesPupil(id));
      return (
        note.kind !== 'erasure' && (erased || outranks(latest.get(nameOf(note)) ?? note, note))
      );
    };
    const remove = (name: string): void => {
      rmSync(join(folder, name), { force: true });
      this.#set(name);
    };

    for (const [name, note] of this.#pooled) if (isOutdated(note)) remove(name);
    for (const [name, own] of this.#own) {
      const note = this.#shareable(own);
      const there = this.#pooled.get(name);
      if (!note || isOutdated(own)) {
        if (there) remove(name);
      } else if (JSON.stringify(there) !== JSON.stringify(note)) {
        replaceFile(join(folder, name), JSON.stringify(note));
        this.#set(name, note);
      }
    }
    this.#unsettled = false;
  }

  #shareable(note: Note): Note | undefined {
    if (PRIVATE_KINDS.includes(note.kind)) return undefined;
    if (this.setup.storeNames) return note;
    // An owner's id can be made from their name, so it counts as one.
    return note.kind === 'class' ? undefined : { ...note, owner: undefined };
  }

  #set(name: string, note?: Note): void {
    if (note) this.#pooled.set(name, note);
    else this.#pooled.delete(name);
    this.#unreported = this.#unsettled = true;
  }
}
