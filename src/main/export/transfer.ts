import { mkdirSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { type Message, message, sentences } from '../../shared/i18n';
import type { Job } from '../../shared/progress';
import { replaceFile } from '../platform/atomic-file';
import { cannot, reading, UserError, writing } from '../platform/errors';
import { ensureFolder, filesBelow } from '../platform/folders';
import { copyOf } from '../lessons/copying';
import { isClutter, openLessonFile } from '../lessons/finding';
import { digestOf, safeName } from '../lessons/identity';
import { LessonFile, type Run } from '../lessons/lesson-file';
import { withErasures } from '../lessons/library';
import { countRounds, rankFacts, uniteRuns } from '../lessons/merge';
import { isDeclared } from '../lessons/mystery-rule';
import type { Notes } from '../notes/notes';
import type { LessonStore } from '../lessons/store';

const MOST_FILES = 50_000;
const MOST_BYTES = 100_000_000;
const MOST_NAMED = 5;
const STICK_FOLDER = 'roshambo-lessons';

/** Writes every lesson on this computer into a folder. Many computers can share one stick. */
export function* copyLessonsTo(stick: string, store: LessonStore, notes: Notes): Job<Message> {
  const { files, warnings } = store.find();
  const path = writing(stick, () => ensureFolder(stick, STICK_FOLDER));
  const runs: Run[] = [];
  for (const [index, file] of files.entries()) {
    const contents = yield* file.contents(index / files.length);
    const { name, text } = contents.problem ? { name: '', text: '' } : copyOf(file, notes.erasures);
    if (contents.problem) warnings.push(contents.problem);
    if (text) writing(join(path, name), () => replaceFile(join(path, name), text));
    runs.push(...contents.runs.flatMap((run) => withErasures(run, notes.erasures) ?? []));
  }
  return sentences(
    message('lessons.copied', { rounds: countRounds(uniteRuns(runs)), path }),
    ...warnings,
  );
}

function* pathsAt(path: string, warnings: Message[]): Job<string[]> {
  if (!reading(path, () => statSync(path)).isDirectory()) return [path];
  const paths: string[] = [];
  for (const found of filesBelow(path, (folder, error) =>
    warnings.push(cannot('Read', folder, error)),
  )) {
    if (!isClutter(found)) paths.push(found);
    if (paths.length > MOST_FILES)
      throw new UserError(message('import.tooMany', { path, limit: MOST_FILES }));
    yield () => ({ done: 0 });
  }
  return paths.sort();
}

/** What this computer holds, for telling whether a file adds anything. */
class Holdings {
  readonly #runs = new Map<string, Run[]>();
  readonly #facts = new Set<string>();

  /** Takes a file in, and says how many rounds and facts of it are new. */
  add(lesson: string, runs: readonly Run[], facts: object[]): { rounds: number; facts: number } {
    const known = this.#facts.size;
    for (const fact of facts) this.#facts.add(lesson + JSON.stringify(fact));
    let rounds = 0;
    for (const run of runs) {
      const before = this.#runs.get(run.id) ?? [];
      const after = uniteRuns([...before, run]);
      this.#runs.set(run.id, after);
      rounds += countRounds(after) - countRounds(before);
    }
    return { rounds, facts: this.#facts.size - known };
  }
}

/** Adds the rounds of a lesson file, or of all below a folder. Doing it again changes nothing. */
export function* importLessons(
  source: string,
  store: LessonStore,
  notes: Notes,
): Job<{ done: Message; warnings: Message[] }> {
  const warnings: Message[] = [];
  const paths = yield* pathsAt(source, warnings);
  const holdings = new Holdings();
  for (const file of store.find().files) {
    const { runs, facts } = yield* file.contents();
    holdings.add(file.lesson, runs, rankFacts(facts));
  }

  const counts = { fresh: 0, known: 0, erased: 0 };
  const strangers: string[] = [];
  for (const [index, path] of paths.entries()) {
    const file = openLessonFile(path, 'imported');
    if (!(file instanceof LessonFile)) {
      if (file.id === 'lessons.notALesson') strangers.push(path);
      else warnings.push(file);
      continue;
    }
    if (statSync(path).size > MOST_BYTES) {
      warnings.push(message('json.tooLarge', { path, limit: `${MOST_BYTES / 1e6} MB` }));
      continue;
    }
    const { runs, facts, damaged: lines, problem } = yield* file.contents(index / paths.length);
    const empty = runs.length + facts.length === 0;
    if (problem) warnings.push(problem);
    else if (empty) strangers.push(path);
    else if (lines > 0) warnings.push(message('lessons.damaged', { label: path, lines }));
    if (problem || empty) continue;

    const kept = runs.flatMap((run) => withErasures(run, notes.erasures) ?? []);
    const added = holdings.add(file.lesson, kept, rankFacts(facts));
    counts.fresh += added.rounds;
    counts.known += countRounds(kept) - added.rounds;
    counts.erased += countRounds(runs) - countRounds(kept);
    // A renamed version 1 copy has facts that look new, but is no lesson without a round.
    const worthKeeping = added.rounds > 0 || (added.facts > 0 && facts.some(isDeclared));
    const { text } = worthKeeping ? copyOf(file, notes.erasures) : { text: '' };
    if (!text) continue;
    const target = join(store.importFolder, `${safeName(file.lesson)}.${digestOf(text)}.jsonl`);
    writing(target, () => {
      mkdirSync(dirname(target), { recursive: true });
      replaceFile(target, text);
    });
  }

  const { fresh, known, erased } = counts;
  const names = strangers
    .slice(0, MOST_NAMED)
    .map((path) => basename(path))
    .join(', ');
  const done = sentences(
    message('import.done', { fresh, known }),
    ...(erased > 0 ? [message('import.erased', { rounds: erased })] : []),
    ...(names
      ? [
          message('import.strangers', {
            files: strangers.length,
            names: strangers.length > MOST_NAMED ? `${names}, …` : names,
          }),
        ]
      : []),
  );
  return { done, warnings };
}
