import type { Outcome } from '../../shared/domain';
import type { MatchBoard } from '../../shared/view';

/** An outcome as the opponent sees it. */
export const REVERSED = { win: 'loss', draw: 'draw', loss: 'win' } as const;

/** How to show an outcome. Between friends, a loss is a win for somebody at this keyboard. */
export function moodOf(outcome: Outcome, match?: MatchBoard): Outcome {
  return match?.friend && outcome === 'loss' ? 'win' : outcome;
}

export function celebrates(match?: MatchBoard): boolean {
  if (!match?.result) return false;
  return match.ladder ? match.ladder.met === true : moodOf(match.result, match) === 'win';
}
