import type { GameId, MysteryKind, OpponentId } from '../domain';
import type { Message } from '../i18n';
import type { Sheet } from '../settings';
import { command, query } from './call';

/** What is left out stays as each computer's settings have it. With no rule, one is drawn. */
export interface LessonPlan {
  label: string;
  classId?: string;
  game?: GameId;
  opponent?: OpponentId;
  rounds?: number;
  mystery?: MysteryKind;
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

/** An erasure made on another computer. With no name, it is of a whole lesson. */
export interface PendingErasure {
  id: string;
  rounds: number;
  name?: string;
  lesson?: string;
}

export interface LessonsOverview {
  /** Latest first. */
  lessons: LessonSummary[];
  pending: PendingErasure[];
}

export interface PupilSummary {
  id: string;
  name: string;
  className?: string;
  rounds: number;
  /** Another name has been merged into this one. */
  merged: boolean;
}

export interface FolderStatus {
  path: string;
  computers: number;
  /** Some of this computer's rounds are not in the folder yet. */
  behind: boolean;
  problem?: Message;
}

/** A message in reply is for the teacher to read. */
export const LESSON_CALLS = {
  lessons: query<undefined, LessonsOverview>({ teacher: true }),
  startLesson: command<LessonPlan, Message>({ teacher: true }),
  renameLesson: command<{ id: string; label: string }, Message>({ teacher: true }),
  deleteLesson: command<{ id: string }, Message>({ teacher: true }),
  revealMystery: command<{ id: string }, Message>({ teacher: true }),
  redrawMystery: command<undefined, Message>({ teacher: true }),
  /** Without an id, every lesson. */
  exportCsv: command<{ id?: string; sheet?: Sheet }, Message>({ teacher: true }),
  copyToStick: command<undefined, Message>({ teacher: true }),
  importLessons: command<undefined, Message>({ teacher: true }),
  chooseClassFolder: command({ teacher: true }),
  folderStatus: query<undefined, FolderStatus | undefined>({ teacher: true }),

  pupils: query<undefined, PupilSummary[]>({ teacher: true }),
  erasePupil: command<{ name: string; id?: string; everywhere: boolean }, Message>({
    teacher: true,
  }),
  settleErasure: command<{ id: string; accept: boolean }, Message>({ teacher: true }),
  mergePupil: command<{ id: string; into?: string }>({ teacher: true }),
};
