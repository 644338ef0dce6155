import { statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type Message, message, sentences } from '../../shared/i18n';
import { textOfCopy } from '../lessons/copy';
import { factLinesOf, isDeclared } from '../lessons/facts';
import { firstLineOf, type LessonFile, lessonOf, readLessonFile } from '../lessons/file';
import { fileNameFor } from '../lessons/file-names';
import { roundsIn } from '../lessons/merge';
import type { Storage } from '../lessons/storage';
import { digestOf } from '../platform/entropy';
import { reading, refuse, tryReading } from '../platform/errors';
import { filesBelow, isClutter } from '../platform/folders';
import type { Pause } from '../platform/job';

const MOST_FILES = 50_000;
const MOST_NAMED = 5;

function pathsAt(source: string, warnings: Message[]): string[] {
  if (!reading(source, () => statSync(source)).isDirectory()) return [source];
  const paths = filesBelow(source, (problem) => warnings.push(problem), MOST_FILES + 1);
  if (paths.length > MOST_FILES)
    refuse(message('import.tooMany', { path: source, limit: MOST_FILES }));
  return paths.filter((path) => !isClutter(path)).sort();
}

function readForImport(path: string): LessonFile {
  // Its start shows a photo or a video for what it is, without reading it whole.
  if (statSync(path).isFile()) lessonOf(path, firstLineOf(path));
  const file = readLessonFile(path, 'imported');
  return file.entries.length > 0 ? file : refuse(message('lessons.notALesson', { file: path }));
}

/** Adds the rounds of a lesson file, or of all below a folder. Doing it again changes nothing. */
export async function importLessons(
  source: string,
  { store, notes }: Pick<Storage, 'store' | 'notes'>,
  pause: Pause,
): Promise<{ done: Message; warnings: Message[] }> {
  const warnings: Message[] = [];
  const paths = pathsAt(source, warnings);
  const erasures = notes.erasures.here;
  const held = new Set<string>();
  /** Takes these in, and says how many were not here yet. */
  const countNew = (keys: Iterable<string>): number =>
    [...keys].filter((key) => !held.has(key) && held.add(key)).length;
  const factKeysOf = (file: LessonFile): string[] =>
    factLinesOf([file])
      .filter(isDeclared)
      .map((line) => file.lesson + JSON.stringify(line));

  for (const path of [...store.list().byLesson.values()].flat()) {
    await pause(() => ({ done: 0 }));
    const file = tryReading(path, () => store.read(path));
    if (file) countNew([...roundsIn(file, erasures).keys(), ...factKeysOf(file)]);
  }

  const counts = { fresh: 0, known: 0, erased: 0 };
  const strangers: string[] = [];
  for (const [place, path] of paths.entries()) {
    await pause(() => ({ done: place / paths.length }));
    const file = tryReading(
      path,
      () => readForImport(path),
      (problem) =>
        problem.id === 'lessons.notALesson' ? strangers.push(path) : warnings.push(problem),
    );
    if (!file) continue;
    if (file.damaged > 0)
      warnings.push(message('lessons.damaged', { label: path, lines: file.damaged }));

    const rounds = roundsIn(file, erasures);
    const [fresh, freshFacts] = [countNew(rounds.keys()), countNew(factKeysOf(file))];
    counts.fresh += fresh;
    counts.known += rounds.size - fresh;
    counts.erased += roundsIn(file).size - rounds.size;
    const text = fresh + freshFacts > 0 ? textOfCopy(file, erasures) : '';
    if (text)
      store.replace(join(store.importFolder, fileNameFor(file.lesson, digestOf(text))), text);
  }
  return { done: reportOf(counts, strangers), warnings };
}

function reportOf(
  { fresh, known, erased }: Record<'fresh' | 'known' | 'erased', number>,
  strangers: string[],
): Message {
  const shown = strangers.slice(0, MOST_NAMED).map((path) => basename(path));
  const names = (strangers.length > MOST_NAMED ? [...shown, '…'] : shown).join(', ');
  return sentences(
    message('import.done', { fresh, known }),
    ...(erased > 0 ? [message('import.erased', { rounds: erased })] : []),
    ...(names ? [message('import.strangers', { files: strangers.length, names })] : []),
  );
}
