import { SHAPES } from '../../shared/domain';
import type { OwnRecord } from '../../shared/results';
import { countRounds, type Matches } from '../analysis/matches';
import { sumUpLately } from '../game/opponents/mind-reader';
import { hasUsualShapes, totalsOf } from '../game/rules';

function favouriteIn(matches: Matches): OwnRecord['favourite'] {
  // In Lucky hands the player picks nothing, and other rules call for other picks.
  const picks = matches
    .filter(({ game, rules }) => game !== 'luck' && !rules)
    .flatMap(({ rounds }) => rounds);
  const [first, second] = SHAPES.map((shape) => ({
    shape,
    times: picks.filter(({ player }) => player === shape).length,
    total: picks.length,
  })).sort((a, b) => b.times - a.times);
  return first?.times === second?.times ? undefined : first;
}

/** `played` are one player's matches, each from their side. */
export function recordOf(played: Matches, stars: number): OwnRecord {
  const matches = played.filter(({ game }) => game === 'match');
  const read = matches
    .filter(({ opponent }) => opponent === 'mind-reader')
    .flatMap(({ rounds }) => rounds.filter(hasUsualShapes));
  return {
    rounds: countRounds(played),
    matches: matches.length,
    won: matches
      .map(({ rounds, rules }) => totalsOf(rounds, rules))
      .filter(({ player, opponent }) => player > opponent).length,
    favourite: favouriteIn(played),
    stars,
    noticed: sumUpLately(read),
  };
}
