import type { Notes } from '../notes/notes';
import { nameIfTyped } from '../notes/pupil-id';

/** Which pupils the teacher has said are one. */
export class Merges {
  readonly #into = new Map<string, string>();

  constructor(notes: Notes) {
    for (const note of notes.latest('merge')) {
      if (notes.unlessErased(note)) this.#into.set(note.id, note.value.into);
    }
  }

  /** The id that stands for this pupil. */
  resolve(id: string): string {
    const passed = [id];
    for (let next; (next = this.#into.get(passed.at(-1) ?? id)) !== undefined; passed.push(next)) {
      // Two computers may each have merged the other way round. All then pick the same id.
      if (passed.includes(next)) return passed.slice(passed.indexOf(next)).sort()[0] ?? id;
    }
    return passed.at(-1) ?? id;
  }

  /** Every id of the pupil who has this one. */
  idsOf(given: string): string[] {
    const id = this.resolve(given);
    return [id, ...this.aliasesOf(id)];
  }

  /** The ids that were merged into this one. */
  aliasesOf(id: string): string[] {
    return [...this.#into.keys()].filter((other) => other !== id && this.resolve(other) === id);
  }
}

export function mergePupils(notes: Notes, fromId: string, intoId: string, intoName?: string): void {
  const merges = new Merges(notes);
  const [from, into] = [merges.resolve(fromId), merges.resolve(intoId)];
  if (from !== into) notes.save('merge', from, { into, name: nameIfTyped(into, intoName) }, from);
}

/** Parts all who were merged into this pupil. */
export function undoMerges(notes: Notes, id: string): void {
  for (const alias of new Merges(notes).aliasesOf(id)) notes.markDeleted('merge', alias, alias);
}
