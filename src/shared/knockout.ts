import type { Shape, Side } from './domain';

export const KNOCKOUT_LIMITS = { fewest: 2, most: 64, wins: 10 } as const;

/** One line of the bracket. With no entrant it is a bye, or still to be decided. */
export interface Slot {
  /** Their place in the list of names. */
  entrant?: number;
  /** Rounds won in this tie, once it has begun. */
  wins?: number;
  state?: 'bye' | 'out' | 'absent';
}

/** The two slots `2 × pair` and `2 × pair + 1` of a stage meet. */
export interface TiePlace {
  stage: number;
  pair: number;
}

export interface KnockoutView {
  names: readonly string[];
  winsNeeded: number;
  /** From the first stage to the champion's single slot. */
  stages: readonly (readonly Slot[])[];
  /** The tie on the table, or else the next one. Missing when it is all over. */
  tie?: TiePlace;
  canUndo: boolean;
  /** It is the teacher's, so in the kiosk `GUARDED_MOVES` take the PIN. */
  locked: boolean;
  /** Rounds played so far. A pick that names another count is stale. */
  rounds: number;
}

export type KnockoutMove =
  | { type: 'draw'; names: string[]; winsNeeded: number }
  | { type: 'pick'; shape: Shape; side: Side; rounds: number }
  | { type: 'absent'; side: Side }
  | { type: 'play' | 'bracket' | 'undo' | 'again' | 'end' | 'restore' | 'lock' };

/** What could spoil it for the others. */
export const GUARDED_MOVES: readonly KnockoutMove['type'][] = [
  'absent',
  'undo',
  'again',
  'end',
  'restore',
];
