import * as v from 'valibot';
import type { Message } from '../i18n';
import { KNOCKOUT_LIMITS } from '../knockout';
import type { ReadyMadeId } from '../ready-made-lessons';
import { between } from '../schemas';
import { command, query, text, typed } from './call';

/** A pause ends by itself after so long, in case nobody is there to end it. */
export const PAUSE_MINUTES = 10;

export interface RoomStatus {
  /** `needsKey`: a class folder is set, but its key is missing or has been replaced. */
  role: 'none' | 'needsKey' | 'teacher' | 'pupil';
  path?: string;
  computers: number;
  /** Some of this computer's rounds are not in the folder yet. */
  behind: boolean;
  problem?: Message;
  /** The first few files there that are skipped, and how many more. */
  skipped: Message[];
}

export interface ChosenFolder {
  path: string;
  /** Nothing has changed. It takes that room's teacher code, or another folder. */
  hasOtherRoom: boolean;
}

/** With no `of`, the activity has no end. */
export interface PupilProgress {
  done: number;
  of?: number;
  /** What is left of the lesson's task besides the activity. */
  todo?: 'guess' | 'questions';
}

export const isDone = ({ done, of = Infinity, todo }: PupilProgress): boolean =>
  done >= of && !todo;

export interface RegisterTile {
  id: string;
  /** Empty where names are not stored. */
  name: string;
  progress: PupilProgress;
  group?: Message;
  /** Where they are sitting, or else where they played. */
  computer?: string;
  seated: boolean;
  /** They are still in a match of the lesson before. */
  finishing: boolean;
}

export interface StrayComputer {
  name: string;
  why: 'finishing' | 'otherLesson' | 'notSynced' | 'notSaving' | 'notPaused' | 'gone';
}

/** The current lesson, as its teacher sees it. */
export interface Register {
  /** Missing until one is started. */
  lesson?: { id: string; name: string | Message; className?: string; readyMade?: ReadyMadeId };
  pupils: RegisterTile[];
  /** Those that are not simply in this lesson. */
  strays: StrayComputer[];
  /** Set while the room is paused. */
  pausedMinutes?: number;
  /** Typed names that other pupils can't see yet. */
  waitingNames: { id: string; name: string }[];
  hasKnockout: boolean;
  canAskQuestions: boolean;
}

const { fewest, most, wins } = KNOCKOUT_LIMITS;
const entrants = v.strictObject({
  names: v.pipe(v.array(text), v.minLength(fewest), v.maxLength(most)),
  winsNeeded: between(1, wins),
});

export const ROOM_CALLS = {
  roomStatus: query({ reply: typed<RoomStatus>(), teacher: true }),
  /**
   * Sets up a room in a folder that has none, or reopens one whose code this computer remembers.
   * On a pupil's computer it only changes the path.
   */
  chooseClassFolder: command({ reply: typed<ChosenFolder>(), teacher: true }),
  /** The same, for the folder that is already set. */
  setUpRoom: command({ reply: typed<ChosenFolder>(), teacher: true }),
  /** Joins the folder just chosen, or else the current room, as a teacher. */
  useTeacherCode: command({
    request: v.strictObject({
      code: text,
      /** Without it, the code holds for one visit to a pupil's computer. */
      remember: v.boolean(),
    }),
    teacher: true,
  }),
  /** Six groups of four characters. Nothing where there is no room. */
  teacherCode: query({ reply: typed<string | undefined>(), teacher: true, changesRoom: true }),
  makeNewCode: command({ reply: typed<Message>(), teacher: true, changesRoom: true }),

  register: query({ reply: typed<Register>(), teacher: true, changesRoom: true }),
  pauseEveryone: command({ teacher: true, changesRoom: true }),
  resumeEveryone: command({ teacher: true, changesRoom: true }),
  /** Ends the pause on this computer alone. */
  liftPause: command({ request: v.strictObject({ pin: text }), changesScreen: true }),
  /** Moves those who are still in a match into the current lesson. */
  bringEveryone: command({ reply: typed<Message>(), teacher: true, changesRoom: true }),
  allowNames: command({
    request: v.strictObject({ pupils: v.array(text) }),
    reply: typed<Message>(),
    teacher: true,
    changesRoom: true,
  }),
  /** Without entrants, it goes on with the knockout that is under way. */
  openKnockout: command({
    request: v.strictObject({ entrants: v.optional(entrants) }),
    teacher: true,
    changesScreen: true,
  }),
};
