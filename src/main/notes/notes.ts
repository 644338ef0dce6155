import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { replaceFile } from '../platform/atomic-file';
import { freshId } from '../platform/entropy';
import { tryReading, writing } from '../platform/errors';
import { filesBelow } from '../platform/folders';
import { tooLarge } from '../platform/text-file';
import { Erasures } from './erasures';
import { keyOf, latestOf, MOST_NOTE_BYTES, MOST_REV, type Note, readNote, toText } from './format';
import type { Kind, ValueOf } from './kinds';

/** Each costs a hash for every pupil, and pupils may be able to write to the class folder. */
export const MOST_POOLED_ERASURES = 2_000;

/** A note that has not been deleted. */
export type Standing<K extends Kind> = Note<K> & { value: ValueOf<K> };

interface ErasureSets {
  /** Made or accepted by this computer's teacher. Only these may touch this computer's files. */
  own: Erasures;
  /** Those of other computers too, unless this one's teacher chose to keep what they erase. */
  here: Erasures;
  /** All of them. They hold for whatever is in the class folder, or goes into it. */
  room: Erasures;
}

/** Class lists, robots, erasures and the like: this computer's, with those of the class folder. */
export class Notes {
  readonly folder: string;
  /** This computer's files among its notes that are none. */
  readonly unreadable: string[] = [];
  /** Called when one of this computer's notes has been written. */
  onSaved: (path: string, note: Note) => void = () => {};

  #own?: Map<string, Note>;
  readonly #pooled = new Map<Kind, Map<string, Note>>();
  readonly #latest = new Map<Kind, Map<string, Note>>();
  #erasures?: ErasureSets;
  #ownErasures?: Erasures;

  constructor(dataFolder: string) {
    this.folder = join(dataFolder, 'notes');
  }

  /** This computer's, by path. */
  get own(): ReadonlyMap<string, Note> {
    return this.#readOwn();
  }

  /** The class folder's, by file name. */
  pooled<K extends Kind>(kind: K): ReadonlyMap<string, Note<K>> {
    return (this.#pooled.get(kind) ?? new Map()) as Map<string, Note<K>>;
  }

  /** The same object until an erasure is made, heard of or refused. */
  get erasures(): ErasureSets {
    return (this.#erasures ??= this.#gatherErasures());
  }

  /** The latest of each, erased or not: with years of notes, pick first and then `unlessErased`. */
  latest<K extends Kind>(kind: K): Standing<K>[] {
    return [...this.#latestOf(kind).values()].filter(
      ({ value }) => value !== null,
    ) as Standing<K>[];
  }

  /** The note as far as it may be shown. */
  unlessErased<Some extends Note>(note: Some): Some | undefined {
    const { here, room } = this.erasures;
    const isOwn = here !== room && [...this.own.values()].includes(note);
    return (isOwn ? here : room).applyToNote(note) as Some | undefined;
  }

  /** The latest, unless it is deleted or erased. */
  note<K extends Kind>(kind: K, id: string): Standing<K> | undefined {
    const latest = this.#latestOf(kind).get(id);
    return latest?.value ? (this.unlessErased(latest) as Standing<K> | undefined) : undefined;
  }

  get<K extends Kind>(kind: K, id: string): ValueOf<K> | undefined {
    return this.note(kind, id)?.value;
  }

  save<K extends Kind>(kind: K, id: string, value: ValueOf<K> | null, owner?: string): void {
    const rev = Math.min((this.#latestOf(kind).get(id)?.rev ?? 0) + 1, MOST_REV);
    const generation = owner === undefined ? undefined : this.erasures.room.generationOf(owner);
    this.saveAsItIs({ kind, id, rev, value, owner, generation, checked: true } as Note);
  }

  /** Deletes it for the whole room. */
  markDeleted(kind: Kind, id: string, owner?: string): void {
    this.save(kind, id, null, owner);
  }

  /** It takes the place of this computer's earlier ones. */
  saveAsItIs(given: Note): void {
    const note = { ...given, computer: undefined };
    const path = join(this.folder, `${freshId()}.json`);
    const text = toText(note);
    if (Buffer.byteLength(text) > MOST_NOTE_BYTES) throw tooLarge(path, MOST_NOTE_BYTES);
    const own = this.#readOwn();
    writing(path, () => {
      mkdirSync(this.folder, { recursive: true });
      replaceFile(path, text);
    });
    own.set(path, note);
    if (note.kind === 'erasure') this.#ownErasures = undefined;
    this.#changed(note.kind);
    this.deleteLocal((other) => other !== note && keyOf(other) === keyOf(note));
    this.onSaved(path, note);
  }

  /** Deletes this computer's files of the notes that fit. */
  deleteLocal(fits: (note: Note) => boolean): void {
    for (const [path, note] of this.own) {
      if (!fits(note)) continue;
      writing(path, () => rmSync(path, { force: true }));
      this.#readOwn().delete(path);
      this.#changed(note.kind);
    }
  }

  /** Says what a file of the class folder holds now. With no note, it has gone. */
  setPooled(fileName: string, note?: Note): void {
    for (const [kind, notes] of this.#pooled) if (notes.delete(fileName)) this.#changed(kind);
    if (!note) return;
    this.#pooled.set(note.kind, (this.#pooled.get(note.kind) ?? new Map()).set(fileName, note));
    this.#changed(note.kind);
  }

  forgetPooled(): void {
    for (const kind of this.#pooled.keys()) this.#changed(kind);
    this.#pooled.clear();
  }

  #changed(kind: Kind): void {
    this.#latest.delete(kind);
    if (kind === 'erasure' || kind === 'kept') this.#erasures = undefined;
  }

  #readOwn(): Map<string, Note> {
    if (this.#own) return this.#own;
    this.#own = new Map();
    for (const path of filesBelow(this.folder).filter((path) => path.endsWith('.json'))) {
      const note = tryReading(
        path,
        () => readNote(path, 'own'),
        () => this.unreadable.push(path),
      );
      if (note) this.#own.set(path, note);
    }
    return this.#own;
  }

  #ownOf<K extends Kind>(kind: K): Note<K>[] {
    return [...this.own.values()].filter((note) => note.kind === kind) as Note<K>[];
  }

  #latestOf(kind: Kind): Map<string, Note> {
    const latest =
      this.#latest.get(kind) ?? latestOf([...this.#ownOf(kind), ...this.pooled(kind).values()]);
    this.#latest.set(kind, latest);
    return latest;
  }

  /** Erasures only add up: no later note takes one back. */
  #gatherErasures(): ErasureSets {
    const mine = latestOf(this.#ownOf('erasure'));
    const pooled = [...this.pooled('erasure').values()].filter(
      ({ id, value }) => value && !mine.has(id),
    );
    const theirs = [...latestOf(pooled).values()].slice(0, MOST_POOLED_ERASURES);
    const unrefused = theirs.filter(({ id }) => !this.#latestOf('kept').has(id));
    const room = new Erasures([...mine.values(), ...theirs]);
    const here =
      unrefused.length < theirs.length ? new Erasures([...mine.values(), ...unrefused]) : room;
    return { own: (this.#ownErasures ??= new Erasures([...mine.values()])), here, room };
  }
}
