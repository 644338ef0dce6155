import * as v from 'valibot';
import { LAB_RULES, SIMULATION_LIMITS } from '../lab';
import type { Summary } from '../results';
import { between } from '../schemas';
import { query, text, typed } from './call';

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
  rules: v.optional(v.picklist(LAB_RULES)),
});

interface Simulated {
  summary: Summary;
  /** Told of the opponent's own mix, with Points. */
  isBeatable?: boolean;
}

export const LAB_CALLS = {
  simulate: query({ request: v.strictObject({ simulation }), reply: typed<Simulated>() }),
};
