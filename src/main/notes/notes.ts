import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { message } from '../../shared/i18n';
import { replaceFile } from '../platform/atomic-file';
import { freshId } from '../platform/entropy';
import { UserError, writing } from '../platform/errors';
import { filesBelow } from '../platform/folders';
import { Erasures } from './erasures';
import { latestOf, MOST_NOTE_BYTES, nameOf, type Note, PRIVATE_KINDS, readNote } from './format';

export function readNotesIn(folder: string): Map<string, Note> {
  const paths = [...filesBelow(folder, () => {})].filter((path) => path.endsWith('.json'));
  return new Map(
    paths.flatMap((path) => {
      const note = readNote(path);
      return note ? [[path, note] as const] : [];
    }),
  );
}

/** Class lists, robots, erasures and the like: this computer's, with those of the class folder. */
export class Notes {
  readonly folder: string;
  #own?: Map<string, Note>;
  #pooled: readonly Note[] = [];
  #known?: { latest: Note[]; erasures: Erasures };

  constructor(
    dataFolder: string,
    private readonly onSaved?: () => void,
  ) {
    this.folder = join(dataFolder, 'notes');
  }

  /** This computer's, by path. */
  get own(): Map<string, Note> {
    return (this.#own ??= readNotesIn(this.folder));
  }

  get erasures(): Erasures {
    return this.#resolve().erasures;
  }

  /** The same object until a note changes. */
  get revision(): object {
    return this.#resolve();
  }

  receive(pooled: readonly Note[]): void {
    this.#pooled = pooled.filter(({ kind }) => !PRIVATE_KINDS.includes(kind));
    this.#known = undefined;
  }

  /** The latest of each. A value may come from anyone, so whoever uses it checks it. */
  all(kind: string): Note[] {
    const { latest, erasures } = this.#resolve();
    return latest.filter(
      (note) => note.kind === kind && note.value !== null && !erasures.erasesNote(note),
    );
  }

  put(kind: string, id: string, value: object | null, owner?: string): void {
    const before = this.#resolve().latest.find((note) => note.kind === kind && note.id === id);
    const generation = owner === undefined ? undefined : this.erasures.generationOf(owner);
    const rev = (before?.rev ?? 0) + 1;
    this.keep({ format: 'roshambo-note', version: 1, kind, id, rev, value, owner, generation });
  }

  remove(kind: string, id: string): void {
    this.put(kind, id, null);
  }

  /** Saves a note here as it is, in place of earlier ones. */
  keep(note: Note): void {
    const path = join(this.folder, `${freshId()}.json`);
    const text = JSON.stringify(note);
    if (Buffer.byteLength(text) > MOST_NOTE_BYTES) {
      throw new UserError(message('json.tooLarge', { path, limit: `${MOST_NOTE_BYTES / 1e3} kB` }));
    }
    const { own } = this;
    writing(path, () => {
      mkdirSync(this.folder, { recursive: true });
      replaceFile(path, text);
    });
    own.set(path, note);
    this.discard((other) => other !== note && nameOf(other) === nameOf(note));
  }

  /** Deletes this computer's notes that fit. */
  discard(fits: (note: Note) => boolean): void {
    this.#known = undefined;
    for (const [path, note] of this.own) {
      if (!fits(note)) continue;
      writing(path, () => rmSync(path, { force: true }));
      this.own.delete(path);
    }
    this.onSaved?.();
  }

  #resolve(): { latest: Note[]; erasures: Erasures } {
    const own = [...this.own.values()];
    return (this.#known ??= {
      latest: [...latestOf([...own, ...this.#pooled]).values()],
      erasures: Erasures.from(own, this.#pooled),
    });
  }
}
