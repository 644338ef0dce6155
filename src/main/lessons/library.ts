import * as v from 'valibot';
import { type Message, message } from '../../shared/i18n';
import { lessonName } from '../../shared/phrases';
import type { Job } from '../../shared/progress';
import type { MatchRecord, Pupil } from '../analysis/record';
import { localDay } from '../platform/local-time';
import { classesIn } from '../pupils/classes';
import type { Erasures } from '../notes/erasures';
import type { FactLine } from './format';
import { friendIdOf, matchIdOf, pupilIdOf } from './identity';
import type { LessonFile, Origin, Run } from './lesson-file';
import { isWhole, uniteFacts, uniteRuns } from './merge';
import type { Notes } from '../notes/notes';
import { PupilDirectory } from '../pupils/directory';
import type { Found } from './store';

const GROUPS = v.record(v.string(), v.picklist(['A', 'B']));
export type Groups = v.InferOutput<typeof GROUPS>;

export interface LessonInfo {
  id: string;
  day: string;
  label?: string;
  className?: string;
  classList: Pupil[];
  groups: Groups;
  /** Why some of it could not be read. */
  problems: Message[];
}

export interface Reading {
  matches: readonly MatchRecord[];
  /** Oldest first. */
  lessons: readonly LessonInfo[];
  warnings: readonly Message[];
  /** What `matches` was made from, in the same order. */
  runs: readonly Run[];
}

/** What is hidden in each kind of file. A teacher can keep this computer's from others' erasures. */
export function erasuresBy(notes: Notes): Record<Origin, Erasures> {
  const kept = new Set(notes.all('kept').map(({ id }) => id));
  const local = notes.erasures.only(({ own, note }) => own || !kept.has(note.id));
  return { own: local, imported: local, pooled: notes.erasures };
}

export function withErasures(run: Run, erasures: Erasures): Run | undefined {
  const first = erasures.applyTo(run.first, run.lesson);
  return first === run.first ? run : first && { ...run, first, id: matchIdOf(first, run.rule) };
}

function recordOf(run: Run, register: PupilDirectory): MatchRecord {
  const { id, lesson, first, rule, hands } = run;
  const { time, game, opponent, seeded, seed, offset } = first;
  const day = localDay(Date.parse(time), offset);
  const friendId = friendIdOf(first);
  const pupil = register.meet(pupilIdOf(first), first.player);
  const friend = friendId === undefined ? undefined : register.meet(friendId, first.friend ?? '');
  return {
    id,
    lesson,
    day,
    time,
    pupil,
    friend,
    game,
    opponent,
    seeded,
    seed,
    mystery: rule,
    hands,
    whole: isWhole(run),
    run: first.match?.split('-')[0],
  };
}

/** Puts lesson files together into lessons and matches. `ids` are listed even if they are empty. */
export function* readLessons(
  { files, warnings }: Found,
  notes: Notes,
  ids: readonly string[] = [],
): Job<Reading> {
  const erasures = erasuresBy(notes);
  const parts = new Map(
    ids.map((id) => [id, { facts: [] as FactLine[], damaged: 0, problems: [] as Message[] }]),
  );
  const copies: Run[] = [];
  const readable = (file: LessonFile): boolean => !erasures[file.origin].erasesLesson(file.lesson);
  for (const [index, file] of files.filter(readable).entries()) {
    const { runs, facts, damaged, problem } = yield* file.contents(index / files.length);
    const part = parts.get(file.lesson) ?? { facts: [], damaged: 0, problems: [] };
    parts.set(file.lesson, part);
    for (const fact of facts) part.facts.push(fact);
    part.damaged += damaged;
    if (problem) part.problems.push(problem);
    for (const run of runs) {
      const kept = withErasures(run, erasures[file.origin]);
      if (kept) copies.push(kept);
    }
  }

  const runs = uniteRuns(copies);
  yield () => ({ done: 1 });
  const register = new PupilDirectory(notes);
  const matches = runs.map((run) => recordOf(run, register));
  const firstDays = new Map(matches.map(({ lesson, day }) => [lesson, day] as const).reverse());
  const classes = classesIn(notes);
  const groupNotes = notes.all('groups');
  const starts = new Map<string, number>();

  const lessons = [...parts].map(([id, { facts, damaged: lines, problems }]): LessonInfo => {
    const { label, className, classId, started = 0 } = uniteFacts(facts);
    const listed = classes.find((list) => list.id === classId)?.pupils ?? [];
    const groups = groupNotes.find((note) => note.id === id)?.value;
    if (lines > 0)
      problems.push(message('lessons.damaged', { label: lessonName({ id, label }), lines }));
    starts.set(id, started);
    return {
      id,
      day: /^\d{4}-\d\d-\d\d/.exec(id)?.[0] ?? firstDays.get(id) ?? '',
      label,
      className,
      classList: [...new Set(listed.map((pupil) => register.meet(pupil.id, pupil.name)))],
      groups: v.is(GROUPS, groups) ? groups : {},
      problems,
    };
  });
  const { compare } = new Intl.Collator('en', { numeric: true });
  const place = ({ id, day }: LessonInfo): string =>
    starts.get(id) ? `${day}-z${starts.get(id)}-${id}` : id;
  lessons.sort((a, b) => compare(place(a), place(b)));
  return {
    matches,
    runs,
    lessons,
    warnings: [...lessons.flatMap(({ problems }) => problems), ...warnings],
  };
}

/** Keeps one reading for as long as all that it was made from stays the same. */
export class KeptReading {
  #kept?: { from: unknown[]; reading: Reading };

  *read(found: Found, notes: Notes, ids: readonly string[]): Job<Reading> {
    const from = [notes.revision, JSON.stringify([ids, found.warnings]), ...found.files];
    const kept = this.#kept;
    if (kept?.from.length === from.length && kept.from.every((part, at) => part === from[at]))
      return kept.reading;
    const reading = yield* readLessons(found, notes, ids);
    this.#kept = { from, reading };
    return reading;
  }
}
