import * as v from 'valibot';
import type { Pupil } from '../analysis/record';
import { classesIn } from './classes';
import type { Notes } from '../notes/notes';

const MERGE = v.object({ into: v.string() });

/** Who is who: it joins merged pupils, and gives each one name. */
export class PupilDirectory {
  readonly #mergedInto = new Map<string, string>();
  readonly #listed: Map<string, string>;
  readonly #pupils = new Map<string, Pupil>();

  constructor(notes: Notes) {
    for (const { id, value } of notes.all('merge')) {
      if (v.is(MERGE, value)) this.#mergedInto.set(id, value.into);
    }
    const listed = classesIn(notes).flatMap(({ pupils }) => pupils);
    this.#listed = new Map(listed.map(({ id, name }) => [id, name]));
  }

  resolve(id: string): string {
    let resolved = id;
    // Counted, so that merges which go round in a circle still end.
    for (let steps = this.#mergedInto.size; steps > 0; steps -= 1) {
      const next = this.#mergedInto.get(resolved);
      if (next === undefined) break;
      resolved = next;
    }
    return resolved;
  }

  /** A pupil's id, and every id that was merged into it. */
  aliasesOf(id: string): string[] {
    const merged = [...this.#mergedInto.keys()].filter((other) => this.resolve(other) === id);
    return [id, ...merged];
  }

  /** One object for each pupil. Its name settles once all their spellings have been met. */
  meet(givenId: string, spelling: string): Pupil {
    const id = this.resolve(givenId);
    const pupil = this.#pupils.get(id) ?? { id, name: this.#listed.get(id) ?? '' };
    this.#pupils.set(id, pupil);
    const name = spelling.trim();
    // The first in code order, so that capitals win and the order of the files doesn't matter.
    const better = name !== '' && (pupil.name === '' || name < pupil.name);
    if (better && id === givenId && !this.#listed.has(id)) pupil.name = name;
    return pupil;
  }
}
