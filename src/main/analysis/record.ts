import type { AnyHands, GameId, MysteryRule, RoundOpponent, RuleSetId } from '../../shared/domain';

export interface Pupil {
  /** The same for every round that counts as this pupil's. */
  id: string;
  /** Empty when names were not stored. */
  name: string;
}

/** The stored rounds of one match, each counted once. */
export interface MatchRecord {
  id: string;
  lesson: string;
  /** The date at the computer where it was played, as 2026-03-03. */
  day: string;
  /** When it began, in ISO 8601. Good only for ordering, as clocks are wrong. */
  time: string;
  pupil: Pupil;
  friend?: Pupil;
  game: GameId;
  opponent: RoundOpponent;
  /** Missing for the standard ones. */
  rules?: RuleSetId;
  seeded: boolean;
  /** Version 1 did not keep it. */
  seed?: number;
  /** The same for all matches of one launch. Version 1 did not keep it. */
  launchId?: string;
  mystery?: MysteryRule;
  /** The rounds that it was to have. Earlier releases did not keep it. */
  matchRounds?: number;
  /** Set if it went on until one side had so many wins, and so had no fixed length. */
  firstTo?: number;
  rounds: readonly AnyHands[];
  /** False where rounds may be missing between these, or belong to several matches (version 1). */
  whole: boolean;
}
