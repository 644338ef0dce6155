import { digestOf, freshId } from '../platform/entropy';
import { typedPupilId } from './pupil-id';
import type { Note } from './format';
import type { ValueOf } from './kinds';

export type ErasureTerms = ValueOf<'erasure'>;
type ErasedPupil = NonNullable<ErasureTerms['pupil']>;
type PupilErasure = ErasedPupil & { lesson?: string };
type Entrant = ValueOf<'knockout'>['entrants'][number];
type NewOwner = NonNullable<ErasureTerms['moved']>[string];

/** The same for the same erasures, in any order. */
export function digestOfIds(notes: readonly Note<'erasure'>[]): string {
  return digestOf(
    notes
      .map(({ id }) => id)
      .sort()
      .join(),
  );
}

/** What has been erased, and so is kept out of results, copies and imports from then on. */
export class Erasures {
  readonly #lessons = new Set<string | undefined>();
  readonly #pupils: PupilErasure[] = [];
  readonly #moved = new Map<string, NewOwner>();
  /** Recognising a pupil takes a hash for each erasure, so it is done once. */
  readonly #recognised = new Map<string, PupilErasure[]>();

  constructor(readonly notes: readonly Note<'erasure'>[]) {
    for (const { value } of notes) {
      if (!value) continue;
      const { lesson, pupil, aliases = [], moved = {} } = value;
      if (!pupil) this.#lessons.add(lesson);
      else for (const erased of [pupil, ...aliases]) this.#pupils.push({ ...erased, lesson });
      for (const [side, owner] of Object.entries(moved)) {
        if (this.#moved.get(side) !== null) this.#moved.set(side, owner);
      }
    }
  }

  get hasMoves(): boolean {
    return this.#moved.size > 0;
  }

  /** What a note must say to erase this pupil. */
  describe(id: string): ErasedPupil {
    const salt = freshId();
    return { salt, digest: digestOf(salt + id), generation: this.generationOf(id) ?? 0 };
  }

  /** Counts a pupil's erasures, so that a child who uses the name afterwards is not erased too. */
  generationOf(id: string): number | undefined {
    const generations = this.#of(id).map(({ generation }) => generation);
    return generations.length > 0 ? Math.max(...generations) + 1 : undefined;
  }

  erasesLesson(lesson: string): boolean {
    return this.#lessons.has(lesson);
  }

  /** With no lesson, only an erasure from all lessons counts. */
  erasesPupil(id?: string, generation = 0, lesson?: string): boolean {
    if (id === undefined) return false;
    return this.#of(id).some(
      (erased) => (erased.lesson ?? lesson) === lesson && generation <= erased.generation,
    );
  }

  /** Who now has a side of a match that was moved to or from an erased pupil. Null for nobody. */
  ownerOfMoved(side: string): NewOwner | undefined {
    return this.#moved.get(side);
  }

  /** The note as it may stay: itself, one without the erased pupils, or nothing. */
  applyToNote(note: Note): Note | undefined {
    if (this.erasesPupil(note.owner, note.generation)) return undefined;
    if (note.kind === 'class' && note.value) {
      const pupils = note.value.pupils.filter(({ id }) => !this.erasesPupil(id));
      if (pupils.length < note.value.pupils.length)
        return { ...note, value: { ...note.value, pupils } };
    }
    if (note.kind === 'groups' && note.value) {
      if (this.erasesLesson(note.id)) return undefined;
      const groups = Object.entries(note.value);
      const kept = groups.filter(([pupil]) => !this.erasesPupil(pupil, 0, note.id));
      if (kept.length < groups.length) return { ...note, value: Object.fromEntries(kept) };
    }
    if (note.kind === 'knockout' && note.value) {
      const before = note.value.entrants;
      const entrants = before.map((entrant) => this.applyToEntrant(entrant));
      if (entrants.some((entrant, place) => entrant !== before[place]))
        return { ...note, value: { ...note.value, entrants } };
    }
    if (note.kind === 'move') {
      const isDone =
        this.#moved.has(note.id) ||
        this.erasesPupil(note.value?.to ?? undefined, note.value?.generation);
      if (isDone) return undefined;
    }
    // Earlier releases gave a merge no owner.
    return note.kind === 'merge' && !note.owner && this.erasesPupil(note.id) ? undefined : note;
  }

  applyToEntrant(entrant: Entrant): Entrant {
    const { name, pupil = typedPupilId(name), generation } = entrant;
    return name !== '' && this.erasesPupil(pupil, generation) ? { name: '' } : entrant;
  }

  #of(id: string): PupilErasure[] {
    const found =
      this.#recognised.get(id) ??
      this.#pupils.filter(({ salt, digest }) => digest === digestOf(salt + id));
    this.#recognised.set(id, found);
    return found;
  }
}
