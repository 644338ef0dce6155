import type { AnyShape, Shape, Side } from '../../../shared/domain';
import type { PlayedRound } from '../round';
import { outcomeOf } from '../rules';

export interface FriendPick<S extends AnyShape = Shape> {
  side: Side;
  shape: S;
}

type FriendsRound<S> = PlayedRound & { hands: Record<Side, S> };

export function friendsRound<S extends AnyShape>(hands: Record<Side, S>): FriendsRound<S> {
  return { hands, outcome: outcomeOf(hands), drawn: {}, against: 'friend' };
}

/** The first pick waits, unseen, and may be changed. The other side's pick plays the round. */
export function addPick<S extends AnyShape>(
  waiting: FriendPick<S> | undefined,
  pick: FriendPick<S>,
): { waiting?: FriendPick<S>; round?: FriendsRound<S> } {
  if (!waiting || waiting.side === pick.side) return { waiting: pick };
  const [left, right] = pick.side === 'player' ? [pick, waiting] : [waiting, pick];
  return { round: friendsRound({ player: left.shape, opponent: right.shape }) };
}
