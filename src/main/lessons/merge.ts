// Merging is a union: neither the order of the files nor a second copy changes what comes out.
import type { MysteryRule } from '../../shared/domain';
import type { Erasures } from '../notes/erasures';
import { compareText } from '../platform/order';
import { withoutErased } from './erased';
import { type LessonFile, type Origin, ORIGINS } from './file';
import { isRound, type StoredRound } from './format';
import { matchIdOf } from './identity';

/** Each under a key that is the same for every copy of the round. */
export type Rounds = Map<string, StoredRound>;

/** A file's rounds, less what is erased. */
export function roundsIn({ entries, lesson }: LessonFile, erasures?: Erasures): Rounds {
  const rounds: Rounds = new Map();
  const timesSeen = new Map<string, number>();
  let rule: MysteryRule | undefined;
  for (const entry of entries) {
    if (!isRound(entry)) {
      rule = entry.mystery ?? rule;
      continue;
    }
    // Version 1 gave the mystery rule on a line before the rounds.
    const whole = entry.opponent === 'mystery' && !entry.rule ? { ...entry, rule } : entry;
    const round = erasures ? withoutErased(whole, lesson, erasures) : whole;
    if (round?.match) rounds.set(`${round.match} ${round.matchRound}`, round);
    else if (round) {
      // It is known by its content. Equal lines in two files are one round; in one file they are two.
      const content = [
        matchIdOf(round),
        round.time,
        round.playerShape,
        round.opponentShape,
        round.proof,
      ].join();
      timesSeen.set(content, (timesSeen.get(content) ?? 0) + 1);
      rounds.set(`${content} ${timesSeen.get(content)}`, round);
    }
  }
  return rounds;
}

/** A copy that has kept a name says more than one that has not. Otherwise their content decides. */
function isBetterCopy(round: StoredRound, other: StoredRound): boolean {
  return (
    (other.player.length - round.player.length ||
      compareText(JSON.stringify(round), JSON.stringify(other))) < 0
  );
}

/** Every round of these files once. Where copies disagree, the one in the most trusted place counts. */
export function mergeRounds(
  files: readonly LessonFile[],
  erasuresFor: (origin: Origin) => Erasures,
): Rounds {
  const merged: Rounds = new Map();
  for (const origin of ORIGINS) {
    const moreTrusted = new Set(merged.keys());
    const inOrder = files
      .filter((file) => file.origin === origin)
      .sort((a, b) => compareText(a.path, b.path));
    for (const file of inOrder) {
      for (const [key, round] of roundsIn(file, erasuresFor(origin))) {
        const known = merged.get(key);
        if (!known || (!moreTrusted.has(key) && isBetterCopy(round, known))) merged.set(key, round);
      }
    }
  }
  return merged;
}
