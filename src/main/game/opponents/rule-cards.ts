// The cards from which a player picks a built-in robot's rule, after beating it by hand.
import { CARDS } from '../../../shared/answers';
import { type Hands, type Shape, SHAPES } from '../../../shared/domain';
import { MEMORIES, type Play, type Rule } from '../../../shared/robots';
import { type Random, shuffled } from '../random';
import { RobotPlayer } from './robot';

export interface RuleCard {
  rules: Rule[];
  /** A round in which these rules would have played another shape. The true card has none. */
  mistake?: { round: number; would: Shape; did: Shape };
}

const REMEMBERING: Play[] = MEMORIES.flatMap((memory) => [
  memory,
  { beat: memory },
  { loseTo: memory },
]);

/** The same conditions with other moves, so that no card stands out by its form. */
function lookalikesOf([rule, ...rest]: readonly Rule[]): Rule[][] {
  if (!rule) return [[]];
  const plays = SHAPES.some((shape) => shape === rule.play) ? SHAPES : REMEMBERING;
  return lookalikesOf(rest).flatMap((later) => plays.map((play) => [{ ...rule, play }, ...later]));
}

function mistakeOf(rules: Rule[], played: readonly Hands[]): RuleCard['mistake'] {
  const robot = new RobotPlayer(rules);
  for (const [index, hands] of played.entries()) {
    const would = robot.choose(() => 0);
    const isByRule = robot.fired !== undefined;
    if (isByRule && would !== hands.opponent)
      return { round: index + 1, would, did: hands.opponent };
    robot.observe(hands);
  }
  return undefined;
}

/** The true rules among false ones. The rounds disprove each false one, so no good guess is refused. */
export function dealRuleCards(rules: Rule[], played: readonly Hands[], random: Random): RuleCard[] {
  const disproved = lookalikesOf(rules)
    .map((other) => ({ rules: other, mistake: mistakeOf(other, played) }))
    .filter(({ mistake }) => mistake);
  return shuffled([{ rules }, ...shuffled(disproved, random).slice(0, CARDS.length - 1)], random);
}
