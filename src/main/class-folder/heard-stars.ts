// Five notes in six are stars on the ladder. They hold no name, so a computer may keep a copy of
// them, and need not open thousands of files on the share each morning. A caught bug counts as a star.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { type Note, parseNote, toText } from '../notes/format';
import type { Notes } from '../notes/notes';
import { AtomicFile } from '../platform/atomic-file';
import { tryReading, writing } from '../platform/errors';
import { pauseInSlices } from '../platform/job';
import type { PooledNote } from './note-reader';

const LINES_A_WRITE = 500;

/** Each line is the name of a file in the class folder, a tab, and its text. */
export class HeardStars {
  readonly #path: string;
  #saved = new Set<string>();

  constructor(
    dataFolder: string,
    private readonly notes: Notes,
  ) {
    this.#path = join(dataFolder, 'heard-stars.txt');
  }

  /** Whatever can't be recalled is read from the class folder. */
  async *recall(): AsyncGenerator<PooledNote> {
    const path = this.#path;
    // The caller has just gone through years of names, and this file is as long.
    await setImmediate();
    const pause = pauseInSlices();
    const lines = tryReading(path, () => readFileSync(path, 'utf8').split('\n')) ?? [];
    for (const line of lines.filter(Boolean)) {
      await pause(() => ({ done: 0 }));
      const [name = '', text = ''] = line.split('\t');
      const note = tryReading(path, () => parseNote(text, path, 'pooled'));
      if (note?.kind !== 'ladder' && note?.kind !== 'bug') continue;
      this.#saved.add(name);
      yield [name, note];
    }
  }

  async remember(): Promise<void> {
    const stars = new Map<string, Note>([
      ...this.notes.pooled('ladder'),
      ...this.notes.pooled('bug'),
    ]);
    if (stars.size === this.#saved.size && [...stars.keys()].every((name) => this.#saved.has(name)))
      return;

    const path = this.#path;
    const pause = pauseInSlices();
    const all = [...stars];
    this.#saved = new Set(stars.keys());
    const file = writing(path, () => new AtomicFile(path));
    try {
      for (let at = 0; at < all.length; at += LINES_A_WRITE) {
        await pause(() => ({ done: at / all.length }));
        const lines = all
          .slice(at, at + LINES_A_WRITE)
          .map(([name, note]) => `${name}\t${toText(note)}\n`);
        writing(path, () => file.write(lines.join('')));
      }
      writing(path, () => file.finish());
    } finally {
      file.discard();
    }
  }
}
