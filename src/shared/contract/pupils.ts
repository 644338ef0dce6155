import type { GameId, RoundOpponent, Score } from '../domain';
import type { Message } from '../i18n';
import type { KnownPlayer } from '../known-player';
import { command, query } from './call';

export interface PupilSummary {
  id: string;
  name: string;
  className?: string;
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
  side: { match: string; playedAs: string };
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

/** An erasure made on another computer, and what this one holds of it. */
export interface PendingErasure {
  id: string;
  /** Set if it is of a whole lesson. */
  lesson?: string;
  /** The pupil's, if this computer knows it. */
  name?: string;
  rounds: number;
  robots: number;
  stars: number;
  listed: boolean;
}

export const PUPIL_CALLS = {
  /** Listed pupils whose names begin so, for the welcome. */
  suggestPupils: query<{ text: string }, KnownPlayer[]>(),

  pupils: query<undefined, PupilSummary[]>({ teacher: true }),
  /** With nobody to merge into, it parts whoever was merged into that pupil. */
  mergePupil: command<{ id: string; into?: Pick<PupilSummary, 'id' | 'name'> }, Message>({
    teacher: true,
  }),
  pupilMatches: query<{ id: string }, PupilMatch[]>({ teacher: true }),
  /** To another pupil, with null out of all results, and with nothing back to where it was. */
  moveMatch: command<{ side: PupilMatch['side']; to?: Pick<PupilSummary, 'id' | 'name'> | null }>({
    teacher: true,
  }),
  erasePupil: command<{ name: string; id?: string; everywhere: boolean }, Message>({
    teacher: true,
  }),
  pendingErasures: query<undefined, PendingErasure[]>({ teacher: true }),
  settleErasure: command<{ id: string; accept: boolean }, Message>({ teacher: true }),
};
