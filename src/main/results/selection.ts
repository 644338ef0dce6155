import { type Message, message } from '../../shared/i18n';
import { lessonName } from '../../shared/phrases';
import { type GroupedPupil, noonOf, type Selection } from '../../shared/results';
import { type Matches, playedBy, sidesOf } from '../analysis/matches';
import type { MatchRecord, Pupil } from '../analysis/record';
import { groupsIn } from '../lessons/groups';
import { dayOfLesson, type Lesson, lessonById, listLessons, nameOfClass } from '../lessons/library';
import { matchRecordsOf } from '../lessons/matches';
import { lessonsOfPupil } from '../lessons/pupil-list';
import type { YieldPoint } from '../platform/job';
import { DAY_MS } from '../platform/local-time';
import type { ResultsContext } from './context';

/** The rounds that a selection means, of every kind. */
export interface Selected {
  title: string | Message;
  /** Oldest first. */
  matches: Matches;
  /** Set when they are all from one lesson. */
  lesson?: Lesson;
  /** Set if the other pupils' rounds against an unrevealed mystery were left out. */
  hidesMystery?: boolean;
}

async function read(
  context: ResultsContext,
  lessons: readonly string[],
  yieldPoint: YieldPoint,
  pupil?: string,
): Promise<Matches> {
  const matches: MatchRecord[] = [];
  for (const [place, id] of lessons.entries()) {
    await yieldPoint(() => ({ done: place / lessons.length }));
    for (const match of matchRecordsOf(context, id, pupil)) matches.push(match);
  }
  return matches;
}

function oneLesson(context: ResultsContext, id = context.current.id, pupil?: string): Selected {
  const lesson = lessonById(context, id);
  const title = lessonName({ id, ...lesson.facts });
  return { lesson, title, matches: matchRecordsOf(context, id, pupil) };
}

/** The pupil that the player's rounds count for. */
export function playerId({ pupils, player }: ResultsContext): string {
  return pupils.directory.resolve(player.pupilId);
}

export async function select(
  context: ResultsContext,
  selection: Selection,
  yieldPoint: YieldPoint,
): Promise<Selected> {
  if (selection.scope === 'lesson') return oneLesson(context, selection.id);
  if (selection.scope === 'player') {
    const id = playerId(context);
    const selected = context.players.isAtHome
      ? {
          matches: await read(context, lessonsOfPupil(context, id), yieldPoint, id),
          title: message('record.allTime'),
        }
      : oneLesson(context, context.current.id, id);
    return { ...selected, matches: playedBy(id, selected.matches) };
  }

  const idsOf = (fits: (lesson: Lesson) => boolean): string[] =>
    listLessons(context)
      .lessons.filter(fits)
      .map(({ id }) => id);
  if (selection.scope === 'all') {
    const all = idsOf(() => true);
    return { matches: await read(context, all, yieldPoint), title: message('results.scopes.all') };
  }
  if (selection.scope === 'class') {
    const theirs = idsOf(({ facts }) => facts.classId === selection.id);
    return {
      matches: await read(context, theirs, yieldPoint),
      title: nameOfClass(context, selection.id),
    };
  }
  // Dates given the wrong way round can mean only one thing.
  const [from = '', to = ''] = [selection.from, selection.to].sort();
  // A lesson can go on after its own date, but only a wrong clock puts its rounds much before that.
  const mayReach = idsOf(
    ({ id }) => !(Date.parse(dayOfLesson(id) ?? '') > Date.parse(to) + DAY_MS),
  );
  const matches = await read(context, mayReach, yieldPoint);
  return {
    title: message('results.dateRange', { from: noonOf(from), to: noonOf(to) }),
    matches: matches.filter(({ day }) => from <= day && day <= to),
  };
}

export function inNameOrder<Named extends Pupil>(
  { preferences }: Pick<ResultsContext, 'preferences'>,
  pupils: readonly Named[],
): Named[] {
  const { compare } = new Intl.Collator(preferences.translator.locale, { numeric: true });
  return pupils.toSorted((a, b) => compare(a.name, b.name) || compare(a.id, b.id));
}

function classOf({ pupils: { directory } }: ResultsContext, lesson?: Lesson): Pupil[] {
  const listed = directory.classById(lesson?.facts.classId)?.pupils ?? [];
  return [...new Set(listed.map(({ id }) => directory.get(id)))];
}

export function notPlayed(context: ResultsContext, { lesson, matches }: Selected): string[] {
  const players = new Set(matches.flatMap(sidesOf).map(({ id }) => id));
  const waiting = classOf(context, lesson).filter(({ id }) => !players.has(id));
  return inNameOrder(context, waiting).map(({ name }) => name);
}

/** A lesson's class list, and whoever else played in it. */
export function pupilsOfLesson(context: ResultsContext, id: string): GroupedPupil[] {
  const { lesson, matches } = oneLesson(context, id);
  const groups = groupsIn(context, id);
  const pupils = new Map(
    [...matches.flatMap(sidesOf), ...classOf(context, lesson)].map((pupil) => [pupil.id, pupil]),
  );
  return inNameOrder(
    context,
    [...pupils.values()].map(({ id, name }) => ({ id, name, group: groups.get(id) })),
  );
}
