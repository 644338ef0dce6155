import { expect, it } from 'vitest';
import { asSportsTable } from './sports-table';

/** Three robots, from their ranks by rounds and the leads of 0 over 1, 0 over 2 and 1 over 2. */
function tablesOf(ranks, [a, b, c]) {
  const match = (lead, day) => ({ lead, day });
  const grid = [
    [undefined, match(a, 0), match(b, 1)],
    [match(-a, 0), undefined, match(c, 2)],
    [match(-b, 1), match(-c, 2), undefined],
  ];
  const byRounds = ranks.map((rank, robot) => ({ robot, rank }));
  return asSportsTable({ grid, days: [byRounds, byRounds, byRounds] }).days.map((rows) =>
    rows.map(
      ({ rank, robot, win, draw, loss, score }) =>
        `${rank}. #${robot} ${win}-${draw}-${loss} ${score}`,
    ),
  );
}

it.each([
  [
    'wins count, not their size',
    [2, 1, 3],
    [5, 5, 900],
    ['1. #0 2-0-0 6', '2. #1 1-0-1 3', '3. #2 0-0-2 0'],
  ],
  [
    'rounds part equal points',
    [3, 1, 2],
    [5, -9, 900],
    ['1. #1 1-0-1 3', '2. #2 1-0-1 3', '3. #0 1-0-1 3'],
  ],
  [
    'equals share a place',
    [1, 1, 1],
    [0, 0, 0],
    ['1. #0 0-2-0 2', '1. #1 0-2-0 2', '1. #2 0-2-0 2'],
  ],
])('%s', (_, ranks, leads, table) => {
  expect(tablesOf(ranks, leads).at(-1)).toEqual(table);
});

it('a match day counts only the matches so far', () => {
  expect(tablesOf([1, 2, 3], [5, 5, 5])[0]).toEqual([
    '1. #0 1-0-0 3',
    '2. #1 0-0-1 0',
    '3. #2 0-0-0 0',
  ]);
});
