// Ways to pick from a list of matches.
import type { Results, RoundKind } from '../../shared/results';
import { totalsOf } from '../game/rules';
import { turned } from './cells';
import type { MatchRecord, Pupil } from './record';

export type Matches = readonly MatchRecord[];

export const sidesOf = ({ pupil, friend }: MatchRecord): Pupil[] =>
  friend ? [pupil, friend] : [pupil];

export function countRounds(matches: Matches): number {
  return matches.reduce((sum, { rounds }) => sum + rounds.length, 0);
}

/** Whether a match was played to its end. `usualLength` stands in where its own was not kept. */
export function isFinished(match: MatchRecord, usualLength = Infinity): boolean {
  const { rounds, firstTo, matchRounds = usualLength } = match;
  if (!firstTo) return rounds.length >= matchRounds;
  const { player, opponent } = totalsOf(rounds, match.rules);
  return Math.max(player, opponent) >= firstTo;
}

export function sameKind(one: RoundKind, other: RoundKind): boolean {
  return (
    one.opponent === other.opponent && one.seeded === other.seeded && one.rules === other.rules
  );
}

export function ofKind(matches: Matches, kind: RoundKind): Matches {
  return matches.filter((match) => sameKind(match, kind));
}

/** The kinds of round that were played, the most played first. */
export function kindsIn(matches: Matches): Results['leftOut'] {
  const kinds: Results['leftOut'] = [];
  for (const match of matches) {
    const kind = kinds.find((known) => sameKind(known, match));
    const { opponent, seeded, rules, rounds } = match;
    if (kind) kind.rounds += rounds.length;
    else kinds.push({ opponent, seeded, rules, rounds: rounds.length });
  }
  return kinds.sort((a, b) => b.rounds - a.rounds);
}

/** A match between friends is the second one's too, with the hands turned round. */
export function withFriendsSides(matches: Matches): Matches {
  const sides: MatchRecord[] = [];
  for (const match of matches) {
    sides.push(match);
    const { pupil, friend, rounds } = match;
    if (friend && friend.id !== pupil.id)
      sides.push({ ...match, pupil: friend, friend: pupil, rounds: rounds.map(turned) });
  }
  return sides;
}

/** One pupil's matches, each from their side. */
export function playedBy(id: string, matches: Matches): Matches {
  const theirs = matches.filter(({ pupil, friend }) => pupil.id === id || friend?.id === id);
  return withFriendsSides(theirs).filter(({ pupil }) => pupil.id === id);
}

/**
 * A seed's draws begin again at each launch, on any computer, and pupils leave games at different
 * points in them. Only within one launch is no draw repeated, so each seed keeps its longest.
 */
export function withoutRepeats(matches: Matches): Matches {
  const lengths = new Map<string, number>();
  const longest = new Map<number | undefined, { launchId: string; length: number }>();
  for (const { seed, id, launchId = id, rounds } of matches) {
    const length = (lengths.get(launchId) ?? 0) + rounds.length;
    lengths.set(launchId, length);
    if (length > (longest.get(seed)?.length ?? 0)) longest.set(seed, { launchId, length });
  }
  return matches.filter(({ seed, id, launchId = id }) => longest.get(seed)?.launchId === launchId);
}
