import * as v from 'valibot';
import type { AnyHands, GameId, RoundOpponent, Score } from '../domain';
import type { Message } from '../i18n';
import type { KnownPlayer } from '../known-player';
import type { PlayerPicture } from '../pictures';
import type { Robot } from '../robots';
import { shortText, storedName } from '../schemas';
import { command, query, text, typed } from './call';

export interface PupilSummary {
  id: string;
  name: string;
  className?: string;
  picture?: PlayerPicture;
  rounds: number;
  robots: number;
  stars: number;
  /** They typed their name, and their id follows from it. */
  typed: boolean;
  /** Others have been merged into this one, under these names. */
  merged: boolean;
  otherNames: string[];
}

export interface PupilMatch {
  /** The id of this pupil's side of it. */
  side: string;
  lesson: { id: string; label?: string };
  time: string;
  game: GameId;
  opponent: RoundOpponent;
  score: Score;
  leftOut: boolean;
  /** Whose name it was played under, or who has it now, if that is another pupil. */
  movedFrom?: string;
  movedTo?: string;
}

/** A deletion that an earlier release heard of and nobody accepted. It waits for the teacher. */
export interface PendingDeletion {
  id: string;
  /** Set if it is of a whole lesson. */
  lesson?: string;
  /** The pupil's, if this computer knows it. */
  name?: string;
  rounds: number;
}

/** One thing that is kept about a pupil. */
export interface PupilFact {
  words: (string | Message)[];
  /** A match's, from the pupil's side. */
  rounds?: readonly AnyHands[];
  robot?: Robot;
}

/** Everything that is kept about a pupil. It names no other child. */
export interface PupilFile {
  name: string;
  facts: PupilFact[];
  /** Oldest first. */
  lessons: { id: string; label?: string; day?: string; className?: string; facts: PupilFact[] }[];
}

const id = shortText;
const pupil = v.strictObject({ id, name: storedName });

export const PUPIL_CALLS = {
  /** Listed pupils whose names begin so, for the welcome. */
  suggestPupils: query({ request: v.strictObject({ text }), reply: typed<KnownPlayer[]>() }),

  pupils: query({ reply: typed<PupilSummary[]>(), teacher: true, changesRoom: true }),
  /** With nobody to merge into, it parts whoever was merged into that pupil. */
  mergePupil: command({
    request: v.strictObject({ id, into: v.optional(pupil) }),
    reply: typed<Message>(),
    teacher: true,
    changesRoom: true,
  }),
  pupilFile: query({
    request: v.strictObject({ id }),
    reply: typed<PupilFile>(),
    teacher: true,
    changesRoom: true,
  }),
  pupilMatches: query({
    request: v.strictObject({ id }),
    reply: typed<PupilMatch[]>(),
    teacher: true,
    changesRoom: true,
  }),
  /** To another pupil, with null out of all results, and with nothing back to where it was. */
  moveMatch: command({
    request: v.strictObject({
      side: id,
      to: v.optional(v.nullable(pupil)),
    }),
    teacher: true,
    changesRoom: true,
  }),
  erasePupil: command({
    request: v.strictObject({
      name: v.pipe(text, v.regex(/\S/)),
      id: v.optional(id),
      everywhere: v.boolean(),
    }),
    reply: typed<Message>(),
    teacher: true,
    changesRoom: true,
  }),
  pendingDeletions: query({ reply: typed<PendingDeletion[]>(), teacher: true, changesRoom: true }),
  settleDeletion: command({
    request: v.strictObject({ id, accept: v.boolean() }),
    reply: typed<Message>(),
    teacher: true,
    changesRoom: true,
  }),
};
