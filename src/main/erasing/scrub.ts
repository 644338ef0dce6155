import { rmSync } from 'node:fs';
import { fold } from '../../shared/folding';
import { editLines } from '../platform/line-file';
import type { Erasures } from '../notes/erasures';
import { isRound, parseLine } from '../lessons/format';
import { typedPupilId } from '../lessons/identity';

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
export function scrubLine(line: string, lesson: string, erasures: Erasures): string | undefined {
  if (erasures.erasesLesson(lesson)) return undefined;
  const entry = parseLine(line);
  if (isRound(entry)) {
    const kept = erasures.applyTo(entry, lesson);
    return kept === entry ? line : kept && JSON.stringify(kept);
  }
  if (entry || !line.startsWith('{') || line.lastIndexOf('{"time"') > 0) return line;
  const player = fieldOf(line, 'player');
  const id = fieldOf(line, 'pupil') ?? (player ? typedPupilId(player) : undefined);
  return erasures.erasesPupil(id, 0, lesson) ? undefined : line;
}

export function scrubFile(path: string, lesson: string, erasures: Erasures): void {
  if (erasures.erasesLesson(lesson)) rmSync(path, { force: true });
  else editLines(path, (line) => scrubLine(line, lesson, erasures));
}

/** Whether a line that was left may still be about a child of this name. */
export function mayName(line: string, name: string): boolean {
  const entry = parseLine(line);
  const wanted = fold(name);
  if (isRound(entry)) {
    // A file saved in the wrong code page garbles every letter but the plain ones.
    const plainPart = (text: string): string => fold(text).replace(/[^ -~]+/g, '?');
    const garbled = /\ufffd|[À-ÿ]{3}|Ã[^ -~]/;
    return [entry.player, entry.friend ?? ''].some(
      (other) => garbled.test(other) && plainPart(other) === plainPart(name),
    );
  }
  const values = fold(line.replaceAll('\0', '').replace(/"\w+"\s*:/g, ' '));
  const words = (text: string): string => ` ${text.replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ').trim()} `;
  const [, cutShort] = /"(?:player|friend)":"([^"]+)$/.exec(line) ?? [];
  return (
    (/^[ -~]+$/.test(wanted) ? words(values).includes(words(wanted)) : values.includes(wanted)) ||
    (!!cutShort && wanted.startsWith(fold(cutShort.replace(/[^ -~]+$/, ''))))
  );
}
