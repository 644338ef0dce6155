import type { Side } from '../../shared/domain';
import { message } from '../../shared/i18n';
import type { TiePlace } from '../../shared/knockout';
import type { View } from '../../shared/view';
import { friendsRound } from '../game/modes/friend-picks';
import { boardOf } from '../game/modes/match-board';
import { saysLine } from '../game/modes/says';
import { currentTie, layOut } from '../game/knockout/bracket';
import type { Knockout } from './saved-knockout';

export function entrantsOf(knockout: Knockout, { stage, pair }: TiePlace): Record<Side, number> {
  const [left, right] = layOut(knockout).stages[stage]?.slice(2 * pair) ?? [];
  return { player: left?.entrant ?? 0, opponent: right?.entrant ?? 0 };
}

/** `onTable` is the index of the tie whose hands are showing, and `ready` who has picked. */
export function viewOfKnockout(
  knockout: Knockout,
  nameOf: (entrant: number) => string,
  onTable?: number,
  ready?: Side,
): Partial<View> {
  const { winsNeeded, ties, entrantCount } = knockout;
  const { stages, places } = layOut(knockout);
  const place = places[onTable ?? currentTie(knockout)];
  const rounds = ties.reduce((sum, { played }) => sum + played.length, 0);
  const names = Array.from({ length: entrantCount }, (_, entrant) => nameOf(entrant));
  const board = {
    names,
    winsNeeded,
    stages,
    tie: place,
    canUndo: ties.length > 0,
    locked: knockout.locked ?? false,
    rounds,
  };
  if (onTable === undefined || !place) return { knockout: board };

  const { player, opponent } = entrantsOf(knockout, place);
  const sides = { player: nameOf(player), opponent: nameOf(opponent) };
  const played = ties[onTable]?.played ?? [];
  const terms = { opponent: 'friend', rounds: played.length, firstTo: winsNeeded } as const;
  const match = boardOf({ ...terms, friend: { name: sides.opponent }, played, remarks: [] }, ready);
  const hands = played.at(-1);
  const round = hands && friendsRound(hands);
  const lines = round ? [saysLine(sides, round)] : [];
  if (match.result)
    lines.push(
      message('match.won', { winner: match.result === 'win' ? sides.player : sides.opponent }),
    );
  return {
    knockout: board,
    player: sides.player,
    said: lines.map((line, id) => ({ id, line, echo: false })),
    game: { id: 'match', round, match },
  };
}
