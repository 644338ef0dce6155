import type { Hands, Side } from '../../../shared/domain';
import type { Slot, TiePlace } from '../../../shared/knockout';
import { type Random, shuffled } from '../random';
import { scoreOf } from '../rules';

/** What happened when two met. */
export interface KnockoutMatch {
  id: string;
  played: readonly Hands[];
  absent?: Side;
}

/** All else follows from these, so undoing a result is only dropping the last tie. */
export interface Bracket {
  winsNeeded: number;
  /** The entrants down the first stage, with null for a bye. */
  draw: readonly (number | null)[];
  /** In the order of play: stage by stage, from the top. */
  ties: readonly KnockoutMatch[];
}

/** Where seeds stand in a knockout: each meets its opposite, and the halves are balanced. */
function seeding(size: number): number[] {
  return size === 1 ? [0] : seeding(size / 2).flatMap((seed) => [seed, size - 1 - seed]);
}

/** Everyone is as likely as anyone to get a bye, nobody gets two, and they are spread evenly. */
export function drawEntrants(count: number, random: Random): (number | null)[] {
  const order = shuffled([...Array(count).keys()], random);
  return seeding(2 ** Math.ceil(Math.log2(count))).map((seed) => order[seed] ?? null);
}

function winnerOf({ played, absent }: KnockoutMatch, winsNeeded: number): Side | undefined {
  if (absent) return absent === 'player' ? 'opponent' : 'player';
  const { win, loss } = scoreOf(played);
  if (win >= winsNeeded) return 'player';
  return loss >= winsNeeded ? 'opponent' : undefined;
}

/** The bracket as it stands. `places` has the place of each tie so far, and then of the next. */
export function layOut({ winsNeeded, draw, ties }: Bracket): {
  stages: Slot[][];
  places: TiePlace[];
} {
  let slots = draw.map((entrant): Slot => (entrant === null ? { state: 'bye' } : { entrant }));
  const stages = [slots];
  const places: TiePlace[] = [];
  let undecided = false;

  function meet(left: Slot, right: Slot, place: TiePlace): Slot {
    if (right.state === 'bye') return { entrant: left.entrant };
    if (undecided) return {};
    const tie = ties[places.length];
    places.push(place);
    const winner = tie && winnerOf(tie, winsNeeded);
    if (tie && tie.played.length > 0) ({ win: left.wins, loss: right.wins } = scoreOf(tie.played));
    undecided = !winner;
    if (!winner) return {};
    const [won, lost] = winner === 'player' ? [left, right] : [right, left];
    lost.state = tie.absent ? 'absent' : 'out';
    return { entrant: won.entrant };
  }

  for (let stage = 0; slots.length > 1; stage += 1) {
    const meeting = slots;
    slots = Array.from({ length: meeting.length / 2 }, (_, pair) =>
      meet(meeting[2 * pair] ?? {}, meeting[2 * pair + 1] ?? {}, { stage, pair }),
    );
    stages.push(slots);
  }
  return { stages, places };
}

/** The index of the tie that is being played, or is next. */
export function currentTie({ ties, winsNeeded }: Bracket): number {
  const last = ties.at(-1);
  return last && !winnerOf(last, winsNeeded) ? ties.length - 1 : ties.length;
}
