import { type Hands, OUTCOMES, SHAPES, type Side } from '../../shared/domain';
import { type Clue, CLUES, type NextTable } from '../../shared/results';
import { hasUsualShapes, outcomeOf } from '../game/rules';
import { CELLS, turned } from './cells';
import { sum } from './distributions';
import { EVIDENCE_NEEDED, evidenceInTable, findingOf } from './evidence';

/** The fewest in which even a perfect cycle can stand out from luck. */
const FEWEST_PAIRS = 14;

const ROW_OF: Record<Clue, (hands: Hands) => number> = {
  own: ({ player }) => SHAPES.indexOf(player),
  other: ({ opponent }) => SHAPES.indexOf(opponent),
  outcome: (hands) => OUTCOMES.indexOf(outcomeOf(hands)),
};

/**
 * What one side played next. `pairs` counts each cell after each, at 9 × first + second.
 * A pattern has to explain those shapes better than favourites alone do, with `logChanceOfFavourites`.
 */
export function nextTables(
  pairs: Uint32Array,
  side: Side,
  logChanceOfFavourites: number,
): NextTable[] {
  const seen = CELLS.map(({ hands }) => (side === 'player' ? hands : turned(hands))).filter(
    hasUsualShapes,
  );
  return CLUES.map((after) => {
    const counts = [0, 1, 2].map(() => [0, 0, 0]);
    for (const [first, before] of seen.entries()) {
      const row = counts[ROW_OF[after](before)] ?? [];
      for (const [second, next] of seen.entries()) {
        const column = ROW_OF.own(next);
        row[column] = (row[column] ?? 0) + (pairs[9 * first + second] ?? 0);
      }
    }
    const finding = findingOf(
      evidenceInTable(counts, logChanceOfFavourites),
      EVIDENCE_NEEDED.table,
    );
    const enough = sum(counts.flat()) >= FEWEST_PAIRS;
    return { ...finding, after, counts, verdict: enough ? finding.verdict : 'too-few' };
  });
}
