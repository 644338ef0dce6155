import { type RuleSetId, SHAPES, type Side } from '../../shared/domain';
import { ALMAX_DONE, type Job } from '../../shared/progress';
import type { Comparison, ComparisonSide, Counts, Dots, Summary } from '../../shared/results';
import { ruleSet } from '../../shared/rule-sets';
import { NO_SCORE, outcomeOf, scoreOf } from '../game/rules';
import { sum } from './distributions';
import { type Matches, withoutRepeats } from './matches';
import { dotsOf, type PupilTally, roundsToCompare, tallyPupils } from './pupils';
import { differenceOf } from './statistics';
import { Tally } from './tally';

function* tallied(matches: Matches, rules?: RuleSetId): Job<Summary> {
  const tally = new Tally(rules);
  for (const match of matches) {
    tally.addMatch(match);
    yield ALMAX_DONE;
  }
  return tally.summary();
}

function counted(matches: Matches, rules?: RuleSetId): Counts {
  const { shapes } = ruleSet(rules);
  const played = matches.flatMap(({ rounds }) => rounds);
  const grid = shapes.flatMap((player) =>
    shapes.map((opponent) => ({
      player,
      opponent,
      outcome: outcomeOf({ player, opponent }),
      count: played.filter((hands) => hands.player === player && hands.opponent === opponent)
        .length,
    })),
  );
  const shapesOf = (side: Side): Counts['shapes'][Side] =>
    Object.fromEntries(
      shapes.map((shape) => [
        shape,
        sum(grid.map((cell) => (cell[side] === shape ? cell.count : 0))),
      ]),
    );
  const sides = { player: shapesOf('player'), opponent: shapesOf('opponent') };
  return { rules, rounds: played.length, grid, score: scoreOf(played), shapes: sides };
}

/** Counts matches of one kind. The opponent is judged only on draws that no seed repeated. */
export function* summaryOf(matches: Matches, rules?: RuleSetId): Job<Counts | Summary> {
  if (ruleSet(rules).shapes.length > SHAPES.length) return counted(matches, rules);
  const all = yield* tallied(matches, rules);
  // Friends draw nothing, so a seed repeats nothing of theirs.
  if (!matches[0]?.seeded || matches[0].opponent === 'friend') return all;
  const fresh = withoutRepeats(matches);
  if (fresh.length === matches.length) return all;
  const { rounds, fairness, next } = yield* tallied(fresh);
  // In Lucky hands the seed repeats the player's shapes too.
  const { player } = matches.some(({ game }) => game === 'luck') ? next : all.next;
  return { ...all, fairness, next: { ...next, player }, tested: rounds };
}

export interface Contender {
  title: ComparisonSide['title'];
  /** Each counts for its `pupil` alone. */
  matches: Matches;
}

const winsIn = ({ columns }: Dots): number[] =>
  columns.flatMap(({ pupils }, wins) => Array.from({ length: pupils }, () => wins));

/** One friend's win is the other's loss, a seed deals pupils the same draws, and lots can overlap. */
function areLinked(contenders: readonly Contender[]): boolean {
  const all = contenders.flatMap(({ matches }) => matches);
  if (all.some(({ opponent, seeded }) => seeded || opponent === 'friend')) return true;
  return new Set(all.map(({ id }) => id)).size < all.length;
}

/** Sets two lots of matches, of one kind, side by side. */
export function* compare(
  contenders: readonly Contender[],
  named?: boolean,
  rules?: RuleSetId,
): Job<Comparison> {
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
    const dots = dotsOf(pupils, length, named, rules);
    return { title, rules, pupils: pupils.length, rounds: sum(Object.values(score)), score, dots };
  });

  // A dot never moves, so watching the test only ever adds pupils to it.
  const [first = [], second = []] = parts.map(({ dots }) => winsIn(dots));
  return { parts, difference: areLinked(contenders) ? undefined : differenceOf(first, second) };
}
