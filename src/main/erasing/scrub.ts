import { withoutErased } from '../lessons/erased';
import { type LessonFile, readLessonText } from '../lessons/file';
import { isRound, parseLine } from '../lessons/format';
import type { Erasures } from '../notes/erasures';
import { typedPupilId } from '../notes/pupil-id';

/** A value of a line that is too damaged to parse. */
function fieldOf(line: string, key: string): string | undefined {
  const [, quoted] =
    new RegExp(String.raw`"${key}"\s*:\s*("(?:[^"\\]|\\.){0,1000}")`).exec(line) ?? [];
  try {
    return quoted && JSON.parse(quoted);
  } catch {
    return undefined;
  }
}

/** The line as it may stay. A damaged one goes only if it is plainly one round of that pupil's. */
function scrubLine(line: string, lesson: string, erasures: Erasures): string | undefined {
  const entry = parseLine(line);
  if (isRound(entry)) {
    const kept = withoutErased(entry, lesson, erasures);
    return kept === entry ? line : kept && JSON.stringify(kept);
  }
  if (entry || !line.startsWith('{') || line.lastIndexOf('{"time"') > 0) return line;
  const player = fieldOf(line, 'player');
  const id = fieldOf(line, 'pupil') ?? (player ? typedPupilId(player) : undefined);
  return erasures.erasesPupil(id, 0, lesson) ? undefined : line;
}

/** What the file must say once the erasures are carried out, if that is a change. Other lines stay as they are. */
export function scrubbedText(
  { path, lesson, origin, entries, damaged }: LessonFile,
  erasures: Erasures,
): string | undefined {
  if (erasures.erasesLesson(lesson)) return '';
  const isTouched = entries.some(
    (entry) => isRound(entry) && withoutErased(entry, lesson, erasures) !== entry,
  );
  if (!isTouched && damaged === 0 && origin !== 'pooled') return undefined;

  const before = readLessonText(path, origin);
  const after = before.replace(/([^\r\n]+)([\r\n]*)/g, (whole, line: string, end: string) => {
    const kept = scrubLine(line.trim(), lesson, erasures);
    if (kept === undefined) return '';
    return kept === line.trim() ? whole : kept + end;
  });
  return after === before ? undefined : after;
}
