import type { MysteryRule, RoundOpponent, RuleSetId } from '../../shared/domain';
import type { RungId } from '../../shared/robots';
import type { HandColour } from '../../shared/settings';
import type { Round, Seal } from '../../shared/view';

/** Somebody at the keyboard. */
export interface Person {
  name: string;
  /** Their id, if they are on the class list. */
  pupil?: string;
  handColour?: HandColour;
  costume?: RungId | null;
}

/** A revealed round, and who was on the other side. */
export interface PlayedRound extends Round {
  against: RoundOpponent;
  friend?: Person;
  mystery?: MysteryRule;
  /** The length of its match, if that is fixed. */
  matchRounds?: number;
  /** The wins that end its match, if that has no fixed length. */
  firstTo?: number;
  /** Missing for the standard ones. */
  rules?: RuleSetId;
  /** Set in a match on the ladder. */
  rung?: RungId;
  seal?: Seal;
}
