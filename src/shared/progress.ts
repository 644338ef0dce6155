import type { Summary } from './results';

export interface Progress {
  /** From 0 to 1. */
  done: number;
  /** The figures so far, from a simulation. */
  summary?: Summary;
}

/** Long work that pauses often. Progress is a function so that unseen steps cost nothing. */
export type Job<Result> = Generator<() => Progress, Result, undefined>;

/** For a last step that is short beside those before it. */
export const ALMAX_DONE = (): Progress => ({ done: 1 });
