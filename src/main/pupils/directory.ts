import type { Pupil } from '../analysis/record';
import type { Notes } from '../notes/notes';
import { Merges } from './merges';

/** Who is who: it joins merged pupils, and gives each one name. */
export class PupilDirectory {
  readonly #merges: Merges;
  readonly #listedNames: Map<string, string>;
  readonly #pupils = new Map<string, Pupil>();

  constructor(notes: Notes) {
    this.#merges = new Merges(notes);
    // An erased pupil has no rounds to be named in, so the lists need no sifting.
    const listed = notes.latest('class').flatMap(({ value }) => value.pupils);
    this.#listedNames = new Map(listed.map(({ id, name }) => [id, name]));
    for (const { id, value } of notes.latest('profile')) this.meet({ id, name: value.name ?? '' });
    for (const { value } of notes.latest('merge'))
      this.meet({ id: value.into, name: value.name ?? '' });
  }

  /** One object for each pupil. Its name settles once all their spellings have been met. */
  meet({ id: givenId, name: spelling }: Pupil): Pupil {
    const id = this.#merges.resolve(givenId);
    const pupil = this.#pupils.get(id) ?? { id, name: this.#listedNames.get(id) ?? '' };
    this.#pupils.set(id, pupil);
    const name = spelling.trim();
    // The first in code order, so that capitals win and the order of the files doesn't matter.
    const better = name !== '' && (pupil.name === '' || name < pupil.name);
    if (better && id === givenId && !this.#listedNames.has(id)) pupil.name = name;
    return pupil;
  }
}
