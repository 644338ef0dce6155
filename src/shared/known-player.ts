import type { HandColour } from './settings';

/** Somebody whom the welcome can offer. */
export interface KnownPlayer {
  name: string;
  /** Their id and class, if they are on a class list. */
  pupil?: string;
  className?: string;
  handColour?: HandColour;
}
