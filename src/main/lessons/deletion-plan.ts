// What a deletion must say, so that every computer deletes the same.
import type { Deletion } from '../store/deletions';
import { MAX_REVISION, type Present, type StoredRecord } from '../store/record';

const listing = ({ kind, id, rev }: StoredRecord): Deletion['listed'][number] => ({
  kind,
  id,
  rev,
});

export interface PupilToDelete {
  /** Theirs, and those merged into theirs. Only a listed pupil's id is never used again. */
  ids: { id: string; isListed: boolean }[];
  /** With a lesson, only what they did in it. */
  lesson?: string;
  /** What this computer holds under those ids. */
  held: StoredRecord[];
  /** Every moved side, with the lesson of its match if that is here. */
  moves: { move: Present<'move'>; lesson?: string }[];
  now: number;
}

export function deletionOfPupil({ ids, lesson, held, moves, now }: PupilToDelete): Deletion {
  const isTheirs = (id: string | null): boolean => ids.some((each) => each.id === id);
  const inScope = moves.filter((moved) => lesson === undefined || moved.lesson === lesson);
  const movedAway = inScope.map(({ move }) => move).filter(({ pupil }) => isTheirs(pupil));
  const movedHere = inScope.map(({ move }) => move).filter(({ value }) => isTheirs(value.to));
  const taken = held.filter((record) => lesson === undefined || record.lesson === lesson);
  const reassigned = movedAway.flatMap(({ id, value: { to } }) =>
    to === null || isTheirs(to) ? [] : { side: id, to },
  );
  const isReassigned = ({ kind, id }: StoredRecord): boolean =>
    kind === 'side' && reassigned.some(({ side }) => side === id);
  // A name that was typed in this lesson alone has no reason to stay.
  const isOnlyVisit = held.every((record) => record.kind === 'guest' || taken.includes(record));
  return {
    targets: ids.map(({ id, isListed }) => ({
      pupil: id,
      lesson,
      upTo: isListed && lesson === undefined ? undefined : now,
    })),
    listed: [
      // Another computer's clock may be ahead of this one's.
      ...taken.filter((record) => record.rev > now && !isReassigned(record)).map(listing),
      ...(lesson !== undefined && isOnlyVisit
        ? held.filter(({ kind }) => kind === 'guest')
        : []
      ).map(listing),
      ...[...movedAway, ...movedHere].map(listing),
      ...movedHere.map(({ id }) => ({ kind: 'side', id, rev: MAX_REVISION })),
    ],
    reassigned,
  };
}

/** Somebody who is or was on a class's list, or took part in one of its lessons. */
export interface ClassMember {
  isOnList: boolean;
  isOnOtherList: boolean;
  hasOtherLessons: boolean;
}

/** A guest's name may be another child's elsewhere, and a leaver may have visited from another class. */
export function goesWithClass({ isOnList, isOnOtherList, hasOtherLessons }: ClassMember): boolean {
  return !isOnOtherList && (isOnList || !hasOtherLessons);
}

/** A day's own lesson has the date for its id, and the rest of that day's play still goes into it. */
export function deletionOfLesson(
  { id, isStarted }: { id: string; isStarted: boolean },
  held: readonly StoredRecord[],
  now: number,
): Deletion {
  return {
    targets: [{ lesson: id, upTo: isStarted ? undefined : now }],
    listed: isStarted ? [] : held.filter(({ rev }) => rev > now).map(listing),
    reassigned: [],
  };
}
