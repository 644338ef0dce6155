// What a teacher does to lessons.
import type { LessonPlan, LessonsOverview } from '../../shared/contract/lessons';
import type { TeacherView } from '../../shared/contract/teacher';
import { type Message, message, sentences } from '../../shared/i18n';
import { describeRule, lessonName } from '../../shared/phrases';
import { type Menu, readyMadeLesson } from '../../shared/ready-made-lessons';
import { countRounds } from '../analysis/matches';
import { drawMysteryRule } from '../game/opponents/mystery';
import type { Random } from '../game/random';
import { freshId } from '../platform/entropy';
import { refuse } from '../platform/errors';
import { NO_PAUSE, type Pause } from '../platform/job';
import { classById } from '../pupils/classes';
import { Corrections } from './corrections';
import { factLinesOf, keepsMystery, mergeFacts } from './facts';
import type { LessonFile } from './file';
import { dayOfLesson } from './file-names';
import type { Facts } from './format';
import type { LessonWithRounds } from './library';
import { byTime, matchesOf } from './matches';
import type { Storage } from './storage';

/** The latest lessons: so many, and the rest of their days. With no count, all. */
export async function overviewOf(
  { library, current, notes }: Storage,
  count: number | undefined,
  pause: Pause,
): Promise<LessonsOverview> {
  const listing = await library.listAll(current.id);
  const days = new Set(
    [...listing.ids.slice(-(count ?? Infinity)), current.id].map((id) => dayOfLesson(id) ?? id),
  );
  const ids = listing.ids.filter((id) => days.has(dayOfLesson(id) ?? id));
  const lessons = await library.readMatches({ ...listing, ids }, pause);
  const corrections = new Corrections(notes);
  return {
    lessons: lessons.reverse().map(({ id, label, className, matches, problems: [problem] }) => ({
      id,
      day: dayOfLesson(id) ?? matches[0]?.day ?? '',
      label,
      className,
      problem,
      rounds: countRounds(corrections.apply(matches)),
      current: id === current.id,
    })),
    hasOlder: ids.length < listing.ids.length,
  };
}

/** Says something about a lesson that outranks all that its files say. */
function declare(
  { store, current }: Storage,
  lesson: string,
  files: LessonFile[],
  facts: Facts,
): void {
  const { rev } = mergeFacts(factLinesOf(files));
  store.append(lesson, { rev: Math.floor(rev) + 1, ...facts });
  current.update();
}

const storedMenu = ({ games, opponents, extras }: Menu): Facts['menu'] => ({
  games: games.join(' '),
  opponents: opponents.join(' '),
  extras: extras.join(' '),
});

/** A free lesson gives the room `ownMenu`, which is this computer's. */
export function startLesson(
  storage: Storage,
  { label, classId, mystery, readyMade, oneMatch, listedOnly, ...chosen }: LessonPlan,
  random: Random,
  ownMenu?: Menu,
): Message {
  const { day, facts } = storage.current.update();
  const id = `${day}-${freshId().slice(0, 8)}`;
  const drawn = drawMysteryRule(random);
  const named = label.trim() || undefined;
  const { activity = chosen, menu = ownMenu } = readyMadeLesson(readyMade) ?? {};
  storage.state.update({ startedHere: id });
  declare(storage, id, [], {
    ...activity,
    readyMade,
    menu: menu && storedMenu(menu),
    oneMatch,
    listedOnly,
    started: (storage.current.day.isHeld ? (facts.started ?? 0) : 0) + 1,
    label: named,
    classId,
    className: classById(storage.notes, classId)?.name,
    mystery: { ...drawn, kind: mystery ?? drawn.kind },
  });
  return message('lessons.started', { label: lessonName({ id, label: named }) });
}

/** A free lesson that was started on this computer keeps to this computer's own menu. */
export function lessonMenuOf({ current, state }: Storage): TeacherView['lessonMenu'] {
  const { id, facts } = current.value;
  const isOwn = id === state.values.startedHere && !facts.readyMade;
  return facts.menu && { lesson: lessonName({ id, ...facts }), isOwn };
}

export function shareMenu(storage: Storage, menu: Menu): void {
  const { id, files } = storage.current;
  if (lessonMenuOf(storage)?.isOwn) declare(storage, id, files, { menu: storedMenu(menu) });
}

export function bringEveryone(storage: Storage): Message {
  const { id, files } = storage.current;
  declare(storage, id, files, { called: true });
  return message('room.brought');
}

export function redrawMystery(storage: Storage, random: Random): Message {
  const { id, files } = storage.current;
  declare(storage, id, files, { mystery: drawMysteryRule(random), revealed: false });
  return message('lessons.mysteryRedrawn');
}

/** Refuses a lesson that was never listed, or that a newer Roshambo wrote. */
export async function requireLesson(
  { library, current }: Storage,
  id: string,
): Promise<LessonWithRounds> {
  for await (const lesson of library.readRounds(library.listOne(id), NO_PAUSE)) {
    const newer = lesson.problems.find((problem) => problem.id === 'lessons.newer');
    if (newer && lesson.rounds.size === 0) refuse(newer);
    if (lesson.files.length + lesson.problems.length > 0 || id === current.id) return lesson;
  }
  return refuse(message('lessons.missing'));
}

export async function renameLesson(storage: Storage, id: string, text: string): Promise<Message> {
  const label = text.trim() || id;
  declare(storage, id, (await requireLesson(storage, id)).files, { label });
  return message('lessons.renamed', { label });
}

/** From here on the projector shows the rule, and a pupil's guess is marked. */
export async function revealToClass(storage: Storage, id: string): Promise<void> {
  const { files, rounds } = await requireLesson(storage, id);
  if (![...rounds.values()].some(({ opponent }) => opponent === 'mystery'))
    refuse(message('lessons.mysteryUnplayed'));
  declare(storage, id, files, { revealed: true });
}

/** Only rules that pupils have really met, so never one picked just now. */
export async function revealMystery(storage: Storage, id: string): Promise<Message> {
  const { rounds } = await requireLesson(storage, id);
  const rules = matchesOf(id, rounds.values())
    .sort(byTime)
    .flatMap(({ mystery }) => (mystery ? describeRule(mystery) : []));
  const [first, ...later] = new Map(rules.map((rule) => [JSON.stringify(rule), rule])).values();
  if (!first) return message('lessons.mysteryUnplayed');
  if (id === storage.current.id && keepsMystery(storage.current.value.facts))
    await revealToClass(storage, id);
  return later.length === 0 ? first : sentences(message('lessons.mysteryChanged'), first, ...later);
}
