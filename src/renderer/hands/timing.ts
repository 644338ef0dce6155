/**
 * A match shows its result within 900 ms. Elsewhere the chant can be said along, within 1.5 s.
 * Friends have time to change their picks.
 */
export const BEAT_MS = { quick: 230, sayAlong: 420, shoot: 500 } as const;
export const BEATS = 3;

const UNFOLDING_MS = 160;

export const unfoldAt = (beatMs: number): number => BEATS * beatMs;
export const revealAt = (beatMs: number): number => unfoldAt(beatMs) + UNFOLDING_MS;
