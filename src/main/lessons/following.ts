// Which lesson a computer is in, and when the pupil at it goes along.
import { compareText } from '../platform/order';
import type { Lesson } from './library';

export const openedAt = ({ facts }: Lesson): number => facts.reopened ?? facts.started ?? 0;

/** The one that a teacher started or reopened last, even if it has ended. */
export function lastOpenedOf(lessons: readonly Lesson[]): Lesson | undefined {
  return lessons
    .filter(({ facts }) => facts.started !== undefined)
    .sort((a, b) => openedAt(b) - openedAt(a) || compareText(a.id, b.id))[0];
}

/**
 * The lesson that was opened last, of those that hold: this date's, and those that a teacher's
 * computer announces. If there is none, or it has ended, it is the day itself, by the teacher's date
 * if one is there.
 */
export function currentOf(
  today: Lesson,
  ofToday: readonly Lesson[],
  announced: readonly Lesson[],
): Lesson {
  const latest = lastOpenedOf([...ofToday, ...announced]);
  if (latest && !latest.facts.ended) return latest;
  // A started lesson whose record has not arrived yet can't be joined.
  const days = announced.filter(({ id }) => id.length === today.id.length);
  return days.sort((a, b) => compareText(b.id, a.id))[0] ?? today;
}

export interface Seat {
  /** The lesson in which the player sat down, and the room's. */
  from: Lesson;
  to: Lesson;
  /** The teacher has ended the last lesson, and begun no other. */
  hasEnded: boolean;
  screen: 'knockout' | 'goodbye' | 'other';
  /** By the teacher's area, the slides, or a result that the pupil is looking at. */
  isCovered: boolean;
  isInMidMatch: boolean;
  isOnClassList: boolean;
  hasClassList: boolean;
}

/** `join` changes the lesson and nothing on the screen. `begin` starts the player in it. */
export type Step = 'stay' | 'join' | 'begin' | 'welcome';

export function stepToFollow(seat: Seat): Step {
  const { from, to, screen } = seat;
  if (from.id === to.id || seat.isCovered) return 'stay';
  const isDismissed = seat.hasEnded && from.facts.started !== undefined;
  if ((to.facts.started === undefined && !isDismissed) || screen === 'knockout') return 'join';
  if (seat.isInMidMatch && !to.facts.called) return 'stay';
  if (isDismissed) return 'welcome';

  const isNewClass = to.facts.classId !== undefined && to.facts.classId !== from.facts.classId;
  const mustBeListed = isNewClass || (to.facts.listedOnly === true && seat.hasClassList);
  return screen === 'goodbye' || (mustBeListed && !seat.isOnClassList) ? 'welcome' : 'begin';
}
