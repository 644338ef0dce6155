import { type Hands, SHAPES } from '../../shared/domain';
import type { Bracket } from '../game/knockout/bracket';
import type { ValueOf } from '../notes/kinds';
import type { Notes } from '../notes/notes';
import { freshId } from '../platform/entropy';

export interface Knockout extends Bracket, Pick<ValueOf<'knockout'>, 'entrants'> {
  /** Entrants with no stored name are known by this and their place. */
  id: string;
}

/** Two digits a round keep the longest knockout within the size of a note. */
function toDigits(played: readonly Hands[]): string {
  return played
    .map(({ player, opponent }) => `${SHAPES.indexOf(player)}${SHAPES.indexOf(opponent)}`)
    .join('');
}

function fromDigits(digits: string): Hands[] {
  return (digits.match(/[012]{2}/g) ?? []).map(([left, right]) => ({
    player: SHAPES[Number(left)] ?? 'rock',
    opponent: SHAPES[Number(right)] ?? 'rock',
  }));
}

export function loadKnockout(notes: Notes): Knockout | undefined {
  const [saved] = notes.latest('knockout');
  if (!saved) return undefined;
  const { id = freshId(), ties, ...rest } = saved.value;
  return { ...rest, id, ties: ties.map((tie) => ({ ...tie, played: fromDigits(tie.played) })) };
}

export function saveKnockout(
  notes: Notes,
  knockout: Knockout | undefined,
  storeNames: boolean,
): void {
  if (!knockout) return notes.deleteLocal(({ kind }) => kind === 'knockout');
  const ties = knockout.ties.map((tie) => ({ ...tie, played: toDigits(tie.played) }));
  const entrants = knockout.entrants.map((entrant) => (storeNames ? entrant : { name: '' }));
  notes.save('knockout', 'current', { ...knockout, draw: [...knockout.draw], entrants, ties });
}
