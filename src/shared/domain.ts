export const SHAPES = ['rock', 'paper', 'scissors'] as const;
export type Shape = (typeof SHAPES)[number];

/** With the two that only a match of Lizard-Spock has. */
export const ALL_SHAPES = [...SHAPES, 'lizard', 'spock'] as const;
export type AnyShape = (typeof ALL_SHAPES)[number];

export const RULE_SET_IDS = ['standard', 'lizard-spock', 'points'] as const;
export type RuleSetId = (typeof RULE_SET_IDS)[number];

/** Always from the player's side. */
export const OUTCOMES = ['win', 'draw', 'loss'] as const;
export type Outcome = (typeof OUTCOMES)[number];
export type Score = Record<Outcome, number>;

export const GAMES = ['classic', 'numbers', 'luck', 'integer', 'match'] as const;
export type GameId = (typeof GAMES)[number];

export const OPPONENTS = ['fair', 'mind-reader', 'mystery', 'friend'] as const;
export type OpponentId = (typeof OPPONENTS)[number];

/** A robot is met through the ladder or the workshop, not chosen as a match's opponent. */
export const ROUND_OPPONENTS = [...OPPONENTS, 'robot'] as const;
export type RoundOpponent = (typeof ROUND_OPPONENTS)[number];

/** What a teacher can offer besides the games. */
export const EXTRAS = ['ladder', 'build', 'league', 'knockout', 'code'] as const;
export type Extra = (typeof EXTRAS)[number];

export const MYSTERY_KINDS = ['never-paper', 'favourite', 'copy', 'cycle', 'fair'] as const;
export type MysteryKind = (typeof MYSTERY_KINDS)[number];

export interface MysteryRule {
  kind: MysteryKind;
  /** Matters only to the kind `favourite`. */
  favourite: Shape;
}

export const SIDES = ['player', 'opponent'] as const;
export type Side = (typeof SIDES)[number];

/** The two shapes of one round. */
export type Hands = Record<Side, Shape>;
export type AnyHands = Record<Side, AnyShape>;

export const LIMITS = {
  name: 40,
  answer: 10_000,
  /** In UTF-16 units: enough for any answer within the limit, and to tell one past it. */
  sent: 20_001,
  matchRounds: 1_000,
  firstTo: 100,
  lessonLabel: 80,
  instructions: 160,
  classSize: 200,
  classListBytes: 200_000,
  idleSeconds: 3_600,
} as const;
