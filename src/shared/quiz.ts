// The three questions that end each ready-made lesson. Every wrong choice is a common misconception.
import type { Shape } from './domain';
import { type Message, message } from './i18n';

export const QUIZ_CHOICES = ['a', 'b', 'c'] as const;
export type QuizChoice = (typeof QUIZ_CHOICES)[number];

interface QuizQuestion {
  right: QuizChoice;
  /** The hands that are drawn with the question, and with each choice. */
  pictures?: Partial<Record<'question' | QuizChoice, readonly Shape[]>>;
}

/** The words of each are the messages `quiz.ID.*`. Stored answers refer to an id and a letter. */
const QUESTIONS = {
  due: {
    right: 'c',
    pictures: {
      question: ['rock', 'rock', 'rock', 'rock', 'rock'],
      a: ['paper'],
      b: ['rock'],
      c: ['rock', 'paper', 'scissors'],
    },
  },
  skill: { right: 'b' },
  settle: { right: 'a' },

  even: { right: 'b' },
  few: { right: 'c', pictures: { question: ['rock', 'scissors', 'rock'] } },
  disprove: { right: 'a', pictures: { a: ['paper'], b: ['paper', 'paper', 'paper'] } },

  runs: {
    right: 'c',
    pictures: { a: ['rock', 'rock', 'rock'], b: ['paper', 'rock', 'scissors'] },
  },
  reader: { right: 'a' },
  dice: { right: 'b' },

  order: { right: 'a', pictures: { a: ['rock'], b: ['paper'], c: ['rock', 'paper'] } },
  copy: { right: 'b', pictures: { a: ['rock'], b: ['paper'], c: ['scissors'] } },
  unbeatable: { right: 'c' },

  once: { right: 'b' },
  loop: { right: 'a' },
  banana: { right: 'c' },

  pays: { right: 'b' },
  mean: { right: 'a' },
  mix: { right: 'c', pictures: { a: ['rock'], b: ['scissors'], c: ['paper'] } },
} as const satisfies Record<string, QuizQuestion>;

export type QuestionId = keyof typeof QUESTIONS;
export const QUESTION_IDS = Object.keys(QUESTIONS) as QuestionId[];

export const questionById = (id: QuestionId): QuizQuestion => QUESTIONS[id];

export const choiceText = (id: QuestionId, choice: QuizChoice): Message =>
  message(`quiz.${id}.choices`, { choice });

export type QuizAnswers = Partial<Record<QuestionId, QuizChoice>>;

export function countRight(answers: QuizAnswers): number {
  return QUESTION_IDS.filter((id) => answers[id] === QUESTIONS[id].right).length;
}

/** How many pupils made each choice. */
export interface QuestionTally {
  question: QuestionId;
  counts: Record<QuizChoice, number>;
}

/** The question that the player is to answer next, and its place from 1. */
export interface NextQuestion {
  id: QuestionId;
  number: number;
  of: number;
}
