import { message } from '../../shared/i18n';
import { compareText } from '../platform/order';
import { decodeText, decodeUtf8 } from '../platform/text-file';
import { type Note, type NoteKind, parseNote } from './note-format';
import type { Source } from './source';

const MAX_NOTE_BYTES = 64_000;
const MAX_HEARD_BYTES = 20e6;

function supersedes(note: Note, held: Note): boolean {
  const byContent = (): number =>
    compareText(JSON.stringify(note.value), JSON.stringify(held.value));
  return (note.rank - held.rank || byContent()) > 0;
}

/** The latest of each note that has been read. */
export class Notes {
  /** Other computers' erasures that this one had heard of, by id. */
  readonly heard = new Map<string, Note<'erasure'>>();
  readonly #latest = new Map<NoteKind, Map<string, Note>>();

  constructor(private readonly source: Source) {}

  of<K extends NoteKind>(kind: K): Iterable<Note<K>> {
    return (this.#latest.get(kind)?.values() ?? []) as Iterable<Note<K>>;
  }

  *all(): Generator<Note> {
    for (const kind of this.#latest.keys()) yield* this.of(kind);
  }

  /** False for a file outside a folder of notes that is no note. It may be a renamed lesson file. */
  async read(path: string): Promise<boolean> {
    const { source } = this;
    const bytes = await source.readStart(path, MAX_NOTE_BYTES);
    if (!bytes) return true;
    // Nobody saved the class folder's many notes by hand: their checksums would show it.
    const text = source.origin === 'class-folder' ? decodeUtf8(bytes) : decodeText(bytes);
    const note = parseNote(text, source.origin);
    if (note === 'no note' && !/(^|[\\/])notes[^\\/]*[\\/][^\\/]+$/.test(path)) return false;

    if (note === 'newer') source.refuse(path, message('settings.newer', { path }));
    else if (note === 'damaged' || note === 'no note')
      source.refuse(path, message('upgrade.damagedNote', { path }));
    else source.taken.push(path);
    if (typeof note !== 'string') this.#keepIfLatest(note);
    return true;
  }

  /** It has a note on each line. */
  async readHeardErasures(path: string): Promise<void> {
    const bytes = await this.source.readWhole(path, MAX_HEARD_BYTES);
    if (!bytes) return;
    for (const line of decodeUtf8(bytes).split('\n')) {
      const note = parseNote(line, 'class-folder');
      if (typeof note !== 'string' && note.kind === 'erasure') this.heard.set(note.id, note);
    }
    this.source.taken.push(path);
  }

  #keepIfLatest(note: Note): void {
    const notes = this.#latest.get(note.kind) ?? new Map<string, Note>();
    this.#latest.set(note.kind, notes);
    const held = notes.get(note.id);
    if (!held || supersedes(note, held)) notes.set(note.id, note);
  }
}
