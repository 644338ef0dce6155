// Verdicts rest on e-values: how much better something else explains the rounds than luck does.
// Luck alone takes one up to k at most 1 time in k, however long it is watched (Ville's inequality).
import type { Finding } from '../../shared/results';
import { logFactorial, sum } from './distributions';

type Counts = readonly number[];

/**
 * A whole screen may be wrong in 1 lesson in 20, so its verdicts share that chance:
 * 1/40 + 1/100 + 3/400 for the player's tables + 3/400 for the chart's lines.
 * The opponent's tables need no part of their own; see `fairnessOf`.
 */
export const EVIDENCE_NEEDED = { fairness: 40, difference: 100, table: 400, line: 400 } as const;

/** Takes 1 lesson in 20 to 1 in 1,000. */
const ALMAX_CERTAIN = 50;
/** A clear pattern's evidence soon overflows, and Infinity can't be sent to the page. */
const MAX_EVIDENCE = 1_000_000;

/** Dirichlet priors. A table's rows may well be all one shape; three counts are seldom that uneven. */
const PRIOR = { counts: 2, table: 1 } as const;

export function findingOf(evidence: number, needed: number): Finding {
  const found = evidence >= needed * ALMAX_CERTAIN ? 'uneven' : 'doubtful';
  const verdict = evidence >= needed ? found : 'even';
  return { verdict, evidence: Math.min(evidence, MAX_EVIDENCE), needed };
}

/** The log of the chance of one run of shapes, if each has a chance of one third. */
const logChanceIfFair = (counts: Counts): number => -sum(counts) * Math.log(3);

/** The log of the chance of one run of shapes, with the favourites that fit it best. */
export function logChanceAtBest(counts: Counts): number {
  const total = sum(counts);
  return sum(counts.map((count) => count && count * Math.log(count / total)));
}

/** The log of the chance of one run of shapes, averaged over the mixes that a prior expects. */
function logChanceOnAverage(counts: Counts, prior: number): number {
  const logRising = (from: number, steps: number): number =>
    logFactorial(from + steps - 1) - logFactorial(from - 1);
  return sum(counts.map((count) => logRising(prior, count))) - logRising(3 * prior, sum(counts));
}

/** How much better than a fair computer some other mix of shapes explains three counts. */
export function evidenceInCounts(counts: Counts): number {
  return Math.exp(logChanceOnAverage(counts, PRIOR.counts) - logChanceIfFair(counts));
}

/** How much better than luck a different mix of shapes in each row explains a table. */
export function evidenceInTable(
  rows: readonly Counts[],
  logChanceByLuck = sum(rows.map(logChanceIfFair)),
): number {
  return Math.exp(sum(rows.map((row) => logChanceOnAverage(row, PRIOR.table))) - logChanceByLuck);
}
