import type { Fairness, Finding, NextTable } from '../../shared/results';
import { sum } from './distributions';
import { EVIDENCE_NEEDED, evidenceInCounts, evidenceInTable, findingOf } from './evidence';

/** With fewer, "no sign of a favourite" would be said of nearly any opponent. */
const FEWEST_ROUNDS = 15;
const FEWEST_PUPILS = 5;

/** At this weight, a table that shows a pattern is enough by itself to doubt the opponent. */
const TABLE_WEIGHT = EVIDENCE_NEEDED.fairness / EVIDENCE_NEEDED.table;

/** The variance that bounds the tails of a one-in-three chance (Kearns and Saul). */
const TAIL_VARIANCE = 1 / (6 * Math.LN2);
/** Makes the band tightest at about 200 rounds. */
const BAND_TUNING = 3;

/** Judges an opponent by a weighted mean of the evidence in its three counts and in its tables. */
export function fairnessOf(counts: number[], tables: readonly NextTable[]): Fairness {
  if (sum(counts) < FEWEST_ROUNDS) return { verdict: 'too-few', needed: FEWEST_ROUNDS };
  const shares = (1 - tables.length * TABLE_WEIGHT) * evidenceInCounts(counts);
  const order = TABLE_WEIGHT * sum(tables.map((table) => evidenceInTable(table.counts)));
  const finding = findingOf(shares + order, EVIDENCE_NEEDED.fairness);
  // A favourite shape adds to `order` too, so only a table's own verdict can name a pattern.
  if (tables.some(({ verdict }) => verdict === 'doubtful' || verdict === 'uneven'))
    return { ...finding, reason: 'order' };
  return shares >= finding.needed ? { ...finding, reason: 'shares' } : finding;
}

/** Robbins' normal-mixture boundary, which a fair line ever crosses at most 1 time in 400. */
export function chanceBand(rounds: number): [low: number, high: number] {
  const variance = rounds * TAIL_VARIANCE + BAND_TUNING;
  const logOdds = Math.log((variance / BAND_TUNING) * EVIDENCE_NEEDED.line ** 2);
  const reach = Math.sqrt(variance * logOdds) / rounds;
  return [Math.max(0, 1 / 3 - reach), Math.min(1, 1 / 3 + reach)];
}

const meanOf = (scores: readonly number[]): number => sum(scores) / scores.length;

function squaresAboutMean(scores: readonly number[]): number {
  const mean = meanOf(scores);
  return sum(scores.map((score) => (score - mean) ** 2));
}

/**
 * The Bayes factor of the two-sample t-test, which is an e-value as pupils are added to either side.
 * It counts pupils, because one pupil's rounds are more alike than two pupils'.
 */
export function differenceOf(
  first: readonly number[],
  second: readonly number[],
): Finding | undefined {
  if (Math.min(first.length, second.length) < FEWEST_PUPILS) return undefined;
  const pupils = first.length + second.length;
  const gain = 1 + (first.length * second.length) / pupils;
  const total = squaresAboutMean([...first, ...second]);
  const within = squaresAboutMean(first) + squaresAboutMean(second);
  const unexplained = total === 0 ? 1 : (within + (total - within) / gain) / total;
  return findingOf(
    unexplained ** (-(pupils - 1) / 2) / Math.sqrt(gain),
    EVIDENCE_NEEDED.difference,
  );
}
