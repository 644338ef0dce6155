// Who has which picture. Every computer works out the same answer from the same records.
import { PLAYER_PICTURES, type PlayerPicture } from '../../shared/pictures';
import type { Kind } from '../store/kinds';
import { idFor } from '../store/record';
import type { Records } from './directory';
import { profileOf } from './profiles';

interface Claim {
  id: string;
  /** What came with their place in the class. */
  given?: PlayerPicture;
  chosen?: PlayerPicture;
}

type PicturesById = ReadonlyMap<string, PlayerPicture>;

/**
 * Two computers can hand out one picture at the same moment, and a pupil can bring theirs from
 * another class. Nobody loses the picture that they were given to somebody else's choice.
 */
export function settlePictures(claims: readonly Claim[]): PicturesById {
  const pictures = new Map<string, PlayerPicture>();
  const taken = new Set<PlayerPicture>();
  const wishes: ((claim: Claim) => PlayerPicture | undefined)[] = [
    ({ given, chosen }) => (chosen && chosen !== given ? undefined : given),
    ({ chosen }) => chosen,
    ({ given }) => given,
    () => PLAYER_PICTURES.find((picture) => !taken.has(picture)),
  ];
  for (const wishOf of wishes) {
    for (const claim of claims.filter(({ id }) => !pictures.has(id))) {
      const picture = wishOf(claim);
      if (!picture || taken.has(picture)) continue;
      pictures.set(claim.id, picture);
      taken.add(picture);
    }
  }
  return pictures;
}

export function picturesInClass(records: Records, classId: string): PicturesById {
  const pupils = records.pupils.directory.classById(classId)?.pupils ?? [];
  return settlePictures(
    pupils.map(({ id }) => {
      const place = records.store.get('place', idFor(classId, id))?.value;
      // A class from an earlier release has no pictures stored, but its order never changes.
      const given = place && (place.picture ?? PLAYER_PICTURES[place.order]);
      return { id, given, chosen: profileOf(records, id).picture };
    }),
  );
}

const SOURCES: readonly Kind[] = ['profile', 'place', 'class', 'pupil', 'guest', 'merge'];

/** The view asks at every key press, so the answers are kept until a record changes them. */
export class Pictures {
  readonly #byClass = new Map<string, PicturesById>();
  #ofGuests?: PicturesById;

  constructor(private readonly records: Records) {
    records.store.subscribe(({ kinds }) => {
      if (!SOURCES.some((kind) => kinds.has(kind))) return;
      this.#byClass.clear();
      this.#ofGuests = undefined;
    });
  }

  /** Somebody who is on no class list has a picture only if they chose one. */
  get ofGuests(): PicturesById {
    const { store } = this.records;
    this.#ofGuests ??= new Map(
      store.all('guest').flatMap(({ id }) => {
        const { picture } = profileOf(this.records, id);
        return picture ? [[id, picture] as const] : [];
      }),
    );
    return this.#ofGuests;
  }

  inClass(classId: string): PicturesById {
    const pictures = this.#byClass.get(classId) ?? picturesInClass(this.records, classId);
    this.#byClass.set(classId, pictures);
    return pictures;
  }

  /** A pupil of several classes may have a picture in each. `classId` says which is wanted first. */
  of(id: string, classId?: string): PlayerPicture | undefined {
    const classIds = this.#classesOf(id);
    const wanted = classIds.find((each) => each === classId) ?? classIds[0];
    return wanted ? this.inClass(wanted).get(id) : profileOf(this.records, id).picture;
  }

  /** What this player's classmates have. For a guest, what the other guests and `classId` have. */
  takenFrom(id: string | undefined, classId?: string): PlayerPicture[] {
    const classIds = id === undefined ? [] : this.#classesOf(id);
    const circles = classIds.map((each) => this.inClass(each));
    if (circles.length === 0) circles.push(this.ofGuests, this.inClass(classId ?? ''));
    return circles.flatMap((circle) =>
      [...circle].filter(([other]) => other !== id).map(([, picture]) => picture),
    );
  }

  #classesOf(id: string): string[] {
    const { store, pupils } = this.records;
    const classIds = store.ofPupils('place', [id]).map(({ value }) => value.classId);
    return classIds.filter((classId) => pupils.directory.classById(classId));
  }
}
