import { type Shape, SHAPES } from '../../../shared/domain';
import type { Rule } from '../../../shared/robots';
import { outcomeOf } from '../rules';
import { FIRST_ROUND, predicateOf, type Situation } from './condition';
import { moveOf } from './robot';

/** A prime past the limit on counts: a multiple of N by it meets no needless `round` or `every`. */
const LATE_ROUND = 1_009;

const OTHERWISE: Rule = { play: { rock: 1, paper: 1, scissors: 1 } };

/** The situations in which the fewest other rules can take this one's turn. */
function bestChances({ if: condition = {} }: Rule, mine: readonly Shape[]): Situation[] {
  const { theirStreak = 1, every = 1, round = every * LATE_ROUND } = condition;
  if (theirStreak >= round) return [FIRST_ROUND];
  const later = mine.flatMap((myLast) =>
    SHAPES.flatMap((theirLast) => {
      const lastOutcome = outcomeOf({ player: myLast, opponent: theirLast });
      const known = { round, myLast, theirLast, lastOutcome, theirStreak };
      return SHAPES.map((theirFavourite) => ({ ...known, theirFavourite }));
    }),
  );
  return [FIRST_ROUND, ...later];
}

/** Every shape that the rule might play there: none if it does not apply. */
function shapesBy({ if: condition, play }: Rule, now: Situation): Shape[] {
  if (!predicateOf(condition)(now)) return [];
  if (typeof play === 'object' && !('beat' in play || 'loseTo' in play))
    return SHAPES.filter((shape) => play[shape]);
  const shape = moveOf(play)(now, () => 0);
  return shape ? [shape] : [];
}

/**
 * The places of the rules that no opponent can make a robot play by. The place after the last
 * rule stands for playing at random. `mine` grows to the shapes that the robot can come to play.
 */
export function unreachableIn(rules: readonly Rule[], mine: readonly Shape[] = []): number[] {
  const played = [...rules, OTHERWISE].map((rule, place) => {
    const earlier = rules.slice(0, place);
    return bestChances(rule, mine)
      .filter((now) => earlier.every((other) => shapesBy(other, now).length === 0))
      .flatMap((now) => shapesBy(rule, now));
  });
  const possible = [...new Set(played.flat())];
  if (possible.length > mine.length) return unreachableIn(rules, possible);
  return played.flatMap((shapes, place) => (shapes.length === 0 ? [place] : []));
}
