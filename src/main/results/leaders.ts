import type { LeagueLeader } from '../../shared/results';
import type { League } from '../../shared/robots';

const MAX_LEADERS = 6;

/** The top of the final table. It stops at half way, and never has a robot that came last. */
export function leadersOf(
  { robots, days }: Pick<League, 'robots' | 'days'>,
  stillExists: (id: string) => boolean,
): LeagueLeader[] {
  const table = days.at(-1) ?? [];
  const lastRank = table.at(-1)?.rank;
  return table
    .slice(0, Math.min(MAX_LEADERS, Math.ceil(table.length / 2)))
    .filter(({ rank }) => rank !== lastRank)
    .flatMap(({ robot: place, rank, score }) => {
      const robot = robots[place];
      if (!robot?.id || !stillExists(robot.id)) return [];
      return { name: robot.name, look: robot.look, rank, score };
    });
}
