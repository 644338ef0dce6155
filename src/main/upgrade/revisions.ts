import { MAX_UPGRADED_REVISION } from './detect';

/** A pupil's generation counted their erasures, and an erasure spared later generations. */
export const REVISIONS_PER_GENERATION = 1e9;
const LAST_GENERATION = Math.floor(MAX_UPGRADED_REVISION / REVISIONS_PER_GENERATION);

/** It follows from the file alone, so every computer makes the same record of the same thing. */
export function revisionOf(generation = 0, rank = 0): number {
  return (
    Math.min(generation, LAST_GENERATION) * REVISIONS_PER_GENERATION +
    Math.min(rank, REVISIONS_PER_GENERATION - 1)
  );
}
