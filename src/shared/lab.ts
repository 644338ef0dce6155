import type { Shape, Side } from './domain';

export const STRATEGIES = [
  'fair',
  'rock',
  'never-paper',
  'weights',
  'copy',
  'mind-reader',
] as const;
/** The strategies know three shapes. */
export const LAB_RULES = ['standard', 'points'] as const;
export const SIMULATION_LIMITS = { fewest: 10, most: 1_000_000, weight: 100 } as const;

export interface Strategy {
  /** One of `STRATEGIES`, or the id of a pupil's robot. */
  kind: string;
  weights: Record<Shape, number>;
}

export interface Simulation extends Record<Side, Strategy> {
  rounds: number;
  rules?: (typeof LAB_RULES)[number];
}
