// What a teacher does to lessons and pupils.
import type { LessonPlan, LessonsOverview, PupilSummary } from '../../shared/contract/lessons';
import { fold } from '../../shared/folding';
import { type Message, message, sentences } from '../../shared/i18n';
import { describeRule, lessonName } from '../../shared/phrases';
import type { Job } from '../../shared/progress';
import { drawMysteryRule } from '../game/opponents/mystery';
import { freshId } from '../platform/entropy';
import { UserError } from '../platform/errors';
import { classesIn } from '../pupils/classes';
import { pendingErasures, recordErasure, scrubThisComputer, tracesOf } from '../erasing/erase';
import { typedPupilId } from './identity';
import type { Lessons } from './lessons';
import type { Reading } from './library';
import { countRounds } from './merge';
import { PupilDirectory } from '../pupils/directory';

export function* overviewOf(lessons: Lessons): Job<LessonsOverview> {
  const { matches, lessons: all } = yield* lessons.read();
  const rounds = new Map<string, number>();
  for (const { lesson, hands } of matches)
    rounds.set(lesson, (rounds.get(lesson) ?? 0) + hands.length);
  return {
    lessons: all.toReversed().map(({ id, day, label, className, problems: [problem] }) => {
      return {
        id,
        day,
        label,
        className,
        problem,
        rounds: rounds.get(id) ?? 0,
        current: id === lessons.current,
      };
    }),
    pending: yield* pendingErasures(lessons.store, lessons.notes),
  };
}

function pupilsIn({ matches }: Reading, lessons: Lessons): PupilSummary[] {
  const register = new PupilDirectory(lessons.notes);
  const pupils = new Map<string, PupilSummary>();
  for (const { name: className, pupils: listed } of classesIn(lessons.notes)) {
    for (const { id, name } of listed) {
      if (register.resolve(id) === id)
        pupils.set(id, { id, name, className, rounds: 0, merged: false });
    }
  }
  for (const { pupil, friend, hands } of matches) {
    for (const { id, name } of friend ? [pupil, friend] : [pupil]) {
      const summary = pupils.get(id) ?? { id, name, rounds: 0, merged: false };
      pupils.set(id, { ...summary, rounds: summary.rounds + hands.length });
    }
  }
  return [...pupils.values()]
    .filter(({ name }) => name !== '')
    .map((pupil) => ({ ...pupil, merged: register.aliasesOf(pupil.id).length > 1 }));
}

export function* listPupils(lessons: Lessons): Job<PupilSummary[]> {
  return pupilsIn(yield* lessons.read(), lessons);
}

export function startLesson(
  lessons: Lessons,
  { label, classId, mystery, ...play }: LessonPlan,
): Message {
  lessons.refresh();
  const { day, facts } = lessons.lesson;
  const id = `${day}-${freshId().slice(0, 8)}`;
  const drawn = drawMysteryRule(lessons.random);
  const named = label.trim() || undefined;
  lessons.declare(id, {
    ...play,
    started: (facts.started ?? 0) + 1,
    label: named,
    classId,
    className: classesIn(lessons.notes).find((list) => list.id === classId)?.name,
    mystery: { ...drawn, kind: mystery ?? drawn.kind },
  });
  return message('lessons.started', { label: lessonName({ id, label: named }) });
}

/** Refuses a lesson that was never listed, or that a newer Roshambo wrote. */
function* readOne(lessons: Lessons, id: string): Job<Reading> {
  const reading = yield* lessons.read([id]);
  const [lesson] = reading.lessons;
  if (!lesson) throw new UserError(message('lessons.missing'));
  const newer = lesson.problems.find((problem) => problem.id === 'lessons.newer');
  if (newer && reading.matches.length === 0) throw new UserError(newer);
  return reading;
}

export function* renameLesson(lessons: Lessons, id: string, text: string): Job<Message> {
  yield* readOne(lessons, id);
  const label = text.trim() || id;
  lessons.declare(id, { label });
  return message('lessons.renamed', { label });
}

