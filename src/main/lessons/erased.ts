import type { Erasures } from '../notes/erasures';
import { outcomeOf } from '../game/rules';
import type { StoredRound } from './format';
import { friendIdOf, matchIdOf, pupilIdOf, sideIdOf } from './identity';

/** One side of a stored round. */
interface Seat {
  name?: string;
  pupil?: string;
  generation?: number;
}

/** The round as it may stay: itself, one without an erased name, or nothing. */
export function withoutErased(
  round: StoredRound,
  lesson: string,
  erasures: Erasures,
): StoredRound | undefined {
  if (erasures.notes.length === 0) return round;
  if (erasures.erasesLesson(lesson)) return undefined;

  function remaining(seat: Seat, id?: string): Seat | undefined {
    if (id === undefined) return undefined;
    const owner = erasures.hasMoves
      ? erasures.ownerOfMoved(sideIdOf(matchIdOf(round), id))
      : undefined;
    if (owner === undefined)
      return erasures.erasesPupil(id, seat.generation, lesson) ? undefined : seat;
    // Somebody else played it under the erased name, and keeps it.
    if (owner === null) return undefined;
    const gone = erasures.erasesPupil(owner.id, owner.generation, lesson);
    return gone ? undefined : { name: '', pupil: owner.id, generation: owner.generation };
  }

  const friendId = friendIdOf(round);
  const playerSeat = { name: round.player, pupil: round.pupil, generation: round.generation };
  const friendSeat = {
    name: round.friend,
    pupil: round.friendPupil,
    generation: round.friendGeneration,
  };
  const [player, friend] = [
    remaining(playerSeat, pupilIdOf(round)),
    remaining(friendSeat, friendId),
  ];
  if (player === playerSeat && (friend === friendSeat || friendId === undefined)) return round;
  if (player) return seated(round, player, friend);
  if (!friend) return undefined;

  // A round between friends is the other one's too, so it stays, from their side.
  const hands = { player: round.opponentShape, opponent: round.playerShape };
  const turned = {
    playerShape: hands.player,
    opponentShape: hands.opponent,
    outcome: outcomeOf(hands),
  };
  return seated({ ...round, ...turned }, friend);
}

function seated(round: StoredRound, player: Seat, friend?: Seat): StoredRound {
  return {
    ...round,
    player: player.name ?? '',
    pupil: player.pupil,
    generation: player.generation,
    friend: round.friend === undefined ? undefined : (friend?.name ?? ''),
    friendPupil: friend?.pupil,
    friendGeneration: friend?.generation,
  };
}
