import { type Hands, SHAPES } from '../../shared/domain';
import type { Bracket } from '../game/knockout/bracket';
import type { ValueOf } from '../notes/kinds';
import type { Notes } from '../notes/notes';
import { freshId } from '../platform/entropy';

export interface Knockout extends Bracket, Pick<ValueOf<'knockout'>, 'entrants' | 'locked'> {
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

/** The one under way, and the one that it replaced. */
export type KnockoutSlot = 'current' | 'earlier';

export function loadKnockout(notes: Notes, slot: KnockoutSlot): Knockout | undefined {
  const saved = notes.latest('knockout').find(({ id }) => id === slot);
  if (!saved) return undefined;
  const { id = freshId(), ties, ...rest } = saved.value;
  return { ...rest, id, ties: ties.map((tie) => ({ ...tie, played: fromDigits(tie.played) })) };
}

export function saveKnockout(
  notes: Notes,
  slot: KnockoutSlot,
  knockout: Knockout | undefined,
  storeNames: boolean,
): void {
  if (!knockout) return notes.deleteLocal(({ kind, id }) => kind === 'knockout' && id === slot);
  const ties = knockout.ties.map((tie) => ({ ...tie, played: toDigits(tie.played) }));
  const entrants = knockout.entrants.map((entrant) => (storeNames ? entrant : { name: '' }));
  notes.save('knockout', slot, { ...knockout, draw: [...knockout.draw], entrants, ties });
}
