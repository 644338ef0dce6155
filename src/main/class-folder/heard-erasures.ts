// A pupil can delete the class folder's notes. Were the erasures forgotten with them, this computer
// would copy an erased child's rounds there again.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseNote, toText } from '../notes/format';
import type { Notes } from '../notes/notes';
import { replaceFile } from '../platform/atomic-file';
import { tryReading, writing } from '../platform/errors';

const nameFor = (id: string): string => `heard ${id}`;

export class HeardErasures {
  readonly #path: string;
  #saved: string;

  /** Hands those of earlier launches to `notes`, as if they were still in the class folder. */
  constructor(
    dataFolder: string,
    private readonly notes: Notes,
  ) {
    const path = (this.#path = join(dataFolder, 'heard-erasures.txt'));
    this.#saved = tryReading(path, () => readFileSync(path, 'utf8')) ?? '';
    for (const line of this.#saved.split('\n').filter(Boolean)) {
      const note = tryReading(path, () => parseNote(line, path, 'pooled'));
      if (note?.kind === 'erasure') notes.setPooled(nameFor(note.id), note);
    }
  }

  /** One that this computer's teacher has refused counts only while it is in the folder. */
  remember(): void {
    const { notes } = this;
    const { here, own } = notes.erasures;
    const heard = new Map(
      here.notes
        .filter((note) => !own.notes.includes(note))
        .map((note) => [nameFor(note.id), note]),
    );
    const text = [...heard.values()].map(toText).sort().join('\n');
    if (text === this.#saved) return;
    for (const [name, { id }] of notes.pooled('erasure'))
      if (name === nameFor(id) && !heard.has(name)) notes.setPooled(name);
    for (const [name, note] of heard)
      if (!notes.pooled('erasure').has(name)) notes.setPooled(name, note);
    writing(this.#path, () => replaceFile(this.#path, text));
    this.#saved = text;
  }
}
