import type { AnyHands, MysteryRule, Outcome, Side } from '../../../shared/domain';
import { ruleSet } from '../../../shared/rule-sets';
import type { MatchBoard, Remark } from '../../../shared/view';
import type { Person } from '../round';
import { hasUsualShapes, outcomeOf, resultOf, scoreOf, totalsOf } from '../rules';
import { ladderBoardOf, type LadderMatch } from './ladder-match';
import type { Challenge } from './mode';

export interface MatchTerms extends Pick<MatchBoard, 'opponent' | 'rounds' | 'firstTo' | 'rules'> {
  challenge?: Challenge;
}

export interface Match extends MatchTerms, Omit<LadderMatch, 'played'> {
  played: readonly AnyHands[];
  friend?: Person;
  /** It holds to the end of the match, whatever the teacher does meanwhile. */
  mystery?: MysteryRule;
  remarks: readonly Remark[];
}

/** For the opponents that know only three shapes. Their matches have no others. */
export function withUsualShapes(match: Match): LadderMatch {
  return { ...match, played: match.played.filter(hasUsualShapes) };
}

/** Missing until the match is over. */
export function finalResultOf({ played, rounds, firstTo, rules }: Match): Outcome | undefined {
  const { player: win, opponent: loss } = totalsOf(played, rules);
  const over = firstTo ? Math.max(win, loss) >= firstTo : played.length >= rounds;
  return over ? resultOf({ win, loss }) : undefined;
}

/** Lists what is public of a match. `ready` is the friend who has picked. */
export function boardOf(match: Match, ready?: Side): MatchBoard {
  const { opponent, rounds, firstTo, rules, friend, challenge, played, remarks } = match;
  const robot = challenge?.robot;
  return {
    opponent,
    rounds,
    firstTo,
    rules,
    friend: friend?.name,
    friendColour: friend?.handColour,
    friendCostume: friend?.costume,
    robot: robot && { id: robot.id, name: robot.name, look: robot.look },
    from: challenge?.from,
    ladder: ladderBoardOf(withUsualShapes(match)),
    played,
    outcomes: played.map(outcomeOf),
    score: scoreOf(played),
    points: ruleSet(rules).prizes && totalsOf(played, rules),
    ready,
    result: finalResultOf(match),
    remarks,
  };
}
