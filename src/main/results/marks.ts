import type {
  Mark,
  MarkedLesson,
  MarkField,
  MarkRow,
  MarkSheet,
} from '../../shared/contract/marks';
import { quizOf, readyMadeLesson } from '../../shared/ready-made-lessons';
import { answersIn } from '../lessons/answers';
import { guessesIn } from '../lessons/guesses';
import {
  dayOfLesson,
  keepsMystery,
  type Lesson,
  lessonById,
  lessonsOfClass,
} from '../lessons/library';
import { counts, matchesIn, matchRecordsOf, partsOf } from '../lessons/matches';
import { workIn } from '../lessons/work';
import type { YieldPoint } from '../platform/job';
import { picturesInClass } from '../pupils/pictures';
import type { ResultsContext } from './context';
import { inNameOrder } from './selection';

type Context = Pick<ResultsContext, 'store' | 'pupils' | 'current' | 'preferences'>;

function markedGuesses(context: Context, { id, facts }: Lesson): Map<string, Mark['guess']> {
  const guesses = guessesIn(context, id);
  // A tick would tell the teacher a secret rule, or the class if they can see this screen.
  const isSecret = keepsMystery(facts) && id === context.current.id;
  const matches = isSecret || guesses.size === 0 ? [] : matchRecordsOf(context, id);
  return new Map(
    [...guesses].map(([pupil, kind]) => {
      // A lesson of an earlier release may have had more than one rule.
      const met = matches.findLast((match) => match.pupil.id === pupil && match.mystery);
      const rule = met?.mystery ?? facts.mystery;
      return [pupil, { kind, isRight: isSecret ? undefined : kind === rule?.kind }];
    }),
  );
}

/** By pupil, for everybody who played, guessed, answered or tried anything. */
function marksIn(context: Context, lesson: Lesson): Map<string, Mark> {
  const parts = matchesIn(context, lesson.id).filter(counts).flatMap(partsOf);
  const answers = answersIn(context, lesson.id);
  const guesses = markedGuesses(context, lesson);
  const tries = Map.groupBy(workIn(context, 'tries', lesson.id), ({ owner }) => owner);

  function markOf(pupil: string): Mark {
    const theirs = (tries.get(pupil) ?? []).map(({ value }) => value);
    const reached = theirs.filter(({ isReached }) => isReached).map(({ goal }) => goal);
    // Two names that were merged may each have reached the same goal.
    const goals = [...new Map(reached.map((goal) => [JSON.stringify(goal), goal])).values()];
    return {
      answers: answers.get(pupil) ?? {},
      guess: guesses.get(pupil),
      stars: goals.filter((goal) => 'rung' in goal).length,
      bugs: goals.filter((goal) => 'bug' in goal).length,
      wrongTries: theirs.reduce((sum, { wrong }) => sum + wrong, 0),
    };
  }
  const players = parts.map(({ owner }) => owner.id);
  const everybody = new Set([...players, ...answers.keys(), ...guesses.keys(), ...tries.keys()]);
  return new Map([...everybody].map((pupil) => [pupil, markOf(pupil)]));
}

function columnOf({ store }: Context, { id, facts }: Lesson, marks: readonly Mark[]): MarkedLesson {
  // An earlier release didn't store in which lesson a star was won, and 0 would be untrue.
  const isCounted = marks.length === 0 || store.ofLesson('tries', id).length > 0;
  const measure = isCounted ? readyMadeLesson(facts.readyMade)?.measure : undefined;
  const isAbout: Record<MarkField, boolean> = {
    guess: facts.opponent === 'mystery',
    stars: measure === 'robotSteps',
    bugs: measure === 'bugs',
    wrongTries: measure === 'robotSteps' || measure === 'bugs',
  };
  const fields = (Object.keys(isAbout) as MarkField[]).filter(
    (field) => isAbout[field] || marks.some((mark) => mark[field]),
  );
  return {
    id,
    label: facts.label,
    day: dayOfLesson(id),
    questions: quizOf(facts.readyMade),
    fields,
  };
}

async function sheetOf(
  context: Context,
  classId: string | undefined,
  lessons: readonly Lesson[],
  yieldPoint: YieldPoint,
): Promise<MarkSheet> {
  const { directory } = context.pupils;
  const pictures = picturesInClass(context, classId ?? '');
  const rows = new Map<string, MarkRow>();
  for (const { id } of directory.classById(classId)?.pupils ?? []) {
    const pupil = directory.get(id);
    rows.set(pupil.id, { ...pupil, picture: pictures.get(id), isListed: true, marks: {} });
  }
  const columns: MarkedLesson[] = [];
  for (const lesson of lessons) {
    await yieldPoint(() => ({ done: columns.length / lessons.length }));
    const marks = marksIn(context, lesson);
    columns.push(columnOf(context, lesson, [...marks.values()]));
    for (const [id, mark] of marks) {
      const row = rows.get(id) ?? { ...directory.get(id), isListed: false, marks: {} };
      rows.set(id, { ...row, marks: { ...row.marks, [lesson.id]: mark } });
    }
  }
  const sorted = inNameOrder(context, [...rows.values()]);
  return { lessons: columns, rows: sorted.sort((a, b) => Number(b.isListed) - Number(a.isListed)) };
}

export function lessonMarks(
  context: Context,
  id: string,
  yieldPoint: YieldPoint,
): Promise<MarkSheet> {
  const lesson = lessonById(context, id);
  return sheetOf(context, lesson.facts.classId, [lesson], yieldPoint);
}

/** Work that was saved with no name can't be followed from lesson to lesson, so it has no row. */
export async function classMarks(
  context: Context,
  id: string,
  yieldPoint: YieldPoint,
): Promise<MarkSheet> {
  const { lessons, rows } = await sheetOf(context, id, lessonsOfClass(context, id), yieldPoint);
  return { lessons, rows: rows.filter(({ name }) => name !== '') };
}
