import { describe, expect, it } from 'vitest';
import { COMPUTERS } from '../game/opponents';
import { seededRandom } from '../game/seeded';
import { yieldInSlices, runInSlices, runToEnd } from '../platform/job';
import { canBeBeaten, simulate } from './simulate';

const side = (kind, weights = { rock: 1, paper: 0, scissors: 3 }) => COMPUTERS[kind]({ weights });
const job = (player, opponent, rounds = 9_000, seed = 1) =>
  simulate(side(player), side(opponent), rounds, seededRandom(seed));

it.each([
  [1, 1, 1, true],
  [2, 1, 1, true],
  [25, 51, 25, true],
  [1, 2, 1, false],
  [25, 50, 25, false],
])(
  'with Points, %i rock, %i paper and %i scissors can be beaten: %s',
  (rock, paper, scissors, can) => {
    expect(canBeBeaten({ rock, paper, scissors }, 'points')).toBe(can);
  },
);

describe('a simulation', () => {
  it.each([
    ['fair', 'rock', [1 / 3, 1 / 3, 1 / 3]],
    ['rock', 'never-paper', [0.5, 0.5, 0]],
    ['rock', 'weights', [0.75, 0.25, 0]],
    ['copy', 'rock', [0, 1, 0]],
    ['rock', 'copy', [0, 1, 0]],
  ])('of %s against %s wins, draws and loses %j', (player, opponent, shares) => {
    const { running } = runToEnd(job(player, opponent, 100_000));
    expect(Object.values(running.at(-1).shares)).toEqual(
      shares.map((share) => expect.closeTo(share, 2)),
    );
  });

  it('lets the mind reader play either side', () => {
    expect(runToEnd(job('mind-reader', 'rock', 1_000)).score.win).toBeGreaterThan(980);
    expect(runToEnd(job('rock', 'mind-reader', 1_000)).score.loss).toBeGreaterThan(980);
  });

  it('keeps a chart’s worth of points from a million rounds, and every count', () => {
    const { running, grid } = runToEnd(job('fair', 'fair', 1_000_000));
    expect(running.length).toBeLessThan(700);
    expect([running[0].rounds, running.at(-1).rounds]).toEqual([1, 1_000_000]);
    expect(grid.reduce((sum, { count }) => sum + count, 0)).toBe(1_000_000);
  });

  it('reports progress and can be cancelled', async () => {
    const controller = new AbortController();
    const reports = [];
    const report = (progress) => {
      reports.push(progress);
      controller.abort();
    };
    const yieldPoint = yieldInSlices(report, controller.signal);
    await expect(runInSlices(job('fair', 'fair', Infinity), yieldPoint)).rejects.toThrow('refused');
    expect(reports).toHaveLength(1);
    expect(reports[0].summary.rounds).toBeGreaterThan(0);
  });
});
