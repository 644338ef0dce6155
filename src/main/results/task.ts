// A lesson's whole task: its activity, the guess at a mystery, and the three questions.
import { BUGS } from '../../shared/bug-hunt';
import type { PupilProgress } from '../../shared/contract/room';
import type { NextQuestion, QuizAnswers } from '../../shared/quiz';
import { type Measure, quizOf, readyMadeLesson } from '../../shared/ready-made-lessons';
import { RUNGS } from '../../shared/robots';
import { countRounds, isFinished, type Matches, playedBy } from '../analysis/matches';
import { bugsCaughtBy } from '../bugs/bug-hunts';
import { answersIn } from '../lessons/answers';
import { guessesIn } from '../lessons/guesses';
import { type Facts, keepsMystery, type Lesson } from '../lessons/library';
import { matchRecordsOf } from '../lessons/matches';
import type { CurrentPlayer } from '../players/current-player';
import type { Records } from '../pupils/directory';
import { RobotStore } from '../robots/store';

interface Work {
  records: Records;
  facts: Facts;
  pupil: string;
  theirs: Matches;
}

/** In a match lesson, a pupil's finished match or else their latest. In any other, all their rounds. */
function roundsPlayed({ facts: { game, opponent, rounds }, theirs }: Work): PupilProgress {
  if (game !== 'match') return { done: countRounds(theirs) };
  const matches = theirs.filter(
    (match) =>
      match.game === game && !match.firstTo && match.opponent === (opponent ?? match.opponent),
  );
  const match = matches.find((each) => isFinished(each, rounds)) ?? matches.at(-1);
  return { done: match?.rounds.length ?? 0, of: match?.matchRounds ?? rounds };
}

/** The robot lesson's steps: beat the first three robots, and build one. */
function robotSteps({ records, pupil }: Work): PupilProgress {
  const robots = new RobotStore(records);
  const wins = robots.winsOf(pupil);
  const steps = [
    ...RUNGS.slice(0, 3).map((id) => wins.some(({ rung }) => rung === id)),
    robots.countOf(pupil) > 0,
  ];
  return { done: steps.filter(Boolean).length, of: steps.length };
}

function bugsCaught({ records, pupil }: Work): PupilProgress {
  return { done: bugsCaughtBy(records, pupil).length, of: BUGS.length };
}

const MEASURES: Record<Measure, (work: Work) => PupilProgress> = {
  rounds: roundsPlayed,
  robotSteps,
  bugs: bugsCaught,
};

function firstUnanswered(
  { readyMade }: Facts,
  answers: QuizAnswers = {},
): NextQuestion | undefined {
  const quiz = quizOf(readyMade);
  const id = quiz.find((question) => !answers[question]);
  return id && { id, number: quiz.indexOf(id) + 1, of: quiz.length };
}

/** Reads a lesson once, and gives a way to ask how far any pupil is. */
export function progressIn(
  records: Records,
  { id, facts }: Lesson,
  matches: Matches,
): (pupil: string, player?: string) => PupilProgress {
  const measure = MEASURES[readyMadeLesson(facts.readyMade)?.measure ?? 'rounds'];
  const guesses = guessesIn(records, id);
  const answers = answersIn(records, id);
  // Somebody who gave no name has their rounds under one id, and the rest under another.
  return (pupil, player = pupil) => {
    const activity = measure({ records, facts, pupil, theirs: playedBy(player, matches) });
    if (keepsMystery(facts) && !guesses.has(pupil)) return { ...activity, todo: 'guess' };
    return { ...activity, todo: firstUnanswered(facts, answers.get(pupil)) && 'questions' };
  };
}

/** The questions open once the rest of the task is done, or the teacher asks them. */
export function nextQuestion(
  records: Records,
  lesson: Lesson,
  player: CurrentPlayer,
): NextQuestion | undefined {
  const { id, facts } = lesson;
  const { directory } = records.pupils;
  const pupil = directory.resolve(player.ownerId);
  const next = firstUnanswered(facts, answersIn(records, id).get(pupil));
  if (!next || facts.questionsAsked) return next;
  const playedAs = directory.resolve(player.pupilId);
  const progressOf = progressIn(records, lesson, matchRecordsOf(records, id, playedAs));
  const { done, of = Infinity, todo } = progressOf(pupil, playedAs);
  return done >= of && todo === 'questions' ? next : undefined;
}
