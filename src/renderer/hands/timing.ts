/** A match shows its result within 900 ms. Elsewhere the chant can be said along, within 1.5 s. */
export const BEAT_MS = { quick: 230, sayAlong: 420 } as const;

const UNFOLDING_MS = 160;

export const unfoldAt = (beatMs: number): number => 3 * beatMs;
export const revealAt = (beatMs: number): number => unfoldAt(beatMs) + UNFOLDING_MS;
