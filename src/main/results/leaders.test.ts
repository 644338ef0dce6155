import { expect, it } from 'vitest';
import { leadersOf } from './leaders';

function leagueOf(ranks) {
  const robots = ranks.map((_, place) => ({
    id: `r${place}`,
    name: 'ABCDEFGHIJKLMN'[place],
    maker: 'Ada',
  }));
  return { robots, days: [ranks.map((rank, robot) => ({ robot, rank, score: -rank }))] };
}

it.each([
  [[1, 2], 'A'],
  [[1, 1], ''],
  [[1, 2, 3], 'AB'],
  [[1, 2, 2, 2], 'A'],
  [[1, 2, 3, 4, 5, 6], 'ABC'],
  [[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14], 'ABCDEF'],
])('the slide of a league with the ranks %j names "%s"', (ranks, names) => {
  const leaders = leadersOf(leagueOf(ranks), () => true);
  expect(leaders.map(({ name }) => name).join('')).toBe(names);
});

it('the slide has no builder’s name, and no robot that has been deleted since', () => {
  const leaders = leadersOf(leagueOf([1, 2, 3, 4]), (id) => id !== 'r0');
  expect(leaders).toEqual([{ name: 'B', rank: 2, score: -2 }]);
});
