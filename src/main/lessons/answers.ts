// Pupils' answers to a lesson's three questions.
import {
  type QuestionId,
  type QuestionTally,
  type QuizAnswers,
  type QuizChoice,
} from '../../shared/quiz';
import { quizOf } from '../../shared/ready-made-lessons';
import { freshId } from '../platform/entropy';
import type { Records } from '../pupils/directory';
import type { Store } from '../store/store';
import type { Lesson } from './library';
import { workIn } from './work';

export function saveAnswer(
  store: Store,
  lesson: string,
  pupil: string,
  value: { question: QuestionId; choice: QuizChoice },
): void {
  store.write({ kind: 'answer', id: freshId(), pupil, lesson, value });
}

/** By pupil. Of two answers to a question, from two computers or under two names, the first counts. */
export function answersIn(records: Records, lesson: string): Map<string, QuizAnswers> {
  const answers = new Map<string, QuizAnswers>();
  for (const { owner, value } of workIn(records, 'answer', lesson))
    answers.set(owner, { [value.question]: value.choice, ...answers.get(owner) });
  return answers;
}

export function tallyAnswers(records: Records, { id, facts }: Lesson): QuestionTally[] {
  const answers = [...answersIn(records, id).values()];
  return quizOf(facts.readyMade).map((question) => {
    const count = (choice: QuizChoice): number =>
      answers.filter((theirs) => theirs[question] === choice).length;
    return { question, counts: { a: count('a'), b: count('b'), c: count('c') } };
  });
}
