import type { AnyHands, RuleSetId } from '../../shared/domain';
import { ALMAX_DONE, type Job } from '../../shared/progress';
import type { Dots, PupilRow } from '../../shared/results';
import { chancesIn } from '../../shared/rule-sets';
import { NO_SCORE, outcomeOf, scoreOf } from '../game/rules';
import { chancesOfWins } from './distributions';
import type { Matches } from './matches';

/** A dot plot with more columns than this can't be read from the back. */
const MAX_DOT_ROUNDS = 60;
/** More would be too small to read. */
const MAX_NAMED_DOTS = 80;

export interface PupilTally extends PupilRow {
  rounds: number;
  /** What a dot can be made of: each match by itself, since that is the score that the pupil saw. */
  runs: (readonly AnyHands[])[];
  /** Their first rounds in games that have no set length. */
  loose: AnyHands[];
}

/** Counts each match for its `pupil`. */
export function* tallyPupils(matches: Matches): Job<PupilTally[]> {
  const pupils = new Map<string, PupilTally>();
  for (const {
    pupil: { id, name },
    game,
    rounds,
    firstTo,
  } of matches) {
    yield ALMAX_DONE;
    const pupil = pupils.get(id) ?? {
      id,
      name,
      score: { ...NO_SCORE },
      rounds: 0,
      runs: [],
      loose: [],
    };
    pupils.set(id, pupil);
    for (const hands of rounds) pupil.score[outcomeOf(hands)] += 1;
    pupil.rounds += rounds.length;
    // A match that stops at so many wins has fewer of them than chance gives in a fixed length.
    if (firstTo) continue;
    if (game === 'match') pupil.runs.push(rounds);
    else if (pupil.loose.length < MAX_DOT_ROUNDS)
      pupil.loose.push(...rounds.slice(0, MAX_DOT_ROUNDS));
  }
  return [...pupils.values()];
}

/** Their first match of this length, or else the start of a longer one, or else their other games. */
function roundsOfDot({ runs, loose }: PupilTally, length: number): readonly AnyHands[] | undefined {
  const run =
    runs.find((rounds) => rounds.length === length) ??
    [...runs, loose].find((rounds) => rounds.length >= length);
  return run?.slice(0, length);
}

/**
 * Wins can be compared only over equal numbers of rounds. This is the length of match in which
 * most rounds were played, or with no matches, as many rounds as half the pupils have played.
 */
export function roundsToCompare(matches: Matches, pupils: readonly PupilTally[]): number {
  const played = new Map<number, number>();
  for (const { game, whole, firstTo, rounds, matchRounds = rounds.length } of matches)
    if (game === 'match' && whole && !firstTo)
      played.set(matchRounds, (played.get(matchRounds) ?? 0) + rounds.length);
  const [usual] = [...played].sort(([a, inA], [b, inB]) => inB - inA || b - a);
  const totals = Uint32Array.from(pupils, ({ runs, loose }) =>
    runs.reduce((most, { length }) => Math.max(most, length), loose.length),
  )
    .filter(Boolean)
    .sort();
  return Math.min(MAX_DOT_ROUNDS, usual?.[0] ?? totals[(totals.length - 1) >> 1] ?? 1);
}

export function dotsOf(
  pupils: readonly PupilTally[],
  rounds: number,
  named = false,
  rules?: RuleSetId,
): Dots {
  const plotted = pupils.flatMap((pupil) => {
    const hands = roundsOfDot(pupil, rounds);
    return hands ? { name: pupil.name, wins: scoreOf(hands).win } : [];
  });
  const byWins = Array.from({ length: rounds + 1 }, (): string[] => []);
  for (const { name, wins } of plotted) byWins[wins]?.push(name);
  const chances = chancesOfWins(rounds, chancesIn(rules).win);
  const columns = byWins.map((names, wins) => ({
    pupils: names.length,
    expected: plotted.length * (chances[wins] ?? 0),
    names: named && plotted.length <= MAX_NAMED_DOTS ? names : undefined,
  }));
  return { rounds, columns, short: pupils.length - plotted.length };
}
