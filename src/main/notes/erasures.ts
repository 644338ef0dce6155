import * as v from 'valibot';
import { freshId } from '../platform/entropy';
import type { StoredRound } from '../lessons/format';
import { digestOf, friendIdOf, pupilIdOf } from '../lessons/identity';
import type { Note } from './format';

/** Each costs a hash for every pupil, and pupils may be able to write to the class folder. */
const MOST_FROM_ELSEWHERE = 1_000;

const ERASURE = v.pipe(
  v.object({
    /** With no pupil, the whole lesson goes. With no lesson, the pupil goes from all. */
    lesson: v.optional(v.string()),
    /** It recognises a pupil without naming them. Rounds of a later generation are spared. */
    pupil: v.optional(v.object({ salt: v.string(), digest: v.string(), generation: v.number() })),
  }),
  v.check(({ lesson, pupil }) => lesson !== undefined || pupil !== undefined),
);

type Terms = v.InferOutput<typeof ERASURE>;

export interface Erasure extends Terms {
  note: Note;
  /** Made or accepted by this computer's teacher. Only then may it touch this computer's files. */
  own: boolean;
}

/** What has been erased, and so is kept out of results, copies and imports from then on. */
export class Erasures {
  readonly #byPupil = new Map<string, Erasure[]>();
  readonly #lessons: Set<string | undefined>;

  constructor(readonly all: readonly Erasure[]) {
    this.#lessons = new Set(all.filter(({ pupil }) => !pupil).map(({ lesson }) => lesson));
  }

  /** Erasures only add up: no later note takes one back. */
  static from(own: readonly Note[], pooled: readonly Note[] = []): Erasures {
    const read = (notes: readonly Note[], own: boolean): Erasure[] =>
      notes.flatMap((note) => {
        const terms = note.kind === 'erasure' && v.safeParse(ERASURE, note.value);
        return terms && terms.success ? { ...terms.output, note, own } : [];
      });
    const mine = read(own, true);
    const theirs = read(pooled, false).filter(
      (one) => !mine.some(({ note }) => note.id === one.note.id),
    );
    return new Erasures([...mine, ...theirs.slice(0, MOST_FROM_ELSEWHERE)]);
  }

  only(fits: (erasure: Erasure) => boolean): Erasures {
    return this.all.every(fits) ? this : new Erasures(this.all.filter(fits));
  }

  /** What a note must say to erase this pupil. */
  termsFor(id: string, lesson?: string): Terms {
    const salt = freshId();
    return {
      lesson,
      pupil: { salt, digest: digestOf(salt + id), generation: this.generationOf(id) ?? 0 },
    };
  }

  /** Counts a pupil's erasures, so that a child who uses the name afterwards is not erased too. */
  generationOf(id: string): number | undefined {
    const erased = this.#of(id).map(({ pupil }) => pupil?.generation ?? 0);
    return erased.length > 0 ? Math.max(...erased) + 1 : undefined;
  }

  erasesLesson(lesson: string): boolean {
    return this.#lessons.has(lesson);
  }

  /** With no lesson, only an erasure from all lessons counts. */
  erasesPupil(id?: string, generation = 0, lesson?: string): boolean {
    if (id === undefined) return false;
    return this.#of(id).some(
      (one) => (one.lesson ?? lesson) === lesson && generation <= (one.pupil?.generation ?? 0),
    );
  }

  erasesNote({ owner, generation }: Note): boolean {
    return this.erasesPupil(owner, generation);
  }

  /** The round as it may stay: itself, one without its friend, or nothing. */
  applyTo(round: StoredRound, lesson: string): StoredRound | undefined {
    if (this.all.length === 0) return round;
    if (this.erasesLesson(lesson) || this.erasesPupil(pupilIdOf(round), round.generation, lesson))
      return undefined;
    if (!this.erasesPupil(friendIdOf(round), round.friendGeneration, lesson)) return round;
    return { ...round, friend: '', friendPupil: undefined, friendGeneration: undefined };
  }

  #of(id: string): Erasure[] {
    const found =
      this.#byPupil.get(id) ??
      this.all.filter(({ pupil }) => pupil && pupil.digest === digestOf(pupil.salt + id));
    this.#byPupil.set(id, found);
    return found;
  }
}
