import type { Job } from '../../shared/progress';
import type { Comparison, ComparisonSide, Results, RoundKind, Summary } from '../../shared/results';
import { NO_SCORE } from '../game/rules';
import { sum } from './distributions';
import {
  kindsIn,
  type Matches,
  ofKind,
  sameKind,
  visitAll,
  withFriendsSides,
  withoutRepeats,
} from './matches';
import { dotsOf, type PupilTally, roundsToCompare, tallyPupils } from './pupils';
import { differenceOf } from './statistics';
import { Tally } from './tally';

function* tallied(matches: Matches): Job<Summary> {
  const tally = new Tally();
  yield* visitAll(matches, (match) => tally.addMatch(match));
  return tally.summary();
}

/** Counts matches of one kind. The opponent is judged only on draws that no seed repeated. */
export function* summaryOf(matches: Matches): Job<Summary> {
  const all = yield* tallied(matches);
  // Friends draw nothing, so a seed repeats nothing of theirs.
  if (!matches[0]?.seeded || matches[0].opponent === 'friend') return all;
  const fresh = withoutRepeats(matches);
  if (fresh.length === matches.length) return all;
  const { rounds, fairness, next } = yield* tallied(fresh);
  return { ...all, fairness, next: { ...all.next, opponent: next.opponent }, tested: rounds };
}

interface Counts {
  kind: RoundKind;
  /** Those of that kind. */
  matches: Matches;
  summary: Summary;
  pupils: readonly PupilTally[];
  /** The number of rounds over which pupils are compared. */
  length: number;
  kinds: Results['leftOut'];
}

const counted = new WeakMap<Matches, Counts>();

/** All that needs a pass over every round. The same list is not gone through twice running. */
export function* countsOf(all: Matches, kind: RoundKind): Job<Counts> {
  const known = counted.get(all);
  if (known && sameKind(known.kind, kind)) return known;
  const matches = ofKind(all, kind);
  const pupils = yield* tallyPupils(withFriendsSides(matches));
  const summary = yield* summaryOf(matches);
  const length = roundsToCompare(matches, pupils);
  const counts = { kind, matches, summary, pupils, length, kinds: kindsIn(all) };
  counted.set(all, counts);
  return counts;
}

export interface Contender {
  title: ComparisonSide['title'];
  /** Each counts for its `pupil` alone. */
  matches: Matches;
}

const leadOf = ({ score, rounds }: PupilTally): number => (score.win - score.loss) / rounds;

/** One friend's win is the other's loss, a seed deals pupils the same draws, and lots can overlap. */
function areLinked(contenders: readonly Contender[]): boolean {
  const all = contenders.flatMap(({ matches }) => matches);
  if (all.some(({ opponent, seeded }) => seeded || opponent === 'friend')) return true;
  return new Set(all.map(({ id }) => id)).size < all.length;
}

/** Sets two lots of matches, of one kind, side by side. */
export function* compare(contenders: readonly Contender[], named?: boolean): Job<Comparison> {
  const lots: PupilTally[][] = [];
  for (const { matches } of contenders) lots.push(yield* tallyPupils(matches));

  // The shorter of the two, so that a class with shorter matches still has its dots.
  const lengths = contenders.flatMap(({ matches }, lot) =>
    matches.length > 0 ? [roundsToCompare(matches, lots[lot] ?? [])] : [],
  );
  const length = lengths.length > 0 ? Math.min(...lengths) : 1;

  const parts = contenders.map(({ title }, lot): ComparisonSide => {
    const pupils = lots[lot] ?? [];
    const score = { ...NO_SCORE };
    for (const pupil of pupils) {
      score.win += pupil.score.win;
      score.draw += pupil.score.draw;
      score.loss += pupil.score.loss;
    }
    const dots = dotsOf(pupils, length, named);
    return { title, pupils: pupils.length, rounds: sum(Object.values(score)), score, dots };
  });

  const [first = [], second = []] = lots.map((pupils) => pupils.map(leadOf));
  return { parts, difference: areLinked(contenders) ? undefined : differenceOf(first, second) };
}
