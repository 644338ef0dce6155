import * as v from 'valibot';
import type { Message } from '../i18n';
import { KNOCKOUT_LIMITS } from '../knockout';
import type { ReadyMadeId } from '../ready-made-lessons';
import { between } from '../schemas';
import { command, query, text, typed } from './call';

/** A pause ends by itself after so long, in case nobody is there to end it. */
export const PAUSE_MINUTES = 10;

/** With no `of`, the activity has no end. */
export interface PupilProgress {
  done: number;
  of?: number;
}

export interface RegisterTile {
  id: string;
  /** Empty where names are not stored. */
  name: string;
  progress: PupilProgress;
  /** Where they are sitting, or else where they played. */
  computer?: string;
  seated: boolean;
  /** They are still in a match of the lesson before. */
  finishing: boolean;
}

export interface StrayComputer {
  name: string;
  why: 'finishing' | 'otherLesson' | 'notSynced' | 'notPaused' | 'gone';
}

/** The current lesson, as its teacher sees it. */
export interface Register {
  /** Missing until one is started. */
  lesson?: { id: string; name: string | Message; className?: string; readyMade?: ReadyMadeId };
  pupils: RegisterTile[];
  /** Those that are not simply in this lesson. */
  strays: StrayComputer[];
  /** So many run a release that can't follow or pause. */
  outdated: number;
  /** Set while the room is paused. */
  pausedMinutes?: number;
  /** Typed names that other pupils can't see yet. */
  waitingNames: { id: string; name: string }[];
  hasKnockout: boolean;
}

const { fewest, most, wins } = KNOCKOUT_LIMITS;
const entrants = v.strictObject({
  names: v.pipe(v.array(text), v.minLength(fewest), v.maxLength(most)),
  winsNeeded: between(1, wins),
});

export const ROOM_CALLS = {
  register: query({ reply: typed<Register>(), teacher: true }),
  pauseEveryone: command({ teacher: true }),
  resumeEveryone: command({ teacher: true }),
  /** Ends the pause on this computer alone. */
  liftPause: command({ request: v.strictObject({ pin: text }), changesScreen: true }),
  /** Moves those who are still in a match into the current lesson. */
  bringEveryone: command({ reply: typed<Message>(), teacher: true }),
  allowNames: command({
    request: v.strictObject({ pupils: v.array(text) }),
    reply: typed<Message>(),
    teacher: true,
  }),
  projectLesson: command({ teacher: true }),
  /** Without entrants, it goes on with the knockout that is under way. */
  openKnockout: command({
    request: v.strictObject({ entrants: v.optional(entrants) }),
    teacher: true,
    changesScreen: true,
  }),
};
