import * as v from 'valibot';
import { SHAPES, SIDES } from '../../shared/domain';
import { KNOCKOUT_LIMITS } from '../../shared/knockout';
import type { Person } from '../game/round';
import type { Bracket } from '../game/knockout/bracket';
import type { Erasures } from '../notes/erasures';
import { typedPupilId } from '../lessons/identity';
import type { Notes } from '../notes/notes';
import { between } from '../platform/schemas';

interface Entrant extends Person {
  /** How often a pupil of this identity had been erased before they entered. */
  generation?: number;
}

export interface Knockout extends Bracket {
  entrants: readonly Entrant[];
}

const shapeAt = (digit = ''): (typeof SHAPES)[number] => SHAPES[Number(digit)] ?? 'rock';

/** Two digits a round keep the longest knockout within the size of a note. */
const PLAYED = v.pipe(
  v.string(),
  v.transform((digits) =>
    (digits.match(/[012]{2}/g) ?? []).map(([left, right]) => ({
      player: shapeAt(left),
      opponent: shapeAt(right),
    })),
  ),
);

const SAVED = v.pipe(
  v.object({
    entrants: v.array(
      v.object({
        name: v.string(),
        pupil: v.optional(v.string()),
        generation: v.optional(v.number()),
      }),
    ),
    winsNeeded: between(1, KNOCKOUT_LIMITS.wins),
    draw: v.array(v.nullable(between(0, KNOCKOUT_LIMITS.most))),
    ties: v.array(
      v.object({ id: v.string(), played: PLAYED, absent: v.optional(v.picklist(SIDES)) }),
    ),
  }),
  v.check(({ draw }) => draw.length > 1 && Number.isInteger(Math.log2(draw.length))),
);

export const identityOf = ({ name, pupil }: Person): string => pupil ?? typedPupilId(name);

export function withoutErased(knockout: Knockout, erasures: Erasures): Knockout {
  const entrants = knockout.entrants.map((entrant) =>
    erasures.erasesPupil(identityOf(entrant), entrant.generation) ? { name: '' } : entrant,
  );
  return { ...knockout, entrants };
}

export function loadKnockout(notes: Notes): Knockout | undefined {
  const { success, output } = v.safeParse(SAVED, notes.all('knockout')[0]?.value);
  return success ? output : undefined;
}

export function saveKnockout(
  notes: Notes,
  knockout: Knockout | undefined,
  storeNames: boolean,
): void {
  if (!knockout) return notes.discard(({ kind }) => kind === 'knockout');
  const ties = knockout.ties.map((tie) => {
    const digits = tie.played.flatMap(({ player, opponent }) => [
      SHAPES.indexOf(player),
      SHAPES.indexOf(opponent),
    ]);
    return { ...tie, played: digits.join('') };
  });
  const entrants = knockout.entrants.map((entrant) => (storeNames ? entrant : { name: '' }));
  notes.put('knockout', 'current', { ...knockout, entrants, ties });
}
