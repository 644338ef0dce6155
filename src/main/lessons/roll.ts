import type { LessonPupils } from '../game/greeting';
import { runToEnd } from '../platform/job';
import { classesIn } from '../pupils/classes';
import { friendIdOf, pupilIdOf, typedPupilId } from './identity';
import type { LessonFile } from './lesson-file';
import { erasuresBy, withErasures } from './library';
import type { Notes } from '../notes/notes';
import type { CurrentLesson } from './today';

/** Who is on a lesson's class list, and which names have played in it. */
export function rollOf(
  { id, facts }: CurrentLesson,
  notes: Notes,
  files: () => LessonFile[],
): LessonPupils {
  const list = facts.classId && classesIn(notes).find((one) => one.id === facts.classId);

  function hasPlayed(name: string): boolean {
    const erasures = erasuresBy(notes);
    return files()
      .flatMap((file) => (file.lesson === id ? runToEnd(file.contents()).runs : []))
      .flatMap((run) => withErasures(run, erasures[run.origin])?.first ?? [])
      .some((round) => [pupilIdOf(round), friendIdOf(round)].includes(typedPupilId(name)));
  }
  return {
    listed: list ? list.pupils.map(({ id, name }) => ({ pupil: id, name })) : [],
    hasPlayed,
  };
}
