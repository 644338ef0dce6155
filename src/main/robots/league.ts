import { message, type Translator } from '../../shared/i18n';
import type { League } from '../../shared/robots';
import { playLeague } from '../analysis/league';
import type { Random } from '../game/random';
import { MAX_SEED, seededRandom } from '../game/seeded';
import { refuse } from '../platform/errors';
import { type YieldPoint, runInSlices } from '../platform/job';
import type { Robots } from './robots';

/** Plays leagues, and keeps the last one for the teacher to save. */
export class Leagues {
  last?: League;

  constructor(
    private readonly robots: Robots,
    private readonly random: Random,
    private readonly seed?: number,
  ) {}

  async play(
    ids: readonly string[],
    rounds: number,
    translator: Translator,
    yieldPoint: YieldPoint,
  ): Promise<League> {
    this.robots.require('league');
    const entrants = this.robots.entrants(ids, translator);
    if (entrants.length < 2) refuse(message('league.needsTwo'));
    // The system's generator is too slow for millions of draws, so it only gives the seed.
    const seed = this.seed ?? this.random(MAX_SEED);
    this.last = await runInSlices(playLeague(entrants, rounds, seededRandom(seed)), yieldPoint);
    return this.last;
  }
}
