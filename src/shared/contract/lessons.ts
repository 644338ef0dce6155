import * as v from 'valibot';
import { GAMES, LIMITS, MYSTERY_KINDS, OPPONENTS, RULE_SET_IDS } from '../domain';
import type { Message } from '../i18n';
import { READY_MADE_IDS } from '../ready-made-lessons';
import { SETTING_SCHEMAS } from '../setting-schemas';
import { SHEETS } from '../settings';
import { PLACES } from '../view';
import { command, query, text, typed } from './call';

export interface LessonSummary {
  id: string;
  day: string;
  /** Missing until the teacher gives one. */
  label?: string;
  classId?: string;
  className?: string;
  rounds: number;
  current: boolean;
  /** A teacher started it, so it can be reopened. */
  wasStarted: boolean;
  /** The mystery opponent was set for it, or played in it. */
  hasMystery: boolean;
}

export interface LessonsOverview {
  /** Latest first. */
  lessons: LessonSummary[];
  hasOlder: boolean;
}

const label = v.pipe(v.string(), v.maxLength(LIMITS.lessonLabel));
const byId = v.strictObject({ id: text });

/** What is left out stays as each computer's settings have it. With no rule, one is drawn. */
const plan = v.strictObject({
  label,
  /** It sets the activity, the opponent, the rounds, the rules and the menu. */
  readyMade: v.optional(v.picklist(READY_MADE_IDS)),
  classId: v.optional(text),
  instructions: v.optional(v.pipe(v.string(), v.maxLength(LIMITS.instructions))),
  /** Where pupils begin, if not in a game. */
  place: v.optional(v.picklist(PLACES)),
  game: v.optional(v.picklist(GAMES)),
  opponent: v.optional(v.picklist(OPPONENTS)),
  rounds: v.optional(SETTING_SCHEMAS.matchRounds),
  rules: v.optional(v.picklist(RULE_SET_IDS)),
  mystery: v.optional(v.picklist(MYSTERY_KINDS)),
  oneMatch: v.optional(v.boolean()),
  listedOnly: v.optional(v.boolean()),
});
export type LessonPlan = v.InferOutput<typeof plan>;

const ownLesson = v.pick(plan, [
  'label',
  'instructions',
  'place',
  'game',
  'opponent',
  'rounds',
  'rules',
]);
/** A lesson that a teacher has made up, and can start again with any class. */
export type OwnLesson = v.InferOutput<typeof ownLesson>;
export type SavedLesson = OwnLesson & { id: string };

/** A message in reply is for the teacher to read. */
export const LESSON_CALLS = {
  /** So many of the latest, or with no count all. */
  lessons: query({
    request: v.strictObject({ count: v.optional(v.pipe(v.number(), v.minValue(1))) }),
    reply: typed<LessonsOverview>(),
    teacher: true,
    changesRoom: true,
  }),
  startLesson: command({
    request: plan,
    reply: typed<Message>(),
    teacher: true,
    changesRoom: true,
  }),
  endLesson: command({ teacher: true, changesRoom: true }),
  reopenLesson: command({
    request: byId,
    reply: typed<Message>(),
    teacher: true,
    changesRoom: true,
  }),
  savedLessons: query({ reply: typed<SavedLesson[]>(), teacher: true, changesRoom: true }),
  /** With an id it replaces that one. Gives its id. */
  saveOwnLesson: command({
    request: v.strictObject({ id: v.optional(text), lesson: ownLesson }),
    reply: typed<string>(),
    teacher: true,
    changesRoom: true,
  }),
  deleteSavedLesson: command({ request: byId, teacher: true, changesRoom: true }),
  renameLesson: command({
    request: v.strictObject({ id: text, label }),
    reply: typed<Message>(),
    teacher: true,
    changesRoom: true,
  }),
  deleteLesson: command({
    request: byId,
    reply: typed<Message>(),
    teacher: true,
    changesRoom: true,
  }),
  revealMystery: command({
    request: byId,
    reply: typed<Message>(),
    teacher: true,
    changesRoom: true,
  }),
  /** Without an id, every lesson. */
  exportCsv: command({
    request: v.strictObject({ id: v.optional(text), sheet: v.optional(v.picklist(SHEETS)) }),
    reply: typed<Message>(),
    teacher: true,
  }),
  saveBackup: command({ reply: typed<Message>(), teacher: true }),
  /** A backup or a lesson file, or all of those below a folder. */
  importLessons: command({
    request: v.strictObject({ from: v.picklist(['file', 'folder']) }),
    reply: typed<Message>(),
    teacher: true,
    changesRoom: true,
  }),
};
