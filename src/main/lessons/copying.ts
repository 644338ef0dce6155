import { basename } from 'node:path';
import { linesIn } from '../platform/line-file';
import type { Erasures } from '../notes/erasures';
import {
  headerFor,
  isHeader,
  isRound,
  LESSON_VERSION,
  parseLine,
  type StoredRound,
  toLine,
} from './format';
import { digestOf, safeName } from './identity';
import type { LessonFile } from './lesson-file';

export interface Copy {
  /** The same for every copy of the same file, and for no other. */
  name: string;
  /** Empty when nothing of it may be copied. */
  text: string;
}

function withoutNames(round: StoredRound): StoredRound {
  if (round.player === '' && !round.friend) return round;
  const { match, friend } = round;
  const others = friend && match ? `${match}-friend` : undefined;
  return {
    ...round,
    player: '',
    friend: undefined,
    pupil: match,
    friendPupil: others,
    generation: undefined,
    friendGeneration: undefined,
  };
}

/** A lesson file as it may leave or enter this computer: clean UTF-8, less all that is erased. */
export function copyOf(file: LessonFile, erasures: Erasures, names = true): Copy {
  const { lesson, path } = file;
  const lines = linesIn(file.texts());
  const entries = lines.map(parseLine);
  const ownName = /^[\w-]+\.[\da-f]{16}\.jsonl$/.test(basename(path));
  const name = ownName ? basename(path) : `${safeName(lesson)}.${digestOf(lines.join())}.jsonl`;
  const newer = entries.some((entry) => isHeader(entry) && entry.version > LESSON_VERSION);
  if (newer || erasures.erasesLesson(lesson)) return { name, text: '' };

  const kept = entries.flatMap((entry) => {
    if (!entry || isHeader(entry)) return [];
    if (!isRound(entry)) return entry;
    const round = erasures.applyTo(entry, lesson);
    return round ? (names ? round : withoutNames(round)) : [];
  });
  return { name, text: [headerFor(lesson), ...kept].map(toLine).join('') };
}
