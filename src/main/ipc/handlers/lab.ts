import type { LAB_CALLS } from '../../../shared/contract/lab';
import { STRATEGIES, type Strategy } from '../../../shared/lab';
import { canBeBeaten, simulate } from '../../analysis/simulate';
import { COMPUTERS } from '../../game/opponents';
import type { ComputerPlayer } from '../../game/opponents/player';
import { randomSource } from '../../platform/entropy';
import { runInSlices } from '../../platform/job';
import type { HandlerContext, Handlers } from '../handler';

export function labHandlers({ robots, seed }: HandlerContext): Handlers<keyof typeof LAB_CALLS> {
  function playerFor({ kind, weights }: Strategy): ComputerPlayer {
    const builtIn = STRATEGIES.find((id) => id === kind);
    return builtIn ? COMPUTERS[builtIn]({ weights }) : COMPUTERS.robot(robots.find(kind));
  }

  return {
    async simulate({ simulation: { player, opponent, rounds, rules } }, yieldPoint) {
      const random = randomSource(seed);
      const summary = await runInSlices(
        simulate(playerFor(player), playerFor(opponent), rounds, random, rules),
        yieldPoint,
      );
      const triesMix = rules === 'points' && opponent.kind === 'weights';
      return { summary, isBeatable: triesMix ? canBeBeaten(opponent.weights, rules) : undefined };
    },
  };
}
