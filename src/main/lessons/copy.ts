import type { Erasures } from '../notes/erasures';
import { withoutErased } from './erased';
import type { LessonFile } from './file';
import { headerFor, isRound, type StoredRound, toLine } from './format';

function withoutNames(round: StoredRound): StoredRound {
  if (round.player === '' && !round.friend) return round;
  const { match, friend } = round;
  return {
    ...round,
    player: '',
    friend: undefined,
    pupil: match,
    friendPupil: friend && match ? `${match}-friend` : undefined,
    generation: undefined,
    friendGeneration: undefined,
  };
}

/**
 * A lesson file as it may leave or enter this computer: clean lines, less all that is erased.
 * Empty when nothing of it may be copied.
 */
export function textOfCopy(
  { lesson, entries }: LessonFile,
  erasures: Erasures,
  { names = true, computer }: { names?: boolean; computer?: string } = {},
): string {
  if (erasures.erasesLesson(lesson)) return '';
  const kept = entries.flatMap((entry) => {
    if (!isRound(entry)) return entry;
    const round = withoutErased(entry, lesson, erasures);
    return round ? (names ? round : withoutNames(round)) : [];
  });
  return [{ ...headerFor(lesson), computer }, ...kept].map(toLine).join('');
}
