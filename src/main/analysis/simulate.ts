import { SHAPES } from '../../shared/domain';
import type { Simulation, Strategy } from '../../shared/lab';
import type { Job } from '../../shared/progress';
import type { Summary } from '../../shared/results';
import { type ComputerPlayer, playRound } from '../game/opponents/player';
import type { Random } from '../game/random';
import { pointsOf } from '../game/rules';
import { sum } from './distributions';
import { Tally } from './tally';

const ROUNDS_A_STEP = 200;

export function* simulate(
  player: ComputerPlayer,
  opponent: ComputerPlayer,
  rounds: number,
  random: Random,
  rules?: Simulation['rules'],
): Job<Summary> {
  const tally = new Tally(rules);
  for (let round = 1; round <= rounds; round += 1) {
    tally.add(playRound(player, opponent, random));
    if (round % ROUNDS_A_STEP > 0) continue;
    yield () => ({ done: round / rounds, summary: tally.summary() });
  }
  return tally.summary();
}

/** By the expected values, since luck leaves a simulated line a little above or below 0. */
export function canBeBeaten(mix: Strategy['weights'], rules: Simulation['rules']): boolean {
  return SHAPES.some((player) => {
    const gains = SHAPES.map((opponent) => mix[opponent] * pointsOf({ player, opponent }, rules));
    return sum(gains) > 0;
  });
}
