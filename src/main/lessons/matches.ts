import { handsOf } from '../analysis/cells';
import type { MatchRecord } from '../analysis/record';
import { localDay } from '../platform/local-time';
import { compareText, groupBy } from '../platform/order';
import type { StoredRound } from './format';
import { friendIdOf, matchIdOf, pupilIdOf } from './identity';

/** One lesson's rounds as matches. Each names its pupils as they were when it was played. */
export function matchesOf(lesson: string, rounds: Iterable<StoredRound>): MatchRecord[] {
  return [...groupBy(rounds, matchIdOf)].map(([id, own]) => {
    own.sort((a, b) => (a.matchRound ?? 0) - (b.matchRound ?? 0));
    const first = own[0] as StoredRound;
    const { time, game, opponent, seeded, seed, matchRounds, firstTo } = first;
    const friendId = friendIdOf(first);
    return {
      id,
      lesson,
      day: localDay(Date.parse(time), first.offset),
      time,
      pupil: { id: pupilIdOf(first), name: first.player },
      friend: friendId === undefined ? undefined : { id: friendId, name: first.friend ?? '' },
      game,
      opponent,
      seeded,
      seed,
      matchRounds,
      firstTo,
      launchId: first.match?.split('-')[0],
      mystery: opponent === 'mystery' ? first.rule : undefined,
      rounds: own.map(({ playerShape, opponentShape }) => handsOf(playerShape, opponentShape)),
      whole: own.every(({ matchRound }, place) => matchRound === place + 1),
    };
  });
}

export const byTime = (a: MatchRecord, b: MatchRecord): number =>
  compareText(a.time, b.time) || compareText(a.id, b.id) || compareText(a.lesson, b.lesson);
