import { describe, expect, it } from 'vitest';
import { chancesOfWins, sum } from './distributions';
import { evidenceInCounts, evidenceInTable, findingOf, logChanceAtBest } from './evidence';
import { chanceBand, differenceOf, fairnessOf } from './statistics';

/** Every way that so many rounds can go, when each can go three ways. */
const everyRun = (rounds) =>
  rounds === 0 ? [[]] : everyRun(rounds - 1).flatMap((run) => [0, 1, 2].map((n) => [...run, n]));
const countsOf = (run) => [0, 1, 2].map((shape) => run.filter((n) => n === shape).length);
/** What followed each shape. */
const tableOf = (run) =>
  [0, 1, 2].map((row) => countsOf(run.slice(1).filter((_, before) => run[before] === row)));

it('the chance of each number of wins agrees with a count of every run', () => {
  const runs = everyRun(7);
  const counted = Array.from({ length: 8 }, (_, wins) =>
    expect.closeTo(runs.filter((run) => countsOf(run)[0] === wins).length / runs.length, 12),
  );
  expect(chancesOfWins(7, 1 / 3)).toEqual(counted);
});

describe('evidence', () => {
  const meanOver = (chances, evidenceIn) =>
    sum(everyRun(7).map((run) => run.reduce((p, shape) => p * chances[shape], evidenceIn(run))));

  it('averages 1 over every run of a fair computer, as an e-value must', () => {
    const fair = [1 / 3, 1 / 3, 1 / 3];
    expect(meanOver(fair, (run) => evidenceInCounts(countsOf(run)))).toBeCloseTo(1, 9);
    expect(meanOver(fair, (run) => evidenceInTable(tableOf(run)))).toBeCloseTo(1, 9);
  });

  it.each([[[0.8, 0.1, 0.1]], [[0.5, 0.5, 0]], [[1, 0, 0]]])(
    'of a pattern averages at most 1 for the favourites %j',
    (chances) => {
      const ofPattern = (run) =>
        evidenceInTable(tableOf(run), logChanceAtBest(countsOf(run.slice(1))));
      expect(meanOver(chances, ofPattern)).toBeLessThanOrEqual(1);
    },
  );

  it.each([
    [39, 'even', 39],
    [40, 'doubtful', 40],
    [2_000, 'uneven', 2_000],
    [Infinity, 'uneven', 1_000_000],
  ])('of %d, where 40 is needed, is %s', (found, verdict, evidence) => {
    expect(findingOf(found, 40)).toEqual({ verdict, evidence, needed: 40 });
  });
});

describe('fairness', () => {
  const NO_TABLE = { counts: tableOf([]), verdict: 'too-few' };

  it.each([
    [[14, 0, 0], 'too-few', undefined],
    [[6, 5, 4], 'even', undefined],
    [[18, 7, 5], 'even', undefined],
    [[21, 5, 4], 'doubtful', 'shares'],
    [[20, 0, 20], 'uneven', 'shares'],
    [[1e6, 0, 0], 'uneven', 'shares'],
  ])('of the counts %j is %s', (counts, verdict, reason) => {
    const fairness = fairnessOf(counts, [NO_TABLE, NO_TABLE, NO_TABLE]);
    expect([fairness.verdict, fairness.reason]).toEqual([verdict, reason]);
  });
});

describe('the band', () => {
  it('is left in 3,000 rounds by at most 1 fair line in 400, and is not needlessly wide', () => {
    // The chance of each number of wins without ever having left, built up one round at a time.
    let inside = [1];
    for (let rounds = 1; rounds <= 3_000; rounds += 1) {
      const [low, high] = chanceBand(rounds);
      inside = [...inside, 0].map((same, wins) =>
        low <= wins / rounds && wins / rounds <= high
          ? (2 * same + (inside[wins - 1] ?? 0)) / 3
          : 0,
      );
    }
    expect(1 - sum(inside)).toBeLessThan(1 / 400);
    expect(1 - sum(inside)).toBeGreaterThan(1 / 2_000);
  });

  it('stays on the chart', () => {
    expect(chanceBand(1)).toEqual([0, 1]);
  });
});

describe('the test of two sets of pupils', () => {
  it('is the Bayes factor as it is usually written, in terms of t', () => {
    // The means are 3 and 7 and each variance is 2.5, so t is 4 with 8 degrees of freedom.
    const factor = ((1 + 16 / 8) / (1 + 16 / (8 * 3.5))) ** 4.5 / Math.sqrt(3.5);
    expect(differenceOf([1, 2, 3, 4, 5], [5, 6, 7, 8, 9]).evidence).toBeCloseTo(factor, 9);
  });

  it('needs five a side, and sees no gap between equals', () => {
    expect(differenceOf([1, 1, 1, 1], [0, 0, 0, 0, 0])).toBeUndefined();
    expect(differenceOf(Array(5).fill(3), Array(7).fill(3)).verdict).toBe('even');
  });
});
