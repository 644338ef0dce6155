import * as v from 'valibot';
import type { MysteryKind } from '../domain';
import type { Message } from '../i18n';
import type { PlayerPicture } from '../pictures';
import type { QuestionId, QuizAnswers } from '../quiz';
import { command, query, text, typed } from './call';

/** What one pupil showed in one lesson. Wins and losses are luck, and are no part of it. */
export interface Mark {
  answers: QuizAnswers;
  /** `isRight` is missing while the rule is a secret. */
  guess?: { kind: MysteryKind; isRight?: boolean };
  stars: number;
  bugs: number;
  wrongTries: number;
}

export type MarkField = 'guess' | 'stars' | 'bugs' | 'wrongTries';

export interface MarkedLesson {
  id: string;
  label?: string;
  day?: string;
  questions: readonly QuestionId[];
  /** Those that the lesson is about, or that any pupil has. */
  fields: MarkField[];
}

export interface MarkRow {
  id: string;
  /** Empty where names are not stored. */
  name: string;
  picture?: PlayerPicture;
  isListed: boolean;
  /** By lesson. A pupil has none in a lesson in which they took no part. */
  marks: Partial<Record<string, Mark>>;
}

export interface MarkSheet {
  /** Oldest first. */
  lessons: MarkedLesson[];
  /** The class list, and then whoever else took part. */
  rows: MarkRow[];
}

const byId = v.strictObject({ id: text });

export const MARK_CALLS = {
  /** Opens the current lesson's questions to those who have not finished its activity. */
  askQuestions: command({ reply: typed<Message>(), teacher: true, changesRoom: true }),
  lessonMarks: query({ request: byId, reply: typed<MarkSheet>(), teacher: true }),
  classMarks: query({ request: byId, reply: typed<MarkSheet>(), teacher: true, changesRoom: true }),
  exportMarks: command({
    request: byId,
    reply: typed<Message>(),
    teacher: true,
    changesRoom: true,
  }),
};
