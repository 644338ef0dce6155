import { type Character, RUNG_LOOKS } from '../../shared/robots';
import type { MatchBoard } from '../../shared/view';

const COMPUTER = { face: 'tin', colour: 'blue' } as const;

/** Missing for a friend, and for the mystery opponent, who shows no face. */
export function lookOf(match?: MatchBoard): Character['look'] | undefined {
  if (match?.robot) return match.robot.look;
  if (match?.opponent === 'mind-reader') return RUNG_LOOKS['mind-reader'];
  return !match || match.opponent === 'fair' ? COMPUTER : undefined;
}
