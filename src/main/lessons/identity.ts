import { typedPupilId } from '../notes/pupil-id';
import { digestOf } from '../platform/entropy';
import type { StoredRound } from './format';

export function pupilIdOf({ pupil, player }: StoredRound): string {
  return pupil ?? typedPupilId(player);
}

export function friendIdOf({ friendPupil, friend }: StoredRound): string | undefined {
  return friendPupil ?? (friend ? typedPupilId(friend) : undefined);
}

/** Version 1 kept no matches, so a player's like rounds of one day stand in for one. */
export function matchIdOf(round: StoredRound): string {
  if (round.match) return round.match;
  const { player, friend, game, opponent, seeded, time, rule } = round;
  const against = opponent === 'mystery' ? [rule?.kind, rule?.favourite] : friend;
  return digestOf([time.slice(0, 10), game, opponent, seeded, player, against].join('\n'));
}

/** One pupil's part in a match, by the id under which they played it. It doesn't give that id away. */
export function sideIdOf(matchId: string, playedAs: string): string {
  return digestOf(`${matchId} ${playedAs}`);
}
