import type { League, Standing } from './robots';

/** What a whole match is worth, as in football. */
export const MATCH_POINTS = { win: 3, draw: 1 } as const;

/**
 * The league as pupils know one from sport: it counts matches instead of rounds, and the score is
 * points. Of robots with equal points, the one with the better score in rounds is ahead.
 */
export function asSportsTable(league: League): League {
  const days = league.days.map((byRounds, today) => {
    const rows = byRounds.map(({ robot, rank }): Standing => {
      const matches = { win: 0, draw: 0, loss: 0 };
      for (const match of league.grid[robot] ?? []) {
        if (!match || match.day > today) continue;
        if (match.lead === 0) matches.draw += 1;
        else matches[match.lead > 0 ? 'win' : 'loss'] += 1;
      }
      const score = MATCH_POINTS.win * matches.win + MATCH_POINTS.draw * matches.draw;
      return { ...matches, robot, rank, score };
    });
    const order = (a: Standing, b: Standing): number => b.score - a.score || a.rank - b.rank;
    rows.sort(order);
    return rows.map((row) => ({
      ...row,
      rank: rows.findIndex((other) => order(other, row) === 0) + 1,
    }));
  });
  return { ...league, days };
}
