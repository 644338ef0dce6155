import type {
  AnyHands,
  AnyShape,
  Hands,
  Outcome,
  RuleSetId,
  Score,
  Shape,
  Side,
} from '../../shared/domain';
import { prizeFor, ruleSet, winsIn } from '../../shared/rule-sets';

/** The shape that beats each shape. */
export const COUNTER: Record<Shape, Shape> = { rock: 'paper', paper: 'scissors', scissors: 'rock' };

/** The same, for loops over millions of rounds: a look-up by a changing key is far slower. */
export function counterOf(shape: Shape): Shape {
  if (shape === 'rock') return 'paper';
  return shape === 'paper' ? 'scissors' : 'rock';
}

export const NO_SCORE: Score = { win: 0, draw: 0, loss: 0 };

/** No rule set changes what beats what, so the largest has every win. */
const WINS = ruleSet('lizard-spock').circles.flatMap(winsIn);

const isUsual = (shape: AnyShape): shape is Shape => shape !== 'lizard' && shape !== 'spock';

export const hasUsualShapes = (hands: AnyHands): hands is Hands =>
  isUsual(hands.player) && isUsual(hands.opponent);

export function outcomeOf({ player, opponent }: AnyHands): Outcome {
  if (player === opponent) return 'draw';
  if (isUsual(player) && isUsual(opponent)) return player === counterOf(opponent) ? 'win' : 'loss';
  return WINS.some(([winner, loser]) => winner === player && loser === opponent) ? 'win' : 'loss';
}

export function scoreOf(rounds: readonly AnyHands[]): Score {
  const score = { ...NO_SCORE };
  for (const hands of rounds) score[outcomeOf(hands)] += 1;
  return score;
}

/** The player's points for a round, negative when it is lost. */
export function pointsOf(hands: AnyHands, rules?: RuleSetId): number {
  const outcome = outcomeOf(hands);
  if (outcome === 'draw') return 0;
  return outcome === 'win' ? prizeFor(hands.player, rules) : -prizeFor(hands.opponent, rules);
}

/** The points that each side has won. Under rules with no prizes, those are its wins. */
export function totalsOf(rounds: readonly AnyHands[], rules?: RuleSetId): Record<Side, number> {
  const totals = { player: 0, opponent: 0 };
  for (const hands of rounds) {
    const points = pointsOf(hands, rules);
    totals[points > 0 ? 'player' : 'opponent'] += Math.abs(points);
  }
  return totals;
}

/** How a match with this score ends. */
export function resultOf({ win, loss }: Pick<Score, 'win' | 'loss'>): Outcome {
  if (win === loss) return 'draw';
  return win > loss ? 'win' : 'loss';
}
