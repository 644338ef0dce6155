import type { League } from '../../../shared/robots';

interface Played {
  league: League;
  /** The one before it, to compare with. */
  before?: League;
}

let last = $state.raw<Played & { viewer: string }>();

/** The table outlasts its screen, so that a look at a robot doesn't lose it. It is one viewer's only. */
export function lastLeagueOf(viewer: string): Played | undefined {
  return last?.viewer === viewer ? last : undefined;
}

export function keepLeague(viewer: string, league: League): void {
  last = { viewer, league, before: lastLeagueOf(viewer)?.league };
}
