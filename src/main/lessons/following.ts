// Which lesson a computer is in, and when the pupil at it goes along.
import { compareText } from '../platform/order';
import type { Lesson } from './library';

/**
 * The lesson that was started last, of those that hold: this date's, and those that a teacher's
 * computer announces. With none started it is the day itself, by the teacher's date if one is there.
 */
export function currentOf(
  today: Lesson,
  ofToday: readonly Lesson[],
  announced: readonly Lesson[],
): Lesson {
  const [latest] = [...ofToday, ...announced]
    .filter(({ facts }) => facts.started !== undefined)
    .sort((a, b) => (b.facts.started ?? 0) - (a.facts.started ?? 0) || compareText(a.id, b.id));
  // A started lesson whose record has not arrived yet can't be joined.
  const days = announced.filter(({ id }) => id.length === today.id.length);
  return latest ?? days.sort((a, b) => compareText(b.id, a.id))[0] ?? today;
}

export interface Seat {
  /** The lesson in which the player sat down, and the room's. */
  from: Lesson;
  to: Lesson;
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
  if (to.facts.started === undefined || screen === 'knockout') return 'join';
  if (seat.isInMidMatch && !to.facts.called) return 'stay';

  const isNewClass = to.facts.classId !== undefined && to.facts.classId !== from.facts.classId;
  const mustBeListed = isNewClass || (to.facts.listedOnly === true && seat.hasClassList);
  return screen === 'goodbye' || (mustBeListed && !seat.isOnClassList) ? 'welcome' : 'begin';
}