/** Only rules that pupils have really met, so never one drawn just now. */
export function* revealMystery(lessons: Lessons, id: string): Job<Message> {
  const { matches } = yield* readOne(lessons, id);
  const rules = matches.flatMap(({ mystery }) => (mystery ? describeRule(mystery) : []));
  const [first, ...later] = new Map(rules.map((rule) => [JSON.stringify(rule), rule])).values();
  if (!first) return message('lessons.mysteryUnplayed');
  return later.length === 0 ? first : sentences(message('lessons.mysteryChanged'), first, ...later);
}

/** What an erasure can't reach from here. */
function elsewhere(lessons: Lessons, rounds: number): Message[] {
  const { status } = lessons.classFolder;
  if (!status) return [];
  const offered =
    rounds > 0 ? message('erase.elsewhere', { rounds }) : message('erase.maybeElsewhere');
  return status.problem ? [offered, message('erase.folderLater')] : [offered];
}

function* carryOut(lessons: Lessons): Job<Message[]> {
  const warnings = yield* scrubThisComputer(lessons.store, lessons.notes);
  lessons.refresh();
  lessons.classFolder.saved(lessons.store.folder);
  return warnings;
}

export function* deleteLesson(lessons: Lessons, id: string): Job<Message> {
  const { runs } = yield* readOne(lessons, id);
  recordErasure(lessons.notes, { lesson: id });
  const warnings = (yield* carryOut(lessons)).filter(({ id }) => id === 'cannotWrite');
  const pooled = countRounds(runs.filter(({ origin }) => origin === 'pooled'));
  return sentences(message('lessons.deleted'), ...elsewhere(lessons, pooled), ...warnings);
}

/** By id, or by a name that only one pupil has. With no lesson, from all of them. */
export function* erasePupil(
  lessons: Lessons,
  who: { name: string; id?: string },
  lesson?: string,
): Job<Message> {
  const { notes, store } = lessons;
  const reading = yield* lessons.read(lesson === undefined ? undefined : [lesson]);
  const named = pupilsIn(reading, lessons).filter(
    ({ name, rounds }) => fold(name) === fold(who.name) && (rounds > 0 || !lesson),
  );
  if (!who.id && named.length > 1) throw new UserError(message('erase.which', { name: who.name }));

  const register = new PupilDirectory(notes);
  const id = register.resolve(who.id ?? named[0]?.id ?? typedPupilId(who.name));
  for (const alias of register.aliasesOf(id))
    recordErasure(notes, notes.erasures.termsFor(alias, lesson));
  const theirs = reading.runs.filter((_, index) => {
    const { pupil, friend } = reading.matches[index] ?? {};
    return pupil?.id === id || friend?.id === id;
  });
  const warnings = yield* carryOut(lessons);
  return sentences(
    message('lessons.erased', { rounds: countRounds(theirs) }),
    ...elsewhere(lessons, countRounds(theirs.filter(({ origin }) => origin === 'pooled'))),
    ...(warnings.length > 0 ? [message('erase.notChecked'), ...warnings] : []),
    ...(yield* tracesOf(who.name, store, lesson)),
  );
}

/** Answers an erasure that was made on another computer. */
export function* settleErasure(lessons: Lessons, id: string, accept: boolean): Job<Message> {
  const erasure = lessons.notes.erasures.all.find(({ note }) => note.id === id);
  if (!erasure) throw new UserError(message('request.refused'));
  if (!accept) {
    lessons.notes.put('kept', id, {});
    return message('erase.kept');
  }
  lessons.notes.keep(erasure.note);
  return sentences(message('erase.doneHere'), ...(yield* carryOut(lessons)));
}

/** With nothing to merge into, it parts whatever was merged into that pupil. */
export function mergePupil({ notes }: Lessons, id: string, into?: string): void {
  const register = new PupilDirectory(notes);
  if (into === undefined)
    notes.discard((note) => note.kind === 'merge' && register.resolve(note.id) === id);
  else if (register.resolve(into) !== register.resolve(id))
    notes.put('merge', register.resolve(id), { into });
}
