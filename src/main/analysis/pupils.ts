import type { Hands } from '../../shared/domain';
import type { Dots, PupilRow } from '../../shared/results';
import { NO_SCORE, outcomeOf, scoreOf } from '../game/rules';
import { chancesOfWins } from './distributions';
import type { Matches } from './matches';

/** A dot plot with more columns than this can't be read from the back. */
const MOST_DOT_ROUNDS = 60;
/** More would be too small to read. */
const MOST_NAMED_DOTS = 80;

export interface PupilTally extends PupilRow {
  rounds: number;
  /** Their first rounds, for the dot plot. */
  first: Hands[];
}

/** Counts each match for its `pupil`. */
export function tallyPupils(matches: Matches): PupilTally[] {
  const pupils = new Map<string, PupilTally>();
  for (const {
    pupil: { id, name },
    rounds,
    firstTo,
  } of matches) {
    const pupil = pupils.get(id) ?? { id, name, score: { ...NO_SCORE }, rounds: 0, first: [] };
    pupils.set(id, pupil);
    for (const hands of rounds) pupil.score[outcomeOf(hands)] += 1;
    pupil.rounds += rounds.length;
    // A match that stops at so many wins has fewer of them than chance gives in a fixed length.
    if (!firstTo && pupil.first.length < MOST_DOT_ROUNDS)
      pupil.first.push(...rounds.slice(0, MOST_DOT_ROUNDS));
  }
  return [...pupils.values()];
}

/**
 * Wins can be compared only over equal numbers of rounds. This is the length of match in which
 * most rounds were played, or with no matches, as many rounds as half the pupils have played.
 */
export function roundsToCompare(matches: Matches, pupils: readonly PupilTally[]): number {
  const played = new Map<number, number>();
  for (const { game, whole, firstTo, rounds } of matches)
    if (game === 'match' && whole && !firstTo)
      played.set(rounds.length, (played.get(rounds.length) ?? 0) + rounds.length);
  const [usual] = [...played].sort(([a, inA], [b, inB]) => inB - inA || b - a);
  const totals = Uint32Array.from(pupils, ({ first }) => first.length)
    .filter(Boolean)
    .sort();
  return Math.min(MOST_DOT_ROUNDS, usual?.[0] ?? totals[(totals.length - 1) >> 1] ?? 1);
}

export function dotsOf(pupils: readonly PupilTally[], rounds: number, named = false): Dots {
  const plotted = pupils.filter((pupil) => pupil.first.length >= rounds);
  const byWins = Array.from({ length: rounds + 1 }, (): string[] => []);
  for (const { name, first } of plotted) byWins[scoreOf(first.slice(0, rounds)).win]?.push(name);
  const chances = chancesOfWins(rounds);
  const columns = byWins.map((names, wins) => ({
    pupils: names.length,
    expected: plotted.length * (chances[wins] ?? 0),
    names: named && plotted.length <= MOST_NAMED_DOTS ? names : undefined,
  }));
  return { rounds, columns, short: pupils.length - plotted.length };
}
