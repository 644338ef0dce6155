import type { MysteryRule, Outcome, Side } from '../../../shared/domain';
import type { MatchBoard, Remark } from '../../../shared/view';
import type { Person } from '../round';
import { outcomeOf, resultOf, scoreOf } from '../rules';
import { ladderBoardOf, type LadderMatch } from './ladder-match';
import type { Challenge } from './mode';

export interface MatchTerms extends Pick<MatchBoard, 'opponent' | 'rounds' | 'firstTo'> {
  challenge?: Challenge;
}

export interface Match extends MatchTerms, LadderMatch {
  friend?: Person;
  /** It holds to the end of the match, whatever the teacher does meanwhile. */
  mystery?: MysteryRule;
  remarks: readonly Remark[];
}

/** Missing until the match is over. */
export function finalResultOf({ played, rounds, firstTo }: Match): Outcome | undefined {
  const score = scoreOf(played);
  const over = firstTo ? Math.max(score.win, score.loss) >= firstTo : played.length >= rounds;
  return over ? resultOf(score) : undefined;
}

/** Lists what is public of a match. `ready` is the friend who has picked. */
export function boardOf(match: Match, ready?: Side): MatchBoard {
  const { opponent, rounds, firstTo, friend, challenge, played, remarks } = match;
  const robot = challenge?.robot;
  return {
    opponent,
    rounds,
    firstTo,
    friend: friend?.name,
    friendColour: friend?.handColour,
    robot: robot && { id: robot.id, name: robot.name, look: robot.look },
    from: challenge?.from,
    ladder: ladderBoardOf(match),
    played,
    outcomes: played.map(outcomeOf),
    score: scoreOf(played),
    ready,
    result: finalResultOf(match),
    remarks,
  };
}
