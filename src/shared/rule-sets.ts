import {
  ALL_SHAPES,
  type AnyShape,
  type Outcome,
  type RoundOpponent,
  type RuleSetId,
  SHAPES,
} from './domain';

export interface RuleSet {
  /** In the order of their keys. */
  shapes: readonly AnyShape[];
  /** In a circle each shape beats the next, and the last beats the first. */
  circles: readonly (readonly AnyShape[])[];
  /** The points for a win with a shape, where that is not 1. With this, points decide a match. */
  prizes?: Partial<Record<AnyShape, number>>;
}

const STANDARD: RuleSet = { shapes: SHAPES, circles: [['rock', 'scissors', 'paper']] };

const RULE_SETS: Record<RuleSetId, RuleSet> = {
  standard: STANDARD,
  // By Sam Kass and Karen Bryla.
  'lizard-spock': {
    shapes: ALL_SHAPES,
    circles: [
      ['rock', 'scissors', 'lizard', 'paper', 'spock'],
      ['rock', 'lizard', 'spock', 'scissors', 'paper'],
    ],
  },
  points: { ...STANDARD, prizes: { rock: 2 } },
};

/** Wherever a match or a round names no rules, they are the standard ones. */
export const ruleSet = (id: RuleSetId = 'standard'): RuleSet => RULE_SETS[id];

export const prizeFor = (shape: AnyShape, rules?: RuleSetId): number =>
  ruleSet(rules).prizes?.[shape] ?? 1;

/** Under any rules each shape beats half of the others, so wins and losses are equally likely. */
export function chancesIn(rules?: RuleSetId): Record<Outcome | 'shape', number> {
  const shape = 1 / ruleSet(rules).shapes.length;
  const win = ruleSet(rules).circles.length * shape;
  return { shape, win, draw: shape, loss: win };
}

/** Every other opponent knows three shapes and one win a round. */
export const playsOtherRules = (opponent: RoundOpponent): boolean =>
  opponent === 'fair' || opponent === 'friend';

/** Each shape of a circle, with the one that it beats. */
export function winsIn(circle: readonly AnyShape[]): [winner: AnyShape, loser: AnyShape][] {
  return circle.map((shape, place) => [shape, circle[(place + 1) % circle.length] ?? shape]);
}
