import type { GameId, MysteryKind, OpponentId } from '../domain';
import type { Message } from '../i18n';
import type { ReadyMadeId } from '../ready-made-lessons';
import type { Sheet } from '../settings';
import type { Place } from '../view';
import { command, query } from './call';

/** What is left out stays as each computer's settings have it. With no rule, one is drawn. */
export interface LessonPlan {
  label: string;
  /** It sets the activity, the opponent, the rounds and the menu. */
  readyMade?: ReadyMadeId;
  classId?: string;
  /** Where pupils begin, if not in a game. */
  place?: Place;
  game?: GameId;
  opponent?: OpponentId;
  rounds?: number;
  mystery?: MysteryKind;
  oneMatch?: boolean;
  listedOnly?: boolean;
}

export interface LessonSummary {
  id: string;
  day: string;
  /** Missing until the teacher gives one. */
  label?: string;
  className?: string;
  rounds: number;
  current: boolean;
  /** Why some of it could not be read. */
  problem?: Message;
}

export interface LessonsOverview {
  /** Latest first. */
  lessons: LessonSummary[];
  hasOlder: boolean;
}

export interface FolderStatus {
  path: string;
  computers: number;
  /** Some of this computer's rounds are not in the folder yet. */
  behind: boolean;
  problem?: Message;
  /** The first few files there that are passed over, and how many more. */
  skipped: Message[];
  /** The name of another computer on which a lesson was started too. */
  otherRoom?: string;
}

/** A message in reply is for the teacher to read. */
export const LESSON_CALLS = {
  /** So many of the latest, or with no count all. */
  lessons: query<{ count?: number }, LessonsOverview>({ teacher: true }),
  startLesson: command<LessonPlan, Message>({ teacher: true }),
  renameLesson: command<{ id: string; label: string }, Message>({ teacher: true }),
  deleteLesson: command<{ id: string }, Message>({ teacher: true }),
  revealMystery: command<{ id: string }, Message>({ teacher: true }),
  redrawMystery: command<undefined, Message>({ teacher: true }),
  /** Without an id, every lesson. */
  exportCsv: command<{ id?: string; sheet?: Sheet }, Message>({ teacher: true }),
  copyToDrive: command<undefined, Message>({ teacher: true }),
  importLessons: command<undefined, Message>({ teacher: true }),
  chooseClassFolder: command({ teacher: true }),
  folderStatus: query<undefined, FolderStatus | undefined>({ teacher: true }),
  /** The two answers to `otherRoom`. */
  separateRoom: command<undefined, Message>({ teacher: true }),
  keepRoomsTogether: command({ teacher: true }),
};
