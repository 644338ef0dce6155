import type { Outcome, Shape } from '../../../shared/domain';
import type { Condition } from '../../../shared/robots';

/** All that a robot knows as a round begins. In round 1 it remembers nothing. */
export interface Situation {
  round: number;
  myLast: Shape | undefined;
  theirLast: Shape | undefined;
  lastOutcome: Outcome | undefined;
  theirFavourite: Shape | undefined;
  theirStreak: number;
}

export const FIRST_ROUND: Situation = {
  round: 1,
  myLast: undefined,
  theirLast: undefined,
  lastOutcome: undefined,
  theirFavourite: undefined,
  theirStreak: 0,
};

export type Predicate = (now: Situation) => boolean;

export function predicateOf(condition: Condition = {}): Predicate {
  const { lastOutcome, myLast, theirLast, theirStreak, round, every } = condition;
  return (now) =>
    (myLast === undefined || myLast === now.myLast) &&
    (theirLast === undefined || theirLast === now.theirLast) &&
    (lastOutcome === undefined || lastOutcome === now.lastOutcome) &&
    (theirStreak === undefined || theirStreak <= now.theirStreak) &&
    (round === undefined || round === now.round) &&
    (every === undefined || now.round % every === 0);
}
