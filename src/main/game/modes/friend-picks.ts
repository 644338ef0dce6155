import type { Hands, Shape, Side } from '../../../shared/domain';
import type { PlayedRound } from '../round';
import { outcomeOf } from '../rules';

export interface FriendPick {
  side: Side;
  shape: Shape;
}

export function friendsRound(hands: Hands): PlayedRound {
  return { hands, outcome: outcomeOf(hands), drawn: {}, against: 'friend' };
}

/** The first pick waits, unseen, and may be changed. The other side's pick plays the round. */
export function addPick(
  waiting: FriendPick | undefined,
  pick: FriendPick,
): { waiting?: FriendPick; round?: PlayedRound } {
  if (!waiting || waiting.side === pick.side) return { waiting: pick };
  const [left, right] = pick.side === 'player' ? [pick, waiting] : [waiting, pick];
  return { round: friendsRound({ player: left.shape, opponent: right.shape }) };
}
