import { runToEnd } from '../platform/job';
import { localDay } from '../platform/local-time';
import type { LocalState } from '../settings/local-state';
import type { Erasures } from '../notes/erasures';
import type { FactLine, Facts } from './format';
import type { LessonFile } from './lesson-file';
import { compareText, uniteFacts } from './merge';

/** The lesson that rounds go into now. */
export interface CurrentLesson {
  id: string;
  day: string;
  facts: Facts;
}

/** The room's date where one is known, since this computer's clock may be wrong. */
export function roomDay({ values: { roomDay: heard } }: LocalState): string {
  const own = localDay();
  return heard?.own === own ? heard.room : own;
}

export function factsOf(files: readonly LessonFile[], lesson: string): FactLine[] {
  return files
    .filter((file) => file.lesson === lesson)
    .flatMap((file) => runToEnd(file.contents()).facts);
}

/** The lesson started last today, on any computer; or else the day itself. */
export function chooseLesson(
  day: string,
  files: readonly LessonFile[],
  erasures: Erasures,
  carriedOver?: string,
): CurrentLesson {
  const lessonOf = (id: string): CurrentLesson => ({
    id,
    day,
    facts: uniteFacts(factsOf(files, id)),
  });
  const ids = new Set(
    files
      .map(({ lesson }) => lesson)
      .filter((id) => id.startsWith(day) && !erasures.erasesLesson(id)),
  );
  const [latest] = [...ids]
    .map(lessonOf)
    .filter(({ facts }) => facts.started)
    .sort((a, b) => (b.facts.started ?? 0) - (a.facts.started ?? 0) || compareText(a.id, b.id));
  if (latest) return latest;
  if (carriedOver !== undefined && !erasures.erasesLesson(carriedOver))
    return lessonOf(carriedOver);

  // A deleted lesson stays deleted, so the rest of its day needs another id.
  let id = day;
  for (let number = 2; erasures.erasesLesson(id); number += 1) id = `${day}-${number}`;
  return lessonOf(id);
}
