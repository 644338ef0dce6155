/**
 * Time that has passed, with time asleep. Timers and `performance.now()` stand still while a
 * computer sleeps, and the clock can be set back, so whichever has gone further counts.
 */
export class Stopwatch {
  readonly #startedRunning = performance.now();

  /** `startedAt` is by the clock. */
  constructor(private readonly startedAt = Date.now()) {}

  get elapsedMs(): number {
    return Math.max(Date.now() - this.startedAt, performance.now() - this.#startedRunning);
  }
}
