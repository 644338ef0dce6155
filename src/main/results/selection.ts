import { fold } from '../../shared/folding';
import { type Message, message } from '../../shared/i18n';
import { lessonName } from '../../shared/phrases';
import { type GroupedPupil, noonOf, type Selection } from '../../shared/results';
import { type Matches, playedBy, sidesOf } from '../analysis/matches';
import type { MatchRecord, Pupil } from '../analysis/record';
import { Corrections } from '../lessons/corrections';
import type { LessonInfo } from '../lessons/library';
import type { Pause } from '../platform/job';
import { classById } from '../pupils/classes';
import { PupilDirectory } from '../pupils/directory';
import { Merges } from '../pupils/merges';
import type { ResultsContext } from './context';

interface LessonData {
  /** Oldest first. */
  lessons: readonly LessonInfo[];
  matches: Matches;
  warnings: readonly Message[];
}

/** The rounds that a selection means, of every kind. */
export interface Selected extends LessonData {
  title: string | Message;
  /** Set when they are all from one lesson. */
  lesson?: LessonInfo;
}

/** One lesson, or with no id all. */
async function read(
  { library, notes, current }: ResultsContext,
  pause: Pause,
  id?: string,
): Promise<LessonData> {
  const listing = id === undefined ? await library.listAll(current.id) : library.listOne(id);
  const lessons = await library.readMatches(listing, pause);
  const corrections = new Corrections(notes);
  const matches: MatchRecord[] = [];
  for (const lesson of lessons) {
    await pause(() => ({ done: 1 }));
    for (const match of corrections.apply(lesson.matches)) matches.push(match);
  }
  return {
    lessons,
    matches,
    warnings: [...lessons.flatMap(({ problems }) => problems), ...listing.warnings],
  };
}

async function oneLesson(
  context: ResultsContext,
  pause: Pause,
  id = context.current.id,
): Promise<Selected> {
  const data = await read(context, pause, id);
  const [lesson] = data.lessons;
  return { ...data, lesson, title: lessonName(lesson ?? { id }) };
}

/** The pupil that the player's rounds count for. */
export function playerId({
  notes,
  recorder,
  session,
}: Pick<ResultsContext, 'notes' | 'recorder' | 'session'>): string {
  return new Merges(notes).resolve(recorder.pupilOf(session));
}

export async function select(
  context: ResultsContext,
  selection: Selection,
  pause: Pause,
): Promise<Selected> {
  if (selection.scope === 'lesson') return oneLesson(context, pause, selection.id);
  if (selection.scope === 'player') {
    const selected = context.players.isAtHome
      ? { ...(await read(context, pause)), title: message('record.allTime') }
      : await oneLesson(context, pause);
    return { ...selected, matches: playedBy(playerId(context), selected.matches) };
  }

  const all = await read(context, pause);
  if (selection.scope === 'all') return { ...all, title: message('results.scopes.all') };
  if (selection.scope === 'class') {
    const { name } = selection;
    const theirs = all.lessons.filter(({ className = '' }) => fold(className) === fold(name));
    const ids = new Set(theirs.map(({ id }) => id));
    return { ...all, title: name, matches: all.matches.filter(({ lesson }) => ids.has(lesson)) };
  }
  // Dates given the wrong way round can mean only one thing.
  const [from = '', to = ''] = [selection.from, selection.to].sort();
  return {
    ...all,
    title: message('results.dateRange', { from: noonOf(from), to: noonOf(to) }),
    matches: all.matches.filter(({ day }) => from <= day && day <= to),
  };
}

export function inNameOrder<Named extends Pupil>(
  { translator }: ResultsContext,
  pupils: readonly Named[],
): Named[] {
  const { compare } = new Intl.Collator(translator.locale, { numeric: true });
  return pupils.toSorted((a, b) => compare(a.name, b.name));
}

function classOf({ notes }: ResultsContext, lesson?: LessonInfo): Pupil[] {
  const directory = new PupilDirectory(notes);
  return [
    ...new Set(classById(notes, lesson?.classId)?.pupils.map((pupil) => directory.meet(pupil))),
  ];
}

export function notPlayed(context: ResultsContext, { lesson, matches }: Selected): string[] {
  const players = new Set(matches.flatMap(sidesOf).map(({ id }) => id));
  const waiting = classOf(context, lesson).filter(({ id }) => !players.has(id));
  return inNameOrder(context, waiting).map(({ name }) => name);
}

/** A lesson's class list, and whoever else played in it. */
export async function pupilsOfLesson(
  context: ResultsContext,
  id: string,
  pause: Pause,
): Promise<GroupedPupil[]> {
  const { lesson, matches } = await oneLesson(context, pause, id);
  const groups = context.notes.get('groups', id);
  const pupils = new Map(
    [...matches.flatMap(sidesOf), ...classOf(context, lesson)].map((pupil) => [pupil.id, pupil]),
  );
  return inNameOrder(
    context,
    [...pupils.values()].map(({ id, name }) => ({ id, name, group: groups?.[id] })),
  );
}
