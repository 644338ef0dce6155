import * as v from 'valibot';
import type { LAB_CALLS } from '../../../shared/contract/lab';
import { SIMULATION_LIMITS, STRATEGIES, type Strategy } from '../../../shared/lab';
import { simulate } from '../../analysis/simulate';
import { COMPUTERS } from '../../game/opponents';
import type { ComputerPlayer } from '../../game/opponents/player';
import { randomSource } from '../../platform/entropy';
import { runInSlices } from '../../platform/job';
import { between } from '../../platform/schemas';
import { type HandlerContext, type Handlers, text } from '../handler';

const weight = between(0, SIMULATION_LIMITS.weight);
const strategy = v.pipe(
  v.strictObject({
    kind: text,
    weights: v.strictObject({ rock: weight, paper: weight, scissors: weight }),
  }),
  v.check(({ kind, weights }) => kind !== 'weights' || Object.values(weights).some(Boolean)),
);
const simulation = v.strictObject({
  player: strategy,
  opponent: strategy,
  rounds: between(SIMULATION_LIMITS.fewest, SIMULATION_LIMITS.most),
});

export function labHandlers({ controller }: HandlerContext): Handlers<keyof typeof LAB_CALLS> {
  function playerFor({ kind, weights }: Strategy): ComputerPlayer {
    const builtIn = STRATEGIES.find((id) => id === kind);
    return builtIn
      ? COMPUTERS[builtIn]({ weights })
      : COMPUTERS.robot(controller.robots.find(kind));
  }

  return {
    simulate: {
      request: v.strictObject({ simulation }),
      run({ simulation: { player, opponent, rounds } }, pause) {
        const random = randomSource(controller.launch.seed);
        return runInSlices(simulate(playerFor(player), playerFor(opponent), rounds, random), pause);
      },
    },
  };
}
